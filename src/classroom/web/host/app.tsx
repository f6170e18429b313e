import { useState } from 'preact/hooks';
import { ignoreDoubleTaps } from '../../../shell/web/double-taps.ts';
import { useLifetime } from '../../../shell/web/parts.tsx';
import { CardsPage } from '../classes/cards-page.tsx';
import { ClassPage } from '../classes/class-page.tsx';
import { WorksheetPage } from '../library/worksheet.tsx';
import { HostGate } from './gate.tsx';
import { type BoardScreens, Screens } from './screens.ts';
import '../../../shell/web/theme.css';
import { GamePage } from './game-page.tsx';
import { Home } from './home.tsx';
import './host.css';
import { ReportPage } from './report-page.tsx';
import { parseRoute } from './routes.ts';

const PAGES = {
  game: GamePage,
  report: ReportPage,
  class: ClassPage,
  cards: CardsPage,
  worksheet: WorksheetPage,
};

/** The address says which page, so a reload comes back to it. */
function Page() {
  const [hash, setHash] = useState(location.hash);
  useLifetime((signal) => addEventListener('hashchange', () => setHash(location.hash), { signal }));
  useLifetime(ignoreDoubleTaps);
  const route = parseRoute(hash);
  if (!route) return <Home />;
  const Routed = PAGES[route.page];
  return <Routed key={hash} id={route.id} />;
}

/** Everything that the teacher sees. */
export function HostApp({ screens }: { screens: BoardScreens }) {
  return (
    <Screens.Provider value={screens}>
      <HostGate>
        <Page />
      </HostGate>
    </Screens.Provider>
  );
}
