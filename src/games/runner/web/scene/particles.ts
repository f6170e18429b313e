import { at } from '../../../../core/lists.ts';
import { TURN } from '../../../../core/trig.ts';
import { emptyRing, type Ring, recycle } from '../../rules/ring.ts';
import { box, CELL_WIDTH, rowY, type Surface } from './surface.ts';

const CAPACITY = 192;

/** A kind of burst, in art pixels and seconds. */
export interface Spray {
  readonly colours: readonly string[];
  readonly count: number;
  readonly speed: number;
  readonly driftX: number;
  readonly driftY: number;
  readonly gravity: number;
  readonly life: number;
  readonly size: number;
}

const blankParticle = () => ({
  x: 0,
  y: 0,
  speedX: 0,
  speedY: 0,
  gravity: 0,
  left: 0,
  life: 1,
  size: 1,
  colour: '',
});

export type Particles = Ring<ReturnType<typeof blankParticle>>;

export const newParticles = (): Particles => emptyRing(CAPACITY, blankParticle);

/** From a place on the track, in cells. */
export function emit(particles: Particles, spray: Spray, x: number, row: number): void {
  for (let index = 0; index < spray.count; index++) {
    const particle = recycle(particles);
    const angle = ((index + Math.random()) * TURN) / spray.count;
    const speed = spray.speed * (0.25 + Math.random() * 0.75);
    particle.x = x * CELL_WIDTH;
    particle.y = rowY(row);
    particle.speedX = spray.driftX + Math.cos(angle) * speed;
    particle.speedY = spray.driftY + Math.sin(angle) * speed;
    particle.gravity = spray.gravity;
    particle.left = particle.life = spray.life * (0.6 + Math.random() * 0.4);
    particle.size = spray.size;
    particle.colour = at(spray.colours, particles.laid % spray.colours.length);
  }
}

export function drawParticles(surface: Surface, { slots }: Particles, elapsed: number): void {
  for (const particle of slots) {
    if (particle.left <= 0) continue;
    particle.left -= elapsed;
    particle.speedY += particle.gravity * elapsed;
    particle.x += particle.speedX * elapsed;
    particle.y += particle.speedY * elapsed;
    const share = particle.left / particle.life;
    if (share <= 0 || surface.calm) continue;
    const size = Math.ceil(particle.size * share);
    surface.context.globalAlpha = Math.min(1, share * 2.5);
    const x = particle.x - surface.distance * CELL_WIDTH;
    box(surface, particle.colour, x - size / 2, particle.y - size / 2, size, size);
  }
  surface.context.globalAlpha = 1;
}
