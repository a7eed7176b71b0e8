import type { SpamSweeper } from 'spam-sweeper';
import { byId } from './dom.js';
import { choose, type Attributes } from './settings-form.js';

const PRESETS: Record<string, { caption: string; attributes: Attributes }> = {
  daily: {
    caption: 'Everyone gets this board today, from the same start, and it needs no guess.',
    attributes: { seed: 'daily', 'first-click': 'marked', 'no-guess': '' },
  },
  lesson: {
    caption: 'No single number helps here. Compare two, or press Hint to see how.',
    attributes: {
      board: '_______/_______/.*.*..*/.......',
      controls: 'counter hint odds undo new',
    },
  },
  million: {
    caption: '1000 × 1000. Only the cells in view are on the page.',
    attributes: { size: '1000', mines: '120000' },
  },
};

export function connectShowcase(game: SpamSweeper): void {
  for (const button of document.querySelectorAll<HTMLButtonElement>('#stage button[value]')) {
    button.addEventListener('click', () => {
      const preset = PRESETS[button.value] ?? { caption: '', attributes: { level: button.value } };
      choose(game, preset.attributes);
      byId('caption').textContent = preset.caption;
    });
  }
}
