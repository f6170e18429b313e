import type { ComponentChild, FunctionComponent } from 'preact';
import type { Replay } from '../../core/replay.ts';
import { pause } from '../../messages/compiled/play.ts';
import type { Binding } from '../../platform/browser/controls.ts';
import { PAD } from '../../platform/browser/gamepad.ts';
import { onDemand } from '../../platform/on-demand.ts';
import type { Profile } from '../../progress/profile.ts';
import type { Cabinet, GameMode, Poster } from '../cabinet.ts';
import type { Host } from '../host.ts';

/** A binding that the player can see and remap. */
export interface Control<Action extends string = string> extends Binding<Action> {
  readonly label: string;
  /** Escape, which also cancels a remapping, stays where it is. */
  readonly isFixed?: boolean;
}

export const PAUSE_CONTROL: Control<'pause'> = {
  action: 'pause',
  label: pause,
  keys: ['KeyP'],
  buttons: [PAD.start],
};

export interface GameControls<Action extends string> {
  readonly path: string;
  readonly controls: readonly Control<Action>[];
}

export interface ScreenProps {
  readonly arcade: Arcade;
  readonly mode: string;
  readonly query: URLSearchParams;
}

/** The part of a game that loads when it is chosen. */
export interface GameModule {
  readonly Screen: FunctionComponent<ScreenProps>;
  /** The screen that plays a replay. Throws a Refusal if it is damaged or altered; `name` is for that. */
  openReplay?(arcade: Arcade, replay: Replay, name: string): ComponentChild | Promise<ComponentChild>;
  /** The same, for a file in the game's `ownFormat`. */
  openOwnFile?(arcade: Arcade, text: string, name: string): ComponentChild;
  /** The screen for a file that is taken for one of its levels, however broken it is. */
  openLevel?(arcade: Arcade, file: File): Promise<ComponentChild>;
}

/** A screen of a game's that is not one of its modes. The board links to it, and it loads by itself. */
export interface SideScreen extends GameMode {
  load(): Promise<FunctionComponent<ScreenProps>>;
}

export interface WebGame extends Poster {
  /** Its links are `#/<path>/<mode>`. */
  readonly path: string;
  /** The `game` field of its replays. */
  readonly replayGame?: string;
  /** The `format` field of its saved games, if they are not replays. */
  readonly ownFormat?: string;
  /** Any of these fields marks a file with no `format` as one of its levels. */
  readonly levelFields?: readonly string[];
  /** The address of its picture on the board. */
  readonly banner: string;
  /** Where a mission's figure is best got, if not in the first tier. */
  readonly missionModes?: Readonly<Record<string, string>>;
  readonly sideScreens?: readonly SideScreen[];
  loadCabinet(): Promise<Cabinet>;
  /** For the settings, which show them without loading the game. */
  loadControls(): Promise<{ readonly controls: readonly Control[] }>;
  load(): Promise<GameModule>;
}

export const loadGame = (game: WebGame): Promise<GameModule> => onDemand(game.load(), game.challenge.title);

/** The games, each with what its cabinet adds to its poster. */
export const loadCabinets = (games: readonly WebGame[]): Promise<(WebGame & Cabinet)[]> =>
  Promise.all(
    games.map(async (game) => {
      const { challenge, settings } = await onDemand(game.loadCabinet());
      return { ...game, challenge, settings };
    }),
  );

/** A game with pages of its own, to which the board only points. */
export interface Signpost {
  readonly title: string;
  readonly summary: string;
  readonly links: readonly (readonly [label: string, address: string])[];
}

/** What every screen is handed. */
export interface Arcade {
  readonly host: Host;
  readonly games: readonly WebGame[];
  readonly signposts: readonly Signpost[];
  /** Shows a sentence until it is dismissed or the player moves on. */
  say(message: string): void;
  /** Opens a profile, a replay or a level. */
  open(file: File): void;
}

/** What the pages behind the board are handed. */
export interface WholeArcade extends Arcade {
  readonly games: readonly (WebGame & Cabinet)[];
}

const keySetting = (game: string, { action }: Control) => `keys.${game}.${action}`;

/** The player's keys for one of a game's actions. */
export const keysOf = <Action extends string>(
  profile: Profile,
  game: GameControls<Action>,
  wanted: Action,
): readonly string[] => controlsOf(profile, game).find(({ action }) => action === wanted)?.keys ?? [];

/** A game's controls, with the player's own keys. */
export function controlsOf<Action extends string>(
  profile: Profile,
  game: GameControls<Action>,
): (Control<Action> & { setting: string })[] {
  const own = game.controls.map((control) => profile.settings[keySetting(game.path, control)]);
  return game.controls.map((control, index) => {
    const key = own[index];
    const keys = key && typeof key === 'string' ? [key] : control.keys.filter((code) => !own.includes(code));
    return { ...control, keys, setting: keySetting(game.path, control) };
  });
}
