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
connectChallenges(byId<SpamSweeper>('game'));
