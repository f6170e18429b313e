import { useState } from 'preact/hooks';
import * as homework from '../../../messages/compiled/homework.ts';
import * as say from '../../../messages/compiled/host.ts';
import type { SetSummary } from '../../../questions/findings.ts';
import { LanguageChoice } from '../../../shell/web/language.tsx';
import { Button } from '../../../shell/web/parts.tsx';
import { PixelText } from '../../../shell/web/pixel-text.tsx';
import type { ClassSummary, GameSummary } from '../../protocol.ts';
import type { PaceName } from '../../rules/game.ts';
import { ClassChoice, Classes, useChosenClass } from '../classes/classes.tsx';
import { playableId } from '../library/api.ts';
import { Library } from '../library/library.tsx';
import { isolated } from '../names.tsx';
import { deleteGame, listClasses, listGames, openNewGame } from './api.ts';
import { Colleagues, loadStaff } from './colleagues.tsx';
import { GameKind } from './game-kind.tsx';
import { HomeworkDialog } from './homework.tsx';
import { Confirm, Fault, Link, Panel, useLoaded, usePaged, useTitle, useWork } from './parts.tsx';
import { lastOptions } from './remembered.ts';
import { routeTo } from './routes.ts';
import { useScreens } from './screens.ts';
import { ThisComputer } from './this-computer.tsx';

interface GamesProps {
  readonly heading: string;
  readonly games: readonly GameSummary[];
  readonly classes: readonly ClassSummary[];
  readonly none: string;
  readonly onDelete: (game: GameSummary) => void;
}

function Games({ heading, games, classes, none, onDelete }: GamesProps) {
  const [shown, more] = usePaged(games, 8);
  return (
    <Panel heading={heading}>
      {games.length === 0 && <p class="aside">{none}</p>}
      <ul>
        {shown.map((game) => (
          <li key={game.id}>
            <strong dir="auto">{game.title}</strong>
            <p class="aside">
              <GameKind pace={game.pace} className={classes.find(({ id }) => id === game.classId)?.name} />
            </p>
            <p class="aside">
              {(game.isEnded ? say.pastGame : say.openGame)({ ...game, when: new Date(game.createdAt) })}
            </p>
            {game.dueAt && (
              <p class="aside">{homework.summary({ when: new Date(game.dueAt), done: game.done })}</p>
            )}
            <div class="actions">
              {!game.isEnded && !game.dueAt && (
                <Link
                  class="primary"
                  href={routeTo('game', game.id)}
                  aria-label={say.resumeGame(game)}
                  label={say.resume}
                />
              )}
              <Link href={routeTo('report', game.id)} aria-label={say.reportOn(game)} label={say.report} />
              {game.isEnded && !game.dueAt && (
                <Link
                  class="quiet"
                  href={routeTo('game', game.id)}
                  aria-label={say.podiumOf(game)}
                  label={say.podium}
                />
              )}
              <Button
                class="quiet"
                aria-label={say.deleteGameOf(game)}
                label={say.delete}
                onClick={() => onDelete(game)}
              />
            </div>
          </li>
        ))}
      </ul>
      {more}
    </Panel>
  );
}

export function Home() {
  useTitle(say.homeTitle);
  const screens = useScreens();
  const { title, motto, Cover } = screens;
  const classes = useLoaded(listClasses);
  const staff = useLoaded(loadStaff);
  const [classId, chooseClass] = useChosenClass(classes.value);
  const [homeworkSet, setHomeworkSet] = useState<SetSummary>();
  const { fault, run } = useWork();
  const games = useLoaded(listGames);

  const [doomed, setDoomed] = useState<GameSummary>();

  const newestFirst = games.value?.toSorted((left, right) => right.createdAt.localeCompare(left.createdAt));

  function play(set: SetSummary, pace: PaceName = 'race'): void {
    const options = pace === 'race' ? lastOptions(screens) : undefined;
    if (pace === 'homework') setHomeworkSet(set);
    else run(async () => openNewGame({ setId: await playableId(set.id), pace, classId, options }));
  }

  const remove = ({ id }: GameSummary) => run(() => deleteGame(id).then(games.reload));
  const isHomework = (setId: string) =>
    games.value?.some((game) => game.setId === setId && game.dueAt && !game.isEnded) === true;
  const classChoice = <ClassChoice classes={classes.value ?? []} value={classId} onChange={chooseClass} />;
  const gameList = (heading: string, none: string, isEnded: boolean) =>
    newestFirst && (
      <Games
        heading={heading}
        none={none}
        games={newestFirst.filter((game) => game.isEnded === isEnded)}
        classes={classes.value ?? []}
        onDelete={setDoomed}
      />
    );

  return (
    <div class="host host-home">
      <header>
        <Cover />
        <h1>
          <PixelText text={title} />
        </h1>
        <p>{motto}</p>
      </header>
      <Fault text={fault} />
      <main>
        <div>
          {classChoice}
          <Library onPlay={play} isHomework={isHomework} canOffer={staff.value?.hasColleagues === true} />
        </div>
        <div class="home-games">
          <Fault text={games.fault} retry={games.reload} />
          {gameList(say.inProgress, say.noneInProgress, false)}
          {gameList(say.past, say.nonePast, true)}
          {classes.value && <Classes classes={classes.value} />}
          {staff.value?.colleagues && (
            <Colleagues colleagues={staff.value.colleagues} onChange={staff.reload} />
          )}
          {staff.value?.isDesktop && <ThisComputer />}
          <LanguageChoice />
        </div>
      </main>
      {homeworkSet && (
        <HomeworkDialog set={homeworkSet} classId={classId} onClose={() => setHomeworkSet(undefined)}>
          {classChoice}
        </HomeworkDialog>
      )}
      {doomed && (
        <Confirm
          title={say.deleteGame}
          action={say.deleteForGood}
          onClose={() => setDoomed(undefined)}
          onConfirm={() => remove(doomed)}
        >
          {say.deleteWarning({ ...doomed, name: isolated })}{' '}
          {!doomed.isEnded && <strong>{say.stillInProgress}</strong>}
        </Confirm>
      )}
    </div>
  );
}
