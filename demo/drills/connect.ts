// Joins the player's own game to Learn: its mistakes become drills, and its file of records carries the progress.
import type { SpamSweeper } from 'spam-sweeper';
import { SweeperError } from 'spam-sweeper/engine';
import { doneTitles, markDone, titlesIn } from '../learn/done.js';
import STEPS from '../learn/steps.json';
import { attempt } from '../shared/storage.js';
import { noteGamesOf } from './played-games.js';
import { addProgress, progressIn, readProgress, type Progress } from './progress.js';

/** What is wrong with the rest of the file is for the element to say. */
function learningIn(text: string): { progress: Progress; lessons: string[] } {
  // Without whatever an editor has put around it.
  const file = attempt((): unknown =>
    JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1)),
  );
  const learn = Object((Object(file) as { learn?: unknown }).learn) as Record<string, unknown>;
  const progress = progressIn(learn);
  const damaged = (Object.keys(progress) as (keyof Progress)[]).find(
    (name) => name in learn && (learn[name] as unknown[] | null)?.length !== progress[name].length,
  );
  if (damaged) {
    const message = `The records are damaged: "${damaged}" has a wrong value`;
    throw new SweeperError('invalid-input', message, { subject: 'text' });
  }
  const titles = titlesIn(learn.lessons).map((title) => title.replace(/\s+/g, ' ').trim());
  return {
    progress,
    lessons: STEPS.map(({ title }) => title).filter((title) => titles.includes(title)),
  };
}

export function connectToLearn(game: SpamSweeper): void {
  for (const type of ['sweeper-win', 'sweeper-lose'])
    game.addEventListener(type, () => void noteGamesOf(game));

  // The menu's Export and Import call these.
  const exportRecords = game.exportRecords.bind(game);
  const importRecords = game.importRecords.bind(game);
  game.exportRecords = async () => {
    const learn = { ...readProgress(), lessons: [...doneTitles()] };
    return JSON.stringify({ ...(JSON.parse(await exportRecords()) as object), learn });
  };
  game.importRecords = async (text) => {
    const { progress, lessons } = learningIn(text);
    await importRecords(text);
    addProgress(progress);
    markDone(...lessons);
  };
}
