import '../shared/start.js';
import { Game } from 'spam-sweeper/engine';
import { connectToLearn } from '../drills/connect.js';
import { byId } from '../shared/dom.js';
import { isOver, offerWatching, onProgress } from '../shared/games.js';
import { createGame } from '../shared/language.js';
import { PLAYER_KEY } from '../shared/storage.js';
import { counted } from '../shared/words.js';

const DAILY = { seed: 'daily', timeZone: 'local' };
const MINUTE_MS = 60_000;

const puzzle = createGame({
  ...DAILY,
  fit: true,
  date: new URLSearchParams(location.search).get('day'),
  firstClick: 'marked',
  difficulty: 'medium',
  controls: 'counter clock mode review share menu',
  shareUrl: 'daily.html?day={date}',
  storageKey: PLAYER_KEY,
});

/** So that a reload returns to the day on the board. Today's address has no day, and so moves on. */
function putInAddress(day: string | null): void {
  const address = new URL(location.href);
  if (day === null || day === new Game(DAILY).state.seed) address.searchParams.delete('day');
  else address.searchParams.set('day', day);
  history.replaceState(null, '', address);
}

if (puzzle.error?.subject === 'date') {
  puzzle.date = null;
  putInAddress(null);
}

async function showStreak(): Promise<void> {
  // The element tells the player if that code cannot be fetched.
  const streak = (await puzzle.records().catch(() => null))?.streak ?? 0;
  const about = isOver(puzzle.state) ? '' : 'One board a day for everyone. It needs no guess.';
  byId('streak').textContent = streak > 0 ? `Your streak: ${counted(streak, 'day')}` : about;
}

let shownDay = puzzle.state?.seed;
onProgress(puzzle, ({ seed }) => {
  if (seed !== shownDay) putInAddress(seed);
  shownDay = seed;
  void showStreak();
});

// The streak also changes in other tabs, and with the date.
const followStreak = (): void => {
  if (!document.hidden) void showStreak();
};
addEventListener('storage', followStreak);
document.addEventListener('visibilitychange', followStreak);
setInterval(followStreak, MINUTE_MS);

connectToLearn(puzzle);
offerWatching(puzzle, () => `Daily puzzle of ${puzzle.state?.seed ?? ''}`);
byId('stage').append(puzzle);
