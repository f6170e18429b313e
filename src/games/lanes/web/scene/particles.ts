// Dust, splinters and sparks, from a pool that is made once.
import { cyclic } from '../../../../core/lists.ts';
import { biomeAt } from '../../rules/biomes.ts';
import { type Kind, LANE_WIDTH } from '../../rules/obstacles.ts';
import type { Pose } from '../../rules/pose.ts';
import type { Cue } from '../../rules/state.ts';
import { speedAt, TICK_MS } from '../../rules/tuning.ts';
import type { Moment, TrackPen } from './frame.ts';
import { SETTINGS } from './models/biomes.ts';
import { POWER_COLOURS } from './things.ts';

const POOL_SIZE = 96;
const GRAVITY = 14;
const GOLD = 0xffd24d;
/** How long a taken coin flies to the hero. */
const COIN_SECONDS = 0.2;

const DEBRIS: Readonly<Record<Kind, number>> = {
  hurdle: 0xf2384a,
  beam: 0xffd21f,
  wall: 0xb8c0d6,
  pit: 0xff7a2e,
  cart: 0x1f9e8f,
  rolling: 0xd92f3c,
};

interface Particle {
  kind: 'chip' | 'spark' | 'coin';
  colour: number;
  size: number;
  life: number;
  age: number;
  /** Across, up and along the track. */
  readonly place: [number, number, number];
  readonly speed: [number, number, number];
}

const spread = (reach: number) => (2 * Math.random() - 1) * reach;

export class Particles {
  private readonly pool = Array.from(
    { length: POOL_SIZE },
    (): Particle => ({
      kind: 'chip',
      colour: 0,
      size: 0,
      life: 0,
      age: 0,
      place: [0, 0, 0],
      speed: [0, 0, 0],
    }),
  );
  private next = 0;

  clear(): void {
    for (const particle of this.pool) particle.life = 0;
  }

  private add(kind: Particle['kind'], life: number, x: number, y: number, z: number): Particle {
    const particle = Object.assign(cyclic(this.pool, this.next++), { kind, life, age: 0 });
    Object.assign(particle.place, [x, y, z]);
    return particle;
  }

  private react(cue: Cue, { run, isCalm }: Moment, { x, y, distance }: Pose): void {
    if (cue.kind === 'coin') {
      const [z, lane, height] = cue.coin;
      this.add('coin', COIN_SECONDS, lane * LANE_WIDTH, height, z - distance);
    }
    if (isCalm) return;
    const { tuning } = run.setup;
    const pace = run.result ? 0 : (speedAt(tuning, distance) * 1000) / TICK_MS;
    const burst = (
      kind: Particle['kind'],
      count: number,
      colour: number,
      size: number,
      force: number,
      height: number,
    ) => {
      for (let made = 0; made < count; made++) {
        const particle = this.add(
          kind,
          0.35 + 0.05 * force * Math.random(),
          x + spread(0.3),
          y + height,
          distance,
        );
        Object.assign(particle, { colour, size: size * (0.6 + 0.8 * Math.random()) });
        Object.assign(particle.speed, [
          spread(force),
          force * (0.4 + Math.random()),
          0.8 * pace + spread(force),
        ]);
      }
    };
    if ('obstacle' in cue)
      burst('chip', cue.kind === 'stumble' ? 8 : 22, DEBRIS[cue.obstacle.kind], 0.16, 5, 1);
    else if (cue.kind === 'coin') burst('spark', 2, GOLD, 0.3, 2.2, 1.1);
    else if (cue.kind === 'power') burst('spark', 14, POWER_COLOURS[cue.power], 0.45, 4, 1);
    else if (cue.kind === 'nearMiss') burst('spark', 8, 0x9ff5ff, 0.35, 4, 0.8);
    else if (cue.kind === 'win')
      for (const colour of [GOLD, 0xff5470, 0x5fd6c8]) burst('chip', 16, colour, 0.14, 7, 2);
    else if (cue.kind !== 'powerEnd' && run.body.y < 2) {
      burst('chip', 5, SETTINGS[biomeAt(tuning, distance)].dust, 0.08, 1.8, 0.1);
    }
  }

  draw(pen: TrackPen, moment: Moment, pose: Pose): void {
    const { seconds, cues } = moment;
    for (const cue of cues) this.react(cue, moment, pose);
    for (const particle of this.pool) {
      particle.age += seconds;
      const { kind, colour, size, life, age, place, speed } = particle;
      if (age >= life) continue;
      const left = 1 - age / life;
      const [x, y, z] = place;
      if (kind === 'coin') {
        const [toX, toY] = [pose.x, pose.y + 1.9];
        pen
          .at(toX + (x - toX) * left, toY + (y - toY) * left, pose.distance + z * left)
          .size(0.3 + 0.7 * left)
          .draw('coin');
        continue;
      }
      if (kind === 'chip')
        pen
          .at(x, y, z)
          .roll(age * 9 + size * 90)
          .pitch(age * 7)
          .size(size * Math.sqrt(left))
          .tint(colour)
          .draw('chip');
      else pen.glow(x, y, z, size * left, colour, 1);
      speed[1] -= GRAVITY * seconds;
      place[0] += speed[0] * seconds;
      place[1] += speed[1] * seconds;
      place[2] += speed[2] * seconds;
    }
  }
}
