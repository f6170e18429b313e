import { BLUE, CYAN, DIM, GREEN, type Grid, RED, YELLOW } from '../../../platform/terminal/grid.ts';
import { type Biome, biomeAt } from '../rules/endless/ramp.ts';
import { FIELD_COLUMNS } from '../rules/field.ts';

/** Slow and sparse: every cell that moves is bytes on the wire, and none may pass for a trap. */
const PARALLAX = 0.2;
const PERIOD = 58;

interface Backdrop {
  /** From row 1 down. */
  readonly art: readonly string[];
  readonly style: number;
  /** These characters glow, in `glowStyle`. */
  readonly glow: string;
  readonly glowStyle: number;
}

const BACKDROPS: Readonly<Record<Biome, Backdrop>> = {
  dungeon: {
    art: [
      '   ┊                                       ┊  ┊',
      '   ┊                  ╭───╮                ┊  °',
      '   °                  │ ┆ │                °',
      '            ▴         │ ┆ │         ▴',
      '            Y         └───┘         Y              ▁▁',
      '     ▁▁                                             ▁▁▁',
    ],
    style: DIM,
    glow: '▴',
    glowStyle: YELLOW,
  },
  cavern: {
    art: [
      '  ╲  ╱╲╱        ╲╱       ╲    ╱    ╲╱       ╲  ╱',
      '   ╲╱                     ╲  ╱               ╲╱',
      '            ◇              ╲╱         ◆',
      '           ◆                ·          ◇              ◆',
      '                    ◆',
    ],
    style: DIM,
    glow: '◆◇',
    glowStyle: CYAN,
  },
  ruins: {
    art: [
      '  (   )          )             (  (            )',
      '   ) (          (   ┌─┐         )  )          (',
      '  (                 │ │  ┌╮    (         ╭─────╮',
      '                    │ │  ││              │     ╵',
      '         ·          ╵ ╵  ╵╵              ╵            ·',
    ],
    style: DIM,
    glow: '()·',
    glowStyle: GREEN,
  },
  forge: {
    art: [
      '     │ │              ┊     ┊                 │ │',
      '     │ └────╮         ┊     ┊           ╭─────┘ │',
      '     └────╮ │        ╲▓▓▓▓▓▓▓╱          │ ╭─────┘',
      '          ╵▓╵         ╲─────╱           ╵▓╵',
      '           ·                     ·       ·',
    ],
    style: DIM,
    glow: '▓·',
    glowStyle: RED,
  },
};

/** The ceiling's colour, which tells the biome even with the scenery off. */
export const TINTS: Readonly<Record<Biome, number>> = {
  dungeon: DIM,
  cavern: BLUE,
  ruins: GREEN,
  forge: RED,
};

export function drawBackdrop(field: Grid, distance: number, isEndless: boolean): void {
  const shift = Math.floor(distance * PARALLAX);
  const { art, style, glow, glowStyle } = BACKDROPS[isEndless ? biomeAt(distance) : 'dungeon'];
  art.forEach((line, index) => {
    for (let column = 0; column < FIELD_COLUMNS; column++) {
      const character = line[(column + shift) % PERIOD];
      if (character && character !== ' ')
        field.text(column, index + 1, character, glow.includes(character) ? glowStyle : style);
    }
  });
}
