import { at } from '../../core/lists.ts';
import { countOn, placeCompass, roll } from '../../games/summit/rules/climbing.ts';
import { FORK_TILES } from '../../games/summit/rules/fork.ts';
import { newDeck } from './deck.ts';
import { announce, type Change } from './feed.ts';
import { type Game, type Pupil, presentPupils } from './lesson.ts';
import { distinctName, generatedName, likeness } from './names.ts';

const NAME_DRAWS = 5;

/** Takes `wanted`, or a generated name, made distinct from those in use. */
function takeName({ names, random }: Game, wanted: string | undefined): string {
  let name = wanted || generatedName(random);
  for (let draws = 1; !wanted && draws < NAME_DRAWS && names.get(likeness(name)) === name; draws++)
    name = generatedName(random);
  name = distinctName(name, names);
  names.set(likeness(name), name);
  return name;
}

function smallestTeam(game: Game): number | null {
  if (game.options.teams === 0) return null;
  const sizes = Array<number>(game.options.teams).fill(0);
  for (const { team } of presentPupils(game)) if (team !== null) sizes[team] = at(sizes, team) + 1;
  return sizes.indexOf(Math.min(...sizes));
}

export function join(change: Change, name: string, seat: string): Pupil {
  const { game } = change;
  const pupil: Pupil = {
    id: game.pupils.length,
    name: takeName(game, game.options.generatedNames ? undefined : name.trim()),
    seat,
    handBack: null,
    team: smallestTeam(game),
    isConnected: false,
    isRemoved: false,
    tile: 0,
    arrival: null,
    steps: [],
    turn: 0,
    clockSince: null,
    deck: newDeck(),
    climbQuestions: 0,
    streak: 0,
    shield: 'none',
    compass: 'ahead',
    compassTile: placeCompass(game),
    forkTile: roll(game.random, FORK_TILES),
    tunnelOffers: 0,
    tunnelJump: 0,
    tallies: {},
    totals: { asked: 0, right: 0 },
    swept: null,
  };
  game.pupils.push(pupil);
  countOn(game, 0, 1);
  announce(change, { type: 'joined', pupil: pupil.id });
  return pupil;
}

export function rename(change: Change, pupil: Pupil, name: string | undefined): void {
  change.game.names.delete(likeness(pupil.name));
  pupil.name = takeName(change.game, name?.trim());
  announce(change, { type: 'renamed', pupil: pupil.id });
}

export function remove(change: Change, pupil: Pupil): void {
  pupil.isRemoved = true;
  pupil.isConnected = false;
  change.game.names.delete(likeness(pupil.name));
  countOn(change.game, pupil.tile, -1);
  announce(change, { type: 'removed', pupil: pupil.id });
}

export function dealTeams(game: Game): void {
  presentPupils(game).forEach((pupil, index) => {
    pupil.team = game.options.teams > 0 ? index % game.options.teams : null;
  });
}
