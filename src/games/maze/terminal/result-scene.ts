import { counted, elapsedText } from '../../../core/text.ts';
import { BOLD, CYAN, DIM, GREEN, type Grid, RED, YELLOW } from '../../../platform/terminal/grid.ts';
import type { Scene } from '../../../platform/terminal/scene.ts';
import type { Host } from '../../../shell/host.ts';
import { displayOf } from '../../../shell/terminal/settings.ts';
import {
  type Box,
  centredBox,
  drawLines,
  GAP,
  isBack,
  type Line,
  wrapLines,
} from '../../../shell/terminal/widgets.ts';
import { routeScore } from '../report.ts';
import type { Seat } from '../rules/maze.ts';
import type { MatchRecord } from '../rules/record.ts';
import { type Reveal, revealOf, type Trail, trailUntil } from '../rules/reveal.ts';
import { endingOf } from '../texts.ts';
import { PLAYER, SPRITES, type Sprite } from './glyphs.ts';
import { drawRevealMap, mapColumns, mapRows } from './reveal-map.ts';

const PITCHES = [4, 3] as const;
const LEAST_PITCH = 2;
const TEXT_COLUMNS = 30;
const SHOW_MS = 8000;
const FRAME_MS = 60;

/** What a table adds to the bare record. */
export interface LiveResult {
  /** The most pressing first, since a small window cuts them short. */
  lines(): Line[];
  /** Takes the place of the result's own. */
  readonly title?: string | undefined;
  hints(): string[];
  press(name: string): void;
  /** Whether another match has begun. */
  isOver(): boolean;
  /** How long there is to show the routes, if the next round starts by itself. */
  readonly breakMs?: number;
}

function fill(grid: Grid, { left, top, width, height }: Box, lines: readonly Line[]): void {
  drawLines(grid, left, top, wrapLines(lines, width).slice(0, height));
}

function tally(reveal: Reveal, timeMs: number): Line[] {
  const line = (trail: Trail, { mark, style }: Sprite) => [
    { text: `${mark} ${trail.name}`, style },
    { text: counted(trailUntil(trail, timeMs).length - 1, 'move') },
  ];
  return [
    { text: elapsedText(timeMs), style: DIM },
    ...line(reveal.own, PLAYER),
    ...line(reveal.rival, SPRITES.rival),
  ];
}

/** The whole maze, with both routes drawn again at speed. */
export const resultScene =
  (host: Host, record: MatchRecord, seat: Seat, live?: LiveResult) =>
  (finish: (next: 'again' | 'leave') => void): Scene => {
    const reveal = revealOf(record, seat);
    const { title, message } = endingOf(record, seat);
    const { winner } = record.result;
    const score = routeScore(record, seat);
    const heading: Line[] = [
      {
        text: live?.title ?? title,
        style: BOLD | (winner === seat ? GREEN : winner === null ? YELLOW : RED),
      },
      { text: message },
      ...(score > 0 ? [{ text: `Route score ${score}` }] : []),
      GAP,
    ];
    let began: number | undefined;
    let share = 0;

    return {
      draw(grid) {
        const fits = (pitch: number) =>
          mapRows(record.maze, pitch) <= grid.rows &&
          mapColumns(record.maze, pitch) + TEXT_COLUMNS < grid.columns;
        const pitch = PITCHES.find(fits) ?? LEAST_PITCH;
        const [mapWidth, mapHeight] = [mapColumns(record.maze, pitch) + 2, mapRows(record.maze, pitch)];
        const box = centredBox(grid, mapWidth + TEXT_COLUMNS, Math.max(mapHeight, 24));
        const timeMs = share * reveal.lengthMs;
        drawRevealMap(grid, { ...box, pitch }, reveal, timeMs, displayOf(host.profile));

        const beside = { ...box, left: box.left + mapWidth, width: box.width - mapWidth };
        const below = { ...box, top: box.top + mapHeight, height: box.height - mapHeight };
        const isSmall = pitch === LEAST_PITCH;
        const hints = [
          ...(live?.hints() ?? []),
          '[Space] Routes',
          live?.breakMs ? '[Esc] Skip' : '[Esc] Leave',
        ];
        const news = live?.lines() ?? [];
        const hintRows = Math.ceil(hints.length / (isSmall ? 1 : 2));
        const story = [...heading, ...tally(reveal, timeMs), ...(isSmall ? [] : [GAP, ...news])];
        const storyRows = (isSmall ? mapHeight : box.height) - hintRows;
        fill(grid, { ...beside, height: storyRows }, story);
        if (isSmall) fill(grid, below, news);
        hints.forEach((hint, index) => {
          const column = beside.left + 16 * Math.floor(index / hintRows);
          grid.text(column, box.top + storyRows + (index % hintRows), hint, CYAN);
        });
      },
      advance(now) {
        if (live?.isOver()) finish('again');
        began ??= now;
        share = Math.min(
          1,
          (now - began) / Math.max(1, Math.min(live?.breakMs ? live.breakMs / 2 : SHOW_MS, reveal.lengthMs)),
        );
        return share < 1 || live?.breakMs ? FRAME_MS : undefined;
      },
      key(key, now) {
        if (key.phase !== 'press') return;
        if (isBack(key)) finish('leave');
        else if (key.name === 'space') began = share < 1 ? now - SHOW_MS : now;
        else live?.press(key.name);
      },
    };
  };
