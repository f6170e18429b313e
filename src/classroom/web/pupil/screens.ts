import type { ComponentChildren } from 'preact';
import type { Intent } from '../../rules/commands.ts';
import type { Event, GameTypes } from '../../rules/game.ts';
import type { Asked, PupilView } from '../../rules/views.ts';

export interface ViewProps<G extends GameTypes = GameTypes> {
  readonly view: PupilView<G>;
  send(intent: Intent<G>): void;
}

/** What a game shows on a phone. Joining, questions, answers and clocks are the classroom's. */
export interface PhoneScreens<G extends GameTypes = GameTypes> {
  readonly title: string;
  readonly motto: string;
  /** How to play, shown in the lobby of a race. */
  readonly rules: string;
  /** How many figures a pupil can choose from. */
  readonly looks: number;
  Figure(props: { look: number }): ComponentChildren;
  /** Names the pupil's latest setback, so that the phone can rumble once for it. */
  setbackOf(view: PupilView<G>): number | undefined;
  /** Above the join form. */
  Cover(): ComponentChildren;
  /** On the cards for waiting and for the end. */
  Emblem(props: { isFinal: boolean }): ComponentChildren;
  /** Behind the pupil's name. */
  Scene(props: ViewProps<G>): ComponentChildren;
  /** The pupil's points and belongings, around their place and the clock. */
  Status(props: ViewProps<G> & { children: ComponentChildren }): ComponentChildren;
  /** Above the prompt. `screen` changes whenever that does. */
  Notices(props: ViewProps<G> & { screen: string }): ComponentChildren;
  /** One of the game's own steps. Those of `longSteps` stay one screen over many turns, and so keep the focus. */
  Step(props: ViewProps<G> & { step: G['step'] }): ComponentChildren;
  readonly longSteps: readonly string[];
  /** What an answer led to. */
  Story(props: { events: readonly Event<G['happening']>[] }): ComponentChildren;
  purposeOf(asked: Asked<G>): string | undefined;
  resultOf(view: PupilView<G>): string;
}
