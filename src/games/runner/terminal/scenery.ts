import { BLUE, CYAN, DIM, GREEN, type Grid, Layer, RED, YELLOW } from '../../../platform/terminal/grid.ts';
import type { Biome } from '../rules/endless/ramp.ts';
import { FIELD_COLUMNS, FLOOR_ROW } from '../rules/field.ts';
import { CEILING_GLYPH, EARTH_GLYPH, FLOOR_GLYPH } from '../rules/glyphs.ts';

/** Slow and sparse: every cell that moves is bytes on the wire, and none may pass for a trap. */
const PARALLAX = 1 / 12;
const PERIOD = 58;

interface Backdrop {
  /** From row 1 down. */
  readonly art: readonly string[];
  /** The ceiling's colour, which tells the biome even with the scenery off. */
  readonly ceiling: number;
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
    ceiling: DIM,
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
    ceiling: BLUE,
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
    ceiling: GREEN,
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
    ceiling: RED,
    glow: '▓·',
    glowStyle: RED,
  },
};

function drawBackdrop(field: Grid, biome: Biome, shift: number): void {
  const { art, glow, glowStyle } = BACKDROPS[biome];
  art.forEach((line, index) => {
    for (let column = 0; column < FIELD_COLUMNS; column++) {
      const character = line[(column + shift) % PERIOD];
      if (character && character !== ' ')
        field.text(column, index + 1, character, glow.includes(character) ? glowStyle : DIM);
    }
  });
}

export const backdropShift = (distance: number): number => Math.floor(distance * PARALLAX);

const corridor = new Layer();

/** Starts the field afresh, with its ceiling, floor and backdrop. */
export function drawCorridor(field: Grid, biome: Biome, distance: number, hasBackdrop: boolean): void {
  const shift = hasBackdrop ? backdropShift(distance) : undefined;
  corridor.fill(field, `${biome} ${shift}`, () => {
    field.repeat(0, 0, CEILING_GLYPH, FIELD_COLUMNS, BACKDROPS[biome].ceiling);
    field.repeat(0, FLOOR_ROW, FLOOR_GLYPH, FIELD_COLUMNS, DIM);
    field.repeat(0, FLOOR_ROW + 1, EARTH_GLYPH, FIELD_COLUMNS, DIM);
    if (shift !== undefined) drawBackdrop(field, biome, shift);
  });
}
