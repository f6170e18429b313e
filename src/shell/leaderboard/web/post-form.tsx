import { useRef, useState } from 'preact/hooks';
import { reasonIn } from '../../../core/refusal.ts';
import type { Replay } from '../../../core/replay.ts';
import * as say from '../../../messages/compiled/leaderboard.ts';
import { nameOrRefuse } from '../../../platform/names/names.ts';
import { freshSeed } from '../../../platform/world.ts';
import { paceValues } from '../../../progress/records.ts';
import { playerName } from '../../../progress/settings.ts';
import type { Host } from '../../host.ts';
import { Form } from '../../web/fields.tsx';
import { Button, useLifetime } from '../../web/parts.tsx';
import { PixelText } from '../../web/pixel-text.tsx';
import { type RankedGame, scoreIn } from '../game.ts';
import type { Board } from '../protocol.ts';

interface PostProps {
  readonly game: RankedGame;
  readonly host: Host;
  readonly board: Board;
  readonly run: Replay;
  readonly takesFocus: boolean;
  post(name: string, run: Replay): Promise<void>;
}

export function PostForm({ game, host, board, run, takesFocus, post }: PostProps) {
  const remembered = playerName(host.profile);
  // A gamepad cannot type, so there is always a name to post under.
  const [name, setName] = useState(() => remembered || game.words.guest({ digits: freshSeed().slice(-4) }));
  const [fault, setFault] = useState('');
  const [isPosting, setPosting] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  useLifetime(() => {
    const canType = !document.documentElement.classList.contains('by-gamepad');
    if (takesFocus) (canType && !remembered ? field : button).current?.focus();
  });

  async function submit(): Promise<void> {
    if (isPosting) return;
    setPosting(true);
    setFault('');
    try {
      await post(nameOrRefuse(name), run);
    } catch (error) {
      setFault(reasonIn(error));
      setPosting(false);
    }
  }

  const score = scoreIn(run);
  const rank = board.entries.filter((entry) => entry.score >= score).length + 1;
  return (
    <Form class="panel posting" onSend={submit}>
      <h2>
        {say.form.heading} <PixelText text={String(score)} />
      </h2>
      <p>{say.form.wouldBe({ rank, ...paceValues(game.paceOf(host.profile, run)) })}</p>
      <div class="naming">
        <input
          ref={field}
          aria-label={say.form.name}
          autocomplete="nickname"
          enterkeyhint="send"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button
          type="submit"
          ref={button}
          class="primary"
          label={isPosting ? say.form.checking : say.form.post}
        />
      </div>
      <p class="fault" role="alert">
        {fault}
      </p>
      <p class="small">{say.isPublic}</p>
    </Form>
  );
}
