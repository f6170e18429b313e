import { type ComponentChildren, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Event, Game, GameTypes, PaceName } from '../../rules/game.ts';
import type { LessonOptions } from '../../rules/options.ts';
import type { BoardRow } from '../../rules/views.ts';
import type { DialogProps, FeedFilter, GameProps } from './live-game.ts';

interface Figure {
  readonly look: number;
  readonly team: number | null;
}

/** What the fields of the options dialog change. */
export interface Editor<Options extends LessonOptions = LessonOptions> {
  readonly pace: PaceName;
  readonly options: Options;
  /** Whether the change would end the game on the spot. */
  wouldEnd(change: Partial<Options>): boolean;
  /** Says whether it was sent. */
  apply(change: Partial<Options>): boolean;
  applyAndEnd(change: Partial<Options>): void;
}

/** A button among the board's controls, and the dialog that it opens. */
export interface GameDialog<G extends GameTypes = GameTypes> {
  readonly label: string;
  /** It acts on the game, so it is offered only while that runs. */
  readonly isMove?: boolean;
  Dialog(props: DialogProps<G>): ComponentChildren;
}

/** What a game shows on the board. The library, the lobby, the class list and the reports are the classroom's. */
export interface BoardScreens<G extends GameTypes = GameTypes> extends FeedFilter {
  readonly title: string;
  readonly motto: string;
  readonly rules: Game<G>;
  /** What a new game has in the page, which may be kinder than the defaults of the routes. */
  readonly usualOptions: G['options'];
  /** The points at which a pupil finishes. */
  readonly goal: number;
  readonly dialogs: readonly GameDialog<G>[];
  readonly words: {
    readonly options: Readonly<Record<string, string>>;
    readonly endings: Readonly<Record<LessonOptions['ending'], string>>;
    /** Headings over a pupil's points and a team's mean. */
    readonly points: string;
    readonly meanPoints: string;
    score(points: number, isMean: boolean): string;
    /** The game's own options, and a pupil's belongings, as short phrases. */
    conditions(options: G['options']): string[];
    belongings(row: BoardRow<G>): string[];
    /** `who` makes the name of the pupil that it happened to. */
    event<Part>(event: Event<G['happening']>, who: () => Part): string | (string | Part)[];
  };
  /** A class for its line in the feed. */
  readonly tones: Readonly<Record<string, 'fall' | 'glory' | 'luck'>>;

  colourOf(figure: Figure): string;
  Avatar(props: Figure & { pose?: 'cheering' | 'champion' | undefined }): ComponentChildren;
  /** Behind the home page's title. */
  Cover(): ComponentChildren;
  /** Fills the board, behind the lobby and the podium too. */
  Scene(props: GameProps<G>): ComponentChildren;
  Forecast(props: GameProps<G>): ComponentChildren;
  Options(props: { editor: Editor<G['options']>; questionCount: number }): ComponentChildren;
}

export const Screens = createContext(undefined as unknown as BoardScreens);

export const useScreens = (): BoardScreens => useContext(Screens);
