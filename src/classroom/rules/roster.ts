import { at } from '../../core/lists.ts';
import * as say from '../../messages/compiled/codes/lesson.ts';
import type { Change } from './change.ts';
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

export function planJoin(change: Change, { name, seat }: { name: string; seat: string }): Plan {
  const { phase, isLocked, headcount, pupils } = change.lesson;
  if (phase === 'ended') return say.join.ended;
  if (isLocked) return say.join.locked;
  return headcount >= MOST_PUPILS || pupils.length >= 2 * MOST_PUPILS
    ? say.join.full
    : () => join(change, name, seat);
}

function join(change: Change, name: string, seat: string): void {
  const { lesson } = change;
  const pupil: Pupil = {
    id: lesson.pupils.length,
    name: takeName(lesson, lesson.options.generatedNames ? undefined : name.trim()),
    seat,
    handBack: null,
    team: smallestTeam(lesson),
    isConnected: false,
    isRemoved: false,
    arrival: null,
    steps: [],
    turn: 0,
    clockSince: null,
    deck: newDeck(),
    tallies: {},
    totals: { asked: 0, right: 0 },
    player: lesson.game.join(change, lesson.pupils.length),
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
  lesson.game.leave?.(change, pupil.player);
  change.announce({ type: 'removed', pupil: pupil.id });
}

export function dealTeams(lesson: Lesson): void {
  presentPupils(lesson).forEach((pupil, index) => {
    pupil.team = lesson.options.teams > 0 ? index % lesson.options.teams : null;
  });
}
