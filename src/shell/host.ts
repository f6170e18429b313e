import { Refusal } from '../core/refusal.ts';
import type { Shelf, Store } from '../platform/stores.ts';
import { freshSeed } from '../platform/world.ts';
import { offerChallenge } from '../progress/board.ts';
import type { Challenge, GameReport } from '../progress/challenge.ts';
import { newProfile, type Profile } from '../progress/profile.ts';
import { type Settlement, settle } from '../progress/settle.ts';

type Change = (profile: Profile) => Profile;

/** A new profile finds the first of `challenges` waiting. */
export const freshProfile = (challenges: readonly Challenge[]): Profile =>
  challenges.slice(0, 1).reduce(offerChallenge, newProfile(freshSeed()));

/** The player's profile, live. When it cannot be saved, play goes on, and the next save tries again. */
export class Host {
  readonly challenges: readonly Challenge[];
  readonly replays: Shelf;
  profile: Profile;
  /** What last went wrong with storage. */
  notice: string | undefined;
  onChange: () => void = () => {};
  private readonly store: Store<Profile>;
  private unsaved: Change[] = [];
  private work: Promise<void> = Promise.resolve();

  static async open(challenges: readonly Challenge[], store: Store<Profile>, replays: Shelf): Promise<Host> {
    const { value, notice } = await store.load();
    return Object.assign(new Host(challenges, store, replays, value), { notice });
  }

  private constructor(
    challenges: readonly Challenge[],
    store: Store<Profile>,
    replays: Shelf,
    profile: Profile,
  ) {
    this.challenges = challenges;
    this.store = store;
    this.replays = replays;
    this.profile = profile;
  }

  get isSaved(): boolean {
    return this.unsaved.length === 0;
  }

  /** Shows at once, and is then applied afresh to the stored profile, which another game may have changed. */
  change(change: Change): Promise<void> {
    this.profile = change(this.profile);
    this.unsaved.push(change);
    this.onChange();
    return this.write(async () => {
      const batch = [...this.unsaved];
      if (batch.length === 0) return;
      const saved = await this.store.update((stored) => applyAll(batch, stored));
      this.unsaved.splice(0, batch.length);
      this.profile = applyAll(this.unsaved, saved.value);
      this.notice = saved.notice ?? this.notice;
    });
  }

  async report(report: GameReport): Promise<Settlement> {
    let settlement = settle(this.profile, this.challenges, report);
    await this.change((profile) => {
      settlement = settle(profile, this.challenges, report);
      return settlement.profile;
    });
    return settlement;
  }

  /** Swaps the whole profile for an imported one. Where that cannot be saved, it lasts for this visit. */
  replace(profile: Profile): Promise<void> {
    this.profile = profile;
    this.unsaved = [() => profile];
    return this.write(async () => {
      await this.store.replace(profile);
      this.unsaved.shift();
    });
  }

  /** Runs writes one at a time. A refused one becomes the notice. */
  write(task: () => Promise<void> | void): Promise<void> {
    this.work = this.work.then(async () => {
      try {
        await task();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.notice = error.message;
      }
      this.onChange();
    });
    return this.work;
  }

  idle(): Promise<void> {
    return this.work;
  }
}

const applyAll = (changes: readonly Change[], profile: Profile) =>
  changes.reduce((changed, change) => change(changed), profile);
