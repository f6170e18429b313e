// Each attack's warning, drawn in the ship's own plane where it will fall. No two share a shape.
import { fraction, lerp, smooth } from '../../../../../core/numbers.ts';
import { TURN } from '../../../../../core/trig.ts';
import { hazardsOf, spotsOf } from '../../../rules/attacks.ts';
import type { Attack } from '../../../rules/balance.ts';
import type { Boss } from '../../../rules/state.ts';
import { DANGER, SAFE, WARNING } from './colours.ts';
import type { Frame } from './frame.ts';
import type { TubePen } from './tube-pen.ts';
import { FUMES } from './zones.ts';

/** The pen is at one place that the attack falls on or spares, with its x along the attack's angle. */
type Telegraph = (pen: TubePen, size: number, reach: number, time: number) => void;

const INK = 0.11;

function polygon(pen: TubePen, sides: number, radius: number): void {
  const half = radius * Math.tan(Math.PI / sides);
  for (let side = 0; side < sides; side++) {
    pen
      .move(radius, -half)
      .line(0, 2 * half)
      .move(-radius, -half)
      .roll(TURN / sides);
  }
}

/** Two lines along x, `half` to either side. `between` draws on each, with y pointing away from the other. */
function rails(pen: TubePen, half: number, reach: number, between?: (x: number) => void): void {
  for (let side = 0; side < 2; side++) {
    pen
      .move(-reach, half)
      .line(2 * reach, 0)
      .move(-reach, 0);
    for (let x = -4; x <= 4; x++) {
      pen.move((x * reach) / 5, 0);
      between?.(x);
      pen.move((-x * reach) / 5, 0);
    }
    pen.move(0, -half).roll(Math.PI);
  }
}

/** Shades the band that a bar will strike. */
function shade(pen: TubePen, half: number, reach: number): void {
  pen
    .tint(DANGER, 0.6)
    .girth(half)
    .move(-reach, 0)
    .line(2 * reach, 0, 'streak')
    .move(-reach, 0)
    .tint(DANGER)
    .girth(INK);
}

const TELEGRAPHS: Readonly<Record<Attack, Telegraph>> = {
  /** Crosses. */
  spit(pen, size) {
    pen
      .size(1.8 * size)
      .tint(DANGER, 0.6)
      .draw('glow')
      .tint(WARNING)
      .girth(1.3 * INK);
    pen
      .move(-size, 0)
      .line(2 * size, 0)
      .move(-size, -size)
      .line(0, 2 * size);
  },
  /** A bar, with arrows the way that it turns. */
  sweep(pen, size, reach, time) {
    shade(pen, size, reach);
    rails(pen, size, reach, (x) => {
      if (x < 1) return;
      const out = 0.9 + 0.8 * fraction(1.5 * time);
      pen
        .roll(TURN / 4)
        .tint(WARNING)
        .line(out, 0)
        .chevron(0.45)
        .move(-out, 0)
        .roll(-TURN / 4)
        .tint(DANGER);
    });
    pen.size(0.6 * size).draw('ring');
  },
  /** A ring, with arrows that close in on it. */
  clench(pen, size, _, time) {
    pen.tint(SAFE).size(size).draw('ring').tint(DANGER);
    const out = size + 1.3 - fraction(1.5 * time);
    for (let arm = 0; arm < 8; arm++)
      pen
        .move(out, 0)
        .chevron(-0.5)
        .line(2.4, 0)
        .move(-out - 2.4, 0)
        .roll(TURN / 8);
  },
  /** A bar, struck through with a zigzag. */
  lash(pen, size, reach) {
    shade(pen, size, reach);
    rails(pen, size, reach);
    pen.tint(WARNING).move(-reach, -size);
    for (let zig = 0; zig < 6; zig++) pen.line(reach / 6, 2 * size).line(reach / 6, -2 * size);
  },
  /** Cracked eggs. */
  eggs(pen, size) {
    pen
      .tint(0xff9ae0)
      .size(1.5 * size, 1.15 * size)
      .draw('ring')
      .move(0, -size);
    for (let zig = 0; zig < 2; zig++) pen.line(0.35, size / 2).line(-0.35, size / 2);
  },
  /** A ring, with a spiral wound about it. */
  coil(pen, size, _, time) {
    pen
      .tint(SAFE)
      .size(size)
      .draw('ring')
      .tint(DANGER)
      .roll(-2 * time);
    for (let step = 0; step < 48; step++) {
      const [from, to] = [size + 0.4 + 0.06 * step, size + 0.46 + 0.06 * step];
      const [x, y] = [to * Math.cos(TURN / 20), to * Math.sin(TURN / 20)];
      pen
        .move(from, 0)
        .line(x - from, y)
        .move(-x, -y)
        .roll(TURN / 20);
    }
  },
  /** Boulders in outline. */
  rubble(pen, size) {
    polygon(
      pen
        .size(1.3 * size)
        .tint(DANGER, 0.6)
        .draw('glow')
        .tint(DANGER),
      5,
      size,
    );
    polygon(pen.tint(WARNING), 5, 0.3 * size);
  },
  /** A lane, between two rows of teeth. */
  crush(pen, size, reach) {
    const width = reach / 10;
    rails(pen.roll(TURN / 4).tint(SAFE), size, reach, () => {
      pen.tint(DANGER).move(-width, 1.6).line(width, -1.3).line(width, 1.3).move(-width, -1.6).tint(SAFE);
    });
  },
  /** Gusts, blowing the way that it will push. */
  gas(pen, _, reach, time) {
    pen
      .tint(FUMES)
      .girth(1.6 * INK)
      .move(0, -0.6 * reach);
    for (let gust = 0; gust < 3; gust++) {
      pen.move(-4.5, 0.3 * reach);
      for (let step = 0; step < 9; step++) pen.line(1, 0.45 * Math.sin((TURN * step) / 4.5 - 6 * time));
      pen.chevron(0.8).move(-4.5, 0);
    }
  },
};

