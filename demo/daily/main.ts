import '../shared/start.js';
import { byId, showNote } from '../shared/dom.js';
import { isOver, offerWatching, onProgress } from '../shared/games.js';
import { createGame } from '../shared/language.js';
import { counted } from '../shared/words.js';

const puzzle = createGame({
  fit: true,
  seed: 'daily',
  date: new URLSearchParams(location.search).get('day'),
  timeZone: 'local',
  firstClick: 'marked',
  difficulty: 'medium',
  controls: 'counter clock mode review share menu',
  shareUrl: 'daily.html?day={date}',
  storageKey: 'daily',
});

/** Or a reload would return to the day of the link. */
function dropDayFromAddress(): void {
  history.replaceState(null, '', location.pathname);
}

// A link may come from a friend for whom it is tomorrow already.
if (puzzle.error) {
  puzzle.date = null;
  dropDayFromAddress();
  showNote(byId('note'), {
    text: 'Your link names no puzzle that is out here yet. This is today’s.',
  });
}

async function showStreak(): Promise<void> {
  // The element tells the player if that code cannot be fetched.
  const streak = (await puzzle.records().catch(() => null))?.streak ?? 0;
  const about = isOver(puzzle.state) ? '' : 'One board a day for everyone. It needs no guess.';
  byId('streak').textContent = streak > 0 ? `Your streak: ${counted(streak, 'day')}` : about;
}

onProgress(puzzle, (state) => {
  if (puzzle.date && state.seed !== puzzle.date) dropDayFromAddress();
  void showStreak();
});
offerWatching(puzzle, () => `Daily puzzle of ${puzzle.state?.seed ?? ''}`);
byId('stage').append(puzzle);
