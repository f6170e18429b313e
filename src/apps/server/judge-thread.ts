// The entry point of the thread that judges replays. It is built as a file of its own.
import { answerPosts } from '../../shell/leaderboard/server/judge.ts';
import { JUDGES } from './judges.ts';

answerPosts(JUDGES);
