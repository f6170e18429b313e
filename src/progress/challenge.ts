import { mapValues } from '../core/lists.ts';
import type { Tier } from '../core/tiers.ts';
import { REWARDS, type Reward } from './rewards.ts';

export interface Achievement {
  /** Stored in profiles, so it never changes. */
  readonly id: string;
  readonly title: string;
  readonly description: string;
  /** Earned when these modes together reach `goal` wins, or when one of them reaches a best of `goal`. */
  readonly modes: readonly string[];
  readonly counts: 'wins' | 'best';
  readonly goal: number;
}

export const winsAchievement = (
  id: string,
  title: string,
  description: string,
  modes: readonly string[],
  goal = 1,
): Achievement => ({ id, title, description, modes, counts: 'wins', goal });

export interface Mission {
  /** One of the figures in its game's reports, or `wins`. */
  readonly figure: string;
  readonly goal: number;
  /** Otherwise it adds up over games. */
  readonly inOneGo: boolean;
  task(values: { goal: number }): string;
}

/** A game's missions, in the order that they are set. `tasks` words each figure. */
export const missionsFrom = <Figure extends string>(
  tasks: Readonly<Record<Figure, Mission['task']>>,
  ...list: readonly (readonly [figure: Figure, goal: number, span?: 'inOneGo'])[]
): Mission[] =>
  list.map(([figure, goal, span]) => ({ figure, goal, inOneGo: Boolean(span), task: tasks[figure] }));

/** The four tiers, at the usual rewards. */
export const payingTiers = (summaries: Readonly<Record<Tier, string>>): Challenge['tiers'] =>
  mapValues(summaries, (summary, tier) => ({ summary, reward: REWARDS[tier] }));

/** What the board says of a game. */
export interface Listing {
  readonly gameType: string;
  readonly title: string;
  readonly icon: string;
  readonly description: string;
  readonly tiers: Readonly<Record<Tier, { readonly summary: string; readonly reward: Reward }>>;
}

/** A game as the host knows it. */
export interface Challenge extends Listing {
  /** Its share of discoveries, against the others'. */
  readonly weight: number;
  /** One line for the moment of discovery. */
  readonly flavor: string;
  /** Lines for the log. The reward follows `win`, in brackets. */
  readonly log: {
    readonly discovery: string;
    readonly win: string;
    readonly loss: string;
    readonly forfeit: string;
  };
  readonly achievements: readonly Achievement[];
  readonly missions?: readonly Mission[];
}

export const FULL_PACE = 100;

/** What a game tells the host when it is decided. */
export interface GameReport {
  readonly gameType: string;
  /** A tier, which can pay, or a mode of the game's own, which keeps high scores instead. */
  readonly mode: string;
  readonly result: 'win' | 'loss' | 'forfeit';
  readonly score: number;
  readonly playedMs: number;
  /** The game speed in percent; 100 if absent. */
  readonly pace?: number;
  /** What its missions count, by name. A report that has them also counts for the streak of its `date`. */
  readonly figures?: Readonly<Record<string, number>>;
  readonly coins?: number;
  /** For the high-score table. */
  readonly seed?: string;
  readonly date?: string;
  /** For a game that may be reported more than once, as by two tabs. It is booked once. */
  readonly id?: string;
  /** The game may have gone on elsewhere. A later report with its `id` takes this one's place. */
  readonly isProvisional?: boolean;
}
