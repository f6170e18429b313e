// The cards before an online race: asking for a seat, and waiting for a rival.

import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { defaultName } from '../../../messages/compiled/maze.ts';
import * as say from '../../../messages/compiled/maze-lobby.ts';
import type { RoomChoice } from '../../../platform/rooms/wire.ts';
import { Card, TO_BOARD } from '../../../shell/web/cards.tsx';
import { Form } from '../../../shell/web/fields.tsx';
import { isOnLoopback, QrCode } from '../../../shell/web/invitation.tsx';
import { Button, CopyLink, Dialog, useLifetime } from '../../../shell/web/parts.tsx';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
import { linkTo } from '../../../shell/web/routes.ts';
import type { Duel } from '../duel.ts';
import { SPRINT_ID } from '../rules/identity.ts';
import { CLASSIC, SPRINT, type Variant } from '../rules/locked.ts';
import { lobbyNotice, troubleNotice } from '../texts.ts';
import { DeadEnd } from './cards.tsx';
import { MAZE_CONTROLS } from './controls.ts';
import { roomLeftBehind, type SavedSeat, updateSeat } from './saved-seats.ts';

export const invitationTo = (code: string, variant = CLASSIC): string =>
  linkTo(MAZE_CONTROLS.path, 'join', { ...(variant === SPRINT && { [SPRINT_ID]: '1' }), code });

const LEAVE = { ...TO_BOARD, label: say.leave };

const command = (words: ComponentChildren) => <code>{words}</code>;

export const NoServerCard = () => (
  <DeadEnd title={say.noServer}>{navigator.onLine ? say.needsServer({ command }) : say.offline}</DeadEnd>
);

interface SeatFields {
  readonly name: string;
  readonly code: string;
}

interface SeatFormProps {
  readonly kind: RoomChoice['kind'];
  readonly fields: SeatFields;
  readonly isConnecting: boolean;
  readonly refusal: string;
  readonly children: ComponentChildren;
  edit(change: Partial<SeatFields>): void;
  submit(): void;
}

export function SeatForm({ kind, fields, isConnecting, refusal, children, edit, submit }: SeatFormProps) {
  const codeField = useRef<HTMLInputElement>(null);
  useLifetime(() => fields.code || codeField.current?.focus());
  const lastRoom = fields.code || isConnecting ? undefined : roomLeftBehind();
  return (
    <Dialog title={say.forms[kind].title}>
      <Form onSend={() => submit()}>
        <label>
          {say.yourName}
          <input
            value={fields.name}
            placeholder={defaultName}
            autocomplete="nickname"
            onInput={(event) => edit({ name: event.currentTarget.value })}
          />
        </label>
        {kind === 'join' && (
          <label>
            {say.roomCode}
            <input
              ref={codeField}
              class="code"
              value={fields.code}
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
              onInput={(event) => edit({ code: event.currentTarget.value })}
            />
          </label>
        )}
        <Button
          type="submit"
          class="primary"
          label={isConnecting ? say.connecting : say.forms[kind].submit}
        />
      </Form>
      {refusal && (
        <p class="refusal" role="alert">
          {refusal}
        </p>
      )}
      {lastRoom && (
        <a class="button" href={invitationTo(lastRoom)}>
          {say.backToRoom({ code: lastRoom })}
        </a>
      )}
      {children}
    </Dialog>
  );
}

interface WhichSeatProps {
  readonly code: string;
  readonly seats: readonly SavedSeat[];
  resume(token: string): void;
  joinAsRival(): void;
}

export function WhichSeatCard({ code, seats, resume, joinAsRival }: WhichSeatProps) {
  return (
    <Card
      title={say.room({ code })}
      actions={seats.map(({ token, name }) => ({
        label: say.playHereAs({ name }),
        run: () => resume(token),
      }))}
      links={[seats.length === 1 && { label: say.joinAsRival, run: joinAsRival }]}
    >
      <p>{say.seatedElsewhere}</p>
    </Card>
  );
}

interface LobbyProps {
  readonly duel: Duel;
  readonly isQuick: boolean;
  readonly variant: Variant;
}

function InvitationCard({ duel, isQuick, variant }: LobbyProps) {
  const { code } = duel.client;
  const link = invitationTo(code, variant);
  useLifetime((signal) => {
    updateSeat(code, { isAlone: true });
    signal.addEventListener('abort', () => updateSeat(code, { isAlone: false }));
  });
  return (
    <Card
      title={isQuick ? say.forms.quick.title : say.roomOpen}
      links={[<CopyLink key="copy" label={say.copyLink} link={link} />, LEAVE]}
    >
      <p role="status">{troubleNotice(duel) ?? (isQuick ? say.awaitingAnyone : say.awaitingFriend)}</p>
      <div class="invitation">
        <QrCode class="qr" link={link} label={say.qrCode} border={4} />
        <p>
          {say.roomCode}
          <b class="code">
            <PixelText text={code} />
          </b>
          <code>{link}</code>
        </p>
      </div>
      {isOnLoopback() && <p class="aside">{say.onlyThisMachine({ command })}</p>}
    </Card>
  );
}

export function LobbyCard(props: LobbyProps) {
  const { duel } = props;
  const delay = lobbyNotice(duel);
  if (!delay) return <InvitationCard {...props} />;
  return (
    <Card title={say.room({ code: duel.client.code })} links={[LEAVE]}>
      <p role="status">{troubleNotice(duel) ?? delay}</p>
    </Card>
  );
}
