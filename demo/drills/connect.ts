// Joins the player's own game to Learn: its mistakes become drills, and its file of records carries the progress.
import type { SpamSweeper } from 'spam-sweeper';
import { doneTitles, markDone, titlesIn } from '../learn/done.js';
import STEPS from '../learn/steps.json';
import { noteGamesOf } from './played-games.js';
import { addProgress, progressIn, readProgress } from './progress.js';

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
    await importRecords(text);
    // The element has accepted the file, with whatever an editor put around it.
    const json = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
    const { learn } = JSON.parse(json) as { learn?: { lessons?: unknown } | null };
    const lessons = titlesIn(learn?.lessons);
    addProgress(progressIn(learn));
    markDone(...STEPS.map(({ title }) => title).filter((title) => lessons.includes(title)));
  };
}
