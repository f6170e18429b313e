import { reasonIn } from '../core/refusal.ts';
import { notSaved } from '../messages/compiled/progress.ts';
import { onDemand } from '../platform/on-demand.ts';
import type { ClearableShelf, Loaded, Shelf, Store } from '../platform/stores.ts';
import type { GameReport } from '../progress/challenge.ts';
import type { Profile } from '../progress/profile.ts';
import type { ProfileExport } from '../progress/profile-file.ts';
import type { Booking } from './booking.ts';
import type { News } from './news.ts';

/** A page fetches it once play has begun, and gives it at once from then on. */
type BookingSource = () => Booking | Promise<Booking>;

type Change = (profile: Profile) => Profile;

/** The player's profile, live. When it cannot be saved, play goes on, and the next save tries again. */
export class Host {
  readonly booking: BookingSource;
  profile: Profile;
  /** What last went wrong with storage. */
  notice: string | undefined;
  onChange: () => void = () => {};
  private readonly store: Store<Profile>;
  private readonly shelf: ClearableShelf;
  private unsaved: Change[] = [];
  /** Results that came while their booking could not be fetched. */
  private unbooked: GameReport[] = [];
  /** An import that is not stored yet. While there is one, what is stored belongs to another profile. */
  private unsavedImport: Profile | undefined;
  private unsavedRuns = new Map<string, string>();
  private work: Promise<void> = Promise.resolve();

  static async open(store: Store<Profile>, replays: ClearableShelf, booking: BookingSource): Promise<Host> {
    return new Host(store, replays, booking, await store.load());
  }

  private constructor(
    store: Store<Profile>,
    shelf: ClearableShelf,
    booking: BookingSource,
    first: Loaded<Profile>,
  ) {
    [this.store, this.shelf, this.booking] = [store, shelf, booking];
    [this.profile, this.notice] = [first.value, first.notice];
  }

  get isSaved(): boolean {
    return this.unsaved.length === 0 && this.unbooked.length === 0 && !this.unsavedImport;
  }

  /** This profile's best runs. One that cannot be stored lasts for this visit. */
  readonly replays: Shelf = {
    names: () => [...this.unsavedRuns.keys(), ...(this.unsavedImport ? [] : this.shelf.names())],
    read: (name) => this.unsavedRuns.get(name) ?? (this.unsavedImport ? undefined : this.shelf.read(name)),
    update: async (name, change) => {
      const text = change(this.replays.read(name));
      if (text === undefined) return;
      this.unsavedRuns.set(name, text);
      if (this.unsavedImport) return;
      await this.shelf.update(name, change);
      this.unsavedRuns.delete(name);
    },
  };

  /** Takes in what another tab or terminal has stored. */
  refresh(): Promise<void> {
    return this.write(async () => {
      const { value, notice } = await this.store.load();
      if (!this.unsavedImport) this.profile = applyAll(this.unsaved, value);
      this.notice = notice ?? this.notice;
    });
  }

  /** Shows at once, and is then applied afresh to the stored profile, which another game may have changed. */
  change(change: Change): Promise<void> {
    this.profile = change(this.profile);
    this.unsaved.push(change);
    this.onChange();
    return this.write(async () => {
      if (this.unsavedImport) await this.saveImport(this.unsavedImport);
      const batch = [...this.unsaved];
      if (batch.length === 0) return;
      const saved = await this.store.update((stored) => applyAll(batch, stored));
      this.unsaved.splice(0, batch.length);
      this.profile = applyAll(this.unsaved, saved.value);
      this.notice = saved.notice ?? this.notice;
    });
  }

  /** Books a result, and gives what that changed. */
  async report(report: GameReport): Promise<News[]> {
    const source = this.booking();
    // With no wait where none is needed, so that the profile is the first thing that a closing page writes.
    const booking = source instanceof Promise ? await source.catch(() => undefined) : source;
    if (!booking) {
      this.unbooked.push(report);
      return [{ tone: 'note', text: notSaved }];
    }
    const { settle, newsOf } = booking;
    for (const earlier of this.unbooked.splice(0)) void this.change((now) => settle(now, earlier).profile);
    let settlement = settle(this.profile, report);
    await this.change((profile) => {
      settlement = settle(profile, report);
      return settlement.profile;
    });
    return newsOf(settlement, this.isSaved);
  }

  /** Swaps the whole profile for an imported one. Where that cannot be saved, it lasts for this visit. */
  replace({ profile, bestRuns }: ProfileExport): Promise<void> {
    return this.write(() => {
      [this.profile, this.unsavedImport, this.unsaved] = [profile, profile, []];
      this.unsavedRuns = new Map(Object.entries(bestRuns));
      return this.saveImport(profile);
    });
  }

  private async saveImport(profile: Profile): Promise<void> {
    const { importProfile } = await onDemand(import('./profile-transfer.ts'));
    const bestRuns = Object.fromEntries(this.unsavedRuns);
    this.notice = (await importProfile(this.store, this.shelf, { profile, bestRuns })).notice;
    this.unsavedImport = undefined;
    if (!this.notice) this.unsavedRuns.clear();
  }

  /** Runs writes one at a time. A refused one becomes the notice. */
  write(task: () => Promise<void> | void): Promise<void> {
    this.work = this.work.then(async () => {
      try {
        await task();
      } catch (error) {
        this.notice = reasonIn(error);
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
