import type { SpamSweeper } from 'spam-sweeper';
import 'spam-sweeper';
import { byId } from '../dom.js';
import { connectChallenges } from './challenge.js';

const daily = byId<SpamSweeper>('daily');

async function showStreak(): Promise<void> {
  const { streak } = await daily.records();
  byId('streak').textContent =
    streak > 0 ? `Your streak: ${streak} ${streak === 1 ? 'day' : 'days'}.` : '';
}

daily.addEventListener('sweeper-change', showStreak);
void showStreak();

const game = byId<SpamSweeper>('game');
connectChallenges(game);

// Its clock would run on while the visitor plays a challenge or the daily puzzle.
let pausedHere = game.state?.paused;
new IntersectionObserver(
  (entries) => {
    const { isIntersecting } = entries.at(-1)!;
    if (isIntersecting && pausedHere) game.resume();
    pausedHere =
      !isIntersecting && (pausedHere || (game.state?.status === 'playing' && game.pause()));
  },
  { rootMargin: '-30% 0px 0px' },
).observe(game);
