import type { ComponentChildren } from 'preact';
import { at } from '../../core/lists.ts';
import * as say from '../../messages/compiled/names.ts';
import { numberText } from '../../messages/format.ts';

export const teamName = (team: number): string => at(say.teams, team);

export const ordinal = (place: number): string => say.ordinal({ place });

/** For a message's `<name>` tag: a name keeps its own direction inside a sentence. */
export const isolated = (text: ComponentChildren) => <bdi>{text}</bdi>;

export const meanText = (mean: number): string =>
  numberText(mean, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
