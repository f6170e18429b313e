import { useState } from 'preact/hooks';
import { counted } from '../../../core/text.ts';
import { FULL_PACE } from '../../../progress/challenge.ts';
import { PixelText } from '../../web/pixel-text.tsx';
import type { Board, Entry } from '../protocol.ts';
import { timeText } from '../texts.ts';
import { boardLink } from './places.ts';

const ROWS_AT_A_TIME = 50;

function Row({ board: { date, entries }, entry, isOwn }: { board: Board; entry: Entry; isOwn: boolean }) {
  const { id, rank, name, score, distance, coins, pace } = entry;
  const share = `${(100 * score) / (entries[0]?.score || 1)}%`;
  return (
    <li class={`place-${rank} ${isOwn ? 'own' : ''}`} style={{ '--share': share }}>
      <span class="rank">
        <PixelText text={String(rank)} />
      </span>
      <span class="who">
        <bdi>{name}</bdi>
        {isOwn && <span class="tag">You</span>}
        {pace < FULL_PACE && <span class="tag slowed">{pace}% speed</span>}
      </span>
      <span class="tally small">
        {counted(distance, 'column')} + {counted(coins, 'coin')}
        <span class="time"> · {timeText(entry)}</span>
      </span>
      <span class="points">
        <PixelText text={String(score)} />
      </span>
      <span class="ways">
        <a class="button quiet" href={boardLink({ date, watch: id })} aria-label={`Watch ${name}`}>
          Watch
        </a>
        <a class="button quiet" href={boardLink({ date, race: id })} aria-label={`Race ${name}`}>
          Race
        </a>
      </span>
    </li>
  );
}

/** The best first, with the player's own place however far down it is. */
export function Standings({ board, own }: { board: Board; own: Entry | undefined }) {
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  const { entries } = board;
  return (
    <div class="standings">
      <ol aria-label="Scores">
        {entries
          .filter((entry, index) => index < shown || entry === own)
          .map((entry) => (
            <Row key={entry.id} board={board} entry={entry} isOwn={entry === own} />
          ))}
      </ol>
      {shown < entries.length && (
        <button type="button" onClick={() => setShown(shown + ROWS_AT_A_TIME)}>
          Show more of the {entries.length}
        </button>
      )}
    </div>
  );
}
