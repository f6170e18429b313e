import { useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/leaderboard.ts';
import { paceValues } from '../../../progress/records.ts';
import { Button } from '../../web/parts.tsx';
import { PixelText } from '../../web/pixel-text.tsx';
import type { RankedGame } from '../game.ts';
import { type Board, type Entry, figuresIn } from '../protocol.ts';
import { timeText } from '../texts.ts';
import { leaderboardLink } from './links.ts';

const ROWS_AT_A_TIME = 50;

interface StandingsProps {
  readonly game: RankedGame & { readonly path: string };
  readonly board: Board;
  readonly own: Entry | undefined;
}

function Row({ game, board: { date, entries }, own, entry }: StandingsProps & { entry: Entry }) {
  const { id, rank, name, score } = entry;
  const pace = paceValues(entry.pace);
  const share = `${(100 * score) / (entries[0]?.score || 1)}%`;
  const link = (query: Record<string, string>, text: string, label: string) => (
    <a class="button quiet" href={leaderboardLink(game.path, { date, ...query })} aria-label={label}>
      {text}
    </a>
  );
  return (
    <li class={`place-${rank} ${entry === own ? 'own' : ''}`} style={{ '--share': share }}>
      <span class="rank">
        <PixelText text={String(rank)} />
      </span>
      <span class="who">
        <bdi>{name}</bdi>
        {entry === own && <span class="tag">{say.you}</span>}
        {pace.slowed && <span class="tag slowed">{say.speed(pace)}</span>}
      </span>
      <span class="tally small">
        {game.tally(figuresIn(game, entry))}
        <span class="time">{` · ${timeText(game, entry)}`}</span>
      </span>
      <span class="points">
        <PixelText text={String(score)} />
      </span>
      <span class="ways">
        {link({ watch: id }, say.watch, say.watchName(entry))}
        {game.canRace && link({ race: id }, say.race, say.raceName(entry))}
      </span>
    </li>
  );
}

/** The best first, with the player's own place however far down it is. */
export function Standings(props: StandingsProps) {
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  const { entries } = props.board;
  return (
    <div class="standings">
      <ol aria-label={say.scores}>
        {entries
          .filter((entry, index) => index < shown || entry === props.own)
          .map((entry) => (
            <Row key={entry.id} {...props} entry={entry} />
          ))}
      </ol>
      {shown < entries.length && (
        <Button
          label={say.showMore({ count: entries.length })}
          onClick={() => setShown(shown + ROWS_AT_A_TIME)}
        />
      )}
    </div>
  );
}
