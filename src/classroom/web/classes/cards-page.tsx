import * as say from '../../../messages/compiled/classes.ts';
import { QrCode } from '../../../shell/web/invitation.tsx';
import { fetchClass, joinUrl } from '../host/api.ts';
import { useJoining } from '../host/joining.tsx';
import { Fault, Link, useLoaded, useTitle } from '../host/parts.tsx';
import { byName } from '../host/report-grid.tsx';
import { routeTo } from '../host/routes.ts';
import { SheetPage } from '../host/sheet-page.tsx';
import './classes.css';

/** In two halves, which are easier to copy. */
export const spaced = (code: string): string =>
  `${code.slice(0, code.length / 2)} ${code.slice(code.length / 2)}`;

export function CardsPage({ id }: { id: string }) {
  const { value: list, fault, reload } = useLoaded(() => fetchClass(id));
  const { base, bases, address } = useJoining('');
  useTitle(say.cards);
  const back = <Link href={routeTo('class', id)} label={say.class} />;
  return (
    <SheetPage heading={say.cards} title={list?.name} actions={back} isHandout>
      <Fault text={fault} retry={reload} />
      {bases?.length === 0 && <Fault text={say.noAddress} />}
      <ul class="cards">
        {list?.members.toSorted(byName).map(({ id, name, schoolId, code }) => (
          <li key={id}>
            <div>
              <h2 dir="auto">{name}</h2>
              <p dir="auto">{[list.name, schoolId].filter(Boolean).join(' · ')}</p>
              <code>{spaced(code)}</code>
              <p>{address}</p>
              <p>{say.keepIt}</p>
            </div>
            {base && (
              <QrCode
                class="card-qr"
                link={joinUrl(base, `me=${code}`)}
                label={say.qrOf({ name })}
                border={2}
              />
            )}
          </li>
        ))}
      </ul>
    </SheetPage>
  );
}
