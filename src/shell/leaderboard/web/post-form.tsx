import { useRef, useState } from 'preact/hooks';
import { Refusal } from '../../../core/refusal.ts';
import type { Replay } from '../../../core/replay.ts';
import type { Setup } from '../../../games/runner/rules/run.ts';
import { nameOrRefuse } from '../../../platform/names/names.ts';
import { freshSeed } from '../../../platform/world.ts';
import { playerName } from '../../../progress/player-name.ts';
import { paceMark } from '../../../progress/records.ts';
import type { Host } from '../../host.ts';
import { useLifetime } from '../../web/parts.tsx';
import { PixelText } from '../../web/pixel-text.tsx';
import { paceOf, postAs, scoreIn } from '../player.ts';
import type { Board, Placing } from '../protocol.ts';
import { POSTING_NOTE } from '../texts.ts';
import { SERVER } from './places.ts';

interface PostProps {
  readonly host: Host;
  readonly board: Board;
  readonly run: Replay<Setup>;
  readonly takesFocus: boolean;
  onPosted(placing: Placing): Promise<void>;
}

export function PostForm({ host, board, run, takesFocus, onPosted }: PostProps) {
  const remembered = playerName(host.profile);
  // A gamepad cannot type, so there is always a name to post under.
  const [name, setName] = useState(() => remembered || `Runner ${freshSeed().slice(-4)}`);
  const [fault, setFault] = useState('');
  const [isPosting, setPosting] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  useLifetime(() => {
    const canType = !document.documentElement.classList.contains('by-gamepad');
    if (takesFocus) (canType && !remembered ? field : button).current?.focus();
  });

  async function post(event: Event): Promise<void> {
    event.preventDefault();
    if (isPosting) return;
    setPosting(true);
    setFault('');
    try {
      await onPosted(await postAs(SERVER, host, nameOrRefuse(name), run));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setFault(error.message);
      setPosting(false);
    }
  }

  const score = scoreIn(run);
  const rank = board.entries.filter((entry) => entry.score >= score).length + 1;
  return (
    <form class="panel posting" onSubmit={post}>
      <h2>
        Your best run <PixelText text={String(score)} />
      </h2>
      <p>
        It would be number {rank}
        {paceMark(paceOf(host.profile, run)).replace(' at', ', marked as run at')}.
      </p>
      <div class="naming">
        <input
          ref={field}
          aria-label="Your name"
          autocomplete="nickname"
          enterkeyhint="send"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button ref={button} type="submit" class="primary">
          {isPosting ? 'Checking…' : 'Post score'}
        </button>
      </div>
      <p class="fault" role="alert">
        {fault}
      </p>
      <p class="small">{POSTING_NOTE}</p>
    </form>
  );
}
