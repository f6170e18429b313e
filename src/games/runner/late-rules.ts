import { lessonOf } from './rules/lesson.ts';
import { isStandard, replayOf } from './rules/recording.ts';
import { parseRunReplay } from './rules/replay-schema.ts';

export const LATE_RULES = { parse: parseRunReplay, lessonOf, isStandard, replayOf };
