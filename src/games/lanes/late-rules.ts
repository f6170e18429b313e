import { lessonOf } from './rules/lesson.ts';
import { isStandard, replayOf } from './rules/recording.ts';
import { parseRushReplay } from './rules/replay-schema.ts';

export const LATE_RULES = { parse: parseRushReplay, lessonOf, isStandard, replayOf };
