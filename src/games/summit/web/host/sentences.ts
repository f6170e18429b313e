// The game in words.

import type { BoardScreens } from '../../../../classroom/web/host/screens.ts';
import { meanText } from '../../../../classroom/web/names.tsx';
import * as host from '../../../../messages/compiled/host.ts';
import * as summit from '../../../../messages/compiled/summit.ts';
import * as say from '../../../../messages/compiled/summit-board.ts';
import { listText, numberText } from '../../../../messages/format.ts';
import type { Event } from '../../rules/events.ts';
import { type Range, SUMMIT_TILE } from '../../rules/mountain.ts';
import type { Options } from '../../rules/options.ts';
import type { Summit } from '../../rules/state.ts';

export const listed = (items: readonly (string | number)[]): string =>
  listText(items.map(String)) || say.none;

export const rangeText = ({ from, to }: Range): string =>
  from === to ? numberText(from) : say.range({ from, to });

const OPTION_NAMES: Record<keyof Options, string> = { ...host.options, ...say.options };

function sentenceOf<Part>(event: Event, who: () => Part): string | (string | Part)[] {
  if (event.type === 'optionsChanged')
    return say.optionsChanged({
      options: listed(event.changed.map((key) => OPTION_NAMES[key].toLowerCase())),
    });
  const message = say.events[event.type] as string | ((values: object) => string | (string | Part)[]);
  const tiles = 'from' in event ? Math.abs(event.to - event.from) : 0;
  return typeof message === 'string' ? message : message({ ...event, tiles, who });
}

export const WORDS: BoardScreens<Summit>['words'] = {
  options: OPTION_NAMES,
  endings: say.endings,
  points: say.points,
  meanPoints: say.meanPoints,
  score(tile, isMean) {
    if (tile === SUMMIT_TILE) return say.atTop;
    return isMean ? say.meanTile({ tile: meanText(tile) }) : summit.tile({ tile });
  },
  conditions: ({ weather, roped }) => [say.weathers[weather], ...(roped ? [say.options.roped] : [])],
  belongings: ({ hasShield, hasCompass, tile }) =>
    [hasShield && say.hasShield, hasCompass && say.compass, say.onTile({ tile })].filter(
      (each) => each !== false,
    ),
  event: sentenceOf,
};