/** A corridor leads from the boss to an opening, to show its depth. */
function drawCorridor({ pen, ship }: Frame, { attack, aim, s }: Boss, size: number, shown: number): void {
  for (let step = 1; step <= 3; step++) {
    pen
      .at(lerp(ship.s, s, 0.16 * step), aim.x, aim.y)
      .roll(aim.angle)
      .tint(SAFE)
      .girth(INK);
    pen.opacity(shown * (0.8 - 0.15 * step));
    if (attack === 'crush') rails(pen.roll(TURN / 4), size, 2 * size);
    else pen.size(size).draw('ring');
  }
}

const OPENINGS: readonly Attack[] = ['clench', 'coil', 'crush'];

function marksOf({ state }: Frame, boss: Boss): { x: number; y: number; size: number }[] {
  const { habits, archetypes } = state.setup.tuning;
  if (boss.attack !== 'spit' && boss.attack !== 'eggs') return hazardsOf(state, boss);
  const size = boss.attack === 'spit' ? habits.globRadius : archetypes.bud.size;
  return spotsOf(boss).map((spot) => ({ ...spot, size }));
}

/** A warning stays up until its attack arrives. */
function warningOpacity({ stance, stanceAge, stanceTicks }: Boss): number {
  if (stance === 'warning') return smooth(stanceAge / 8);
  return stance === 'striking' ? 0.8 * smooth((stanceTicks - stanceAge) / 12) : 0;
}

/** `reach` is the tube's radius. */
export function drawTelegraph(frame: Frame, boss: Boss, reach: number): void {
  const { stance, stanceAge, attack, aim } = boss;
  const shown = warningOpacity(boss);
  if (shown === 0) return;
  // It slides in from the boss's direction, to show where the attack comes from.
  const ahead = stance === 'warning' ? 14 * (1 - smooth(stanceAge / 14)) : 0;
  for (const { x, y, size } of marksOf(frame, boss)) {
    const pen = frame.pen
      .at(frame.ship.s + ahead, x, y)
      .roll(aim.angle)
      .girth(INK)
      .opacity(shown);
    TELEGRAPHS[attack](pen, size, reach, frame.isStill ? 0 : frame.time);
    if (OPENINGS.includes(attack)) drawCorridor(frame, boss, size, shown);
  }
}
