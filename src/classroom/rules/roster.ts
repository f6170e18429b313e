import { at } from '../../core/lists.ts';
import * as say from '../../messages/compiled/codes/lesson.ts';
import type { Change } from './change.ts';
import type { LessonCommand } from './commands.ts';
import { newDeck } from './deck.ts';
import type { Plan } from './game.ts';
import { type Lesson, MOST_PUPILS, type Pupil, presentPupils } from './lesson.ts';
import { distinctName, generatedName, likeness } from './names.ts';

const NAME_DRAWS = 5;

/** Takes `wanted`, or a generated name, made distinct from those in use. */
function takeName({ names, random }: Lesson, wanted: string | undefined): string {
  let name = wanted || generatedName(random);
  for (let draws = 1; !wanted && draws < NAME_DRAWS && names.get(likeness(name)) === name; draws++)
    name = generatedName(random);
  name = distinctName(name, names);
  names.set(likeness(name), name);
  return name;
}

function smallestTeam(lesson: Lesson): number | null {
  if (lesson.options.teams === 0) return null;
  const sizes = Array<number>(lesson.options.teams).fill(0);
  for (const { team } of presentPupils(lesson)) if (team !== null) sizes[team] = at(sizes, team) + 1;
  return sizes.indexOf(Math.min(...sizes));
}

type Joining = Extract<LessonCommand, { type: 'join' }>;

export function planJoin(change: Change, joining: Joining): Plan {
  const { phase, isLocked, headcount, pupils } = change.lesson;
  if (phase === 'ended') return say.join.ended;
  if (isLocked) return say.join.locked;
  return headcount >= MOST_PUPILS || pupils.length >= 2 * MOST_PUPILS
    ? say.join.full
    : () => join(change, joining);
}

export function planProxies(change: Change, names: readonly string[]): Plan {
  const { pace, phase, headcount } = change.lesson;
  if (pace !== 'together' || phase !== 'lobby') return say.cannot.start;
  if (headcount + names.length > MOST_PUPILS) return say.join.full;
  return () => {
    for (const name of names) join(change, { type: 'join', name, seat: '', isListed: true, isProxy: true });
  };
}

export function planTie({ lesson }: Change, pupil: Pupil, member: string): Plan {
  const twin = presentPupils(lesson).find((other) => other.member === member && other !== pupil);
  return twin ? say.alreadyIn({ name: twin.name }) : () => Object.assign(pupil, { member });
}

function join(change: Change, joining: Joining): void {
  const { lesson } = change;
  const { name, seat, isListed, member = null, timeFactor = 1, isProxy = false, team = null } = joining;
  const id = lesson.pupils.length;
  const pupil: Pupil = {
    id,
    name: takeName(lesson, lesson.options.generatedNames && !isListed ? undefined : name.trim()),
    seat,
    handBack: null,
    member,
    look: joining.look ?? id,
    timeFactor,
    isProxy,
    team: team !== null && team < lesson.options.teams ? team : smallestTeam(lesson),
    isConnected: false,
    isRemoved: false,
    arrival: null,
    steps: [],
    turn: 0,
    clockSince: null,
    deck: newDeck(),
    tallies: {},
    totals: { asked: 0, right: 0 },
    mastered: 0,
    inARow: 0,
    player: lesson.game.join(change, id),
  };
  lesson.pupils.push(pupil);
  lesson.headcount++;
  change.touch(pupil);
  change.announce({ type: 'joined', pupil: pupil.id });
}

export function rename(change: Change, pupil: Pupil, name: string | undefined): void {
  change.lesson.names.delete(likeness(pupil.name));
  pupil.name = takeName(change.lesson, name?.trim());
  change.announce({ type: 'renamed', pupil: pupil.id });
}

export function remove(change: Change, pupil: Pupil): void {
  const { lesson } = change;
  pupil.isRemoved = true;
  pupil.isConnected = false;
  lesson.names.delete(likeness(pupil.name));
  lesson.headcount--;
  if (pupil.arrival !== null) lesson.finishers--;
  delete lesson.poll?.votes[pupil.id];
  delete lesson.poll?.earlier?.[pupil.id];
  lesson.game.leave?.(change, pupil.player);
  change.announce({ type: 'removed', pupil: pupil.id });
}

export function dealTeams(lesson: Lesson): void {
  presentPupils(lesson).forEach((pupil, index) => {
    pupil.team = lesson.options.teams > 0 ? index % lesson.options.teams : null;
  });
}
