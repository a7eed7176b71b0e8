import type { SpamSweeper } from 'spam-sweeper';
import { byId } from './dom.js';
// Model-translated.
import german from './strings-de.json';

export function connectLooks(...games: SpamSweeper[]): void {
  const apply = (): void => {
    document.documentElement.style.colorScheme = byId('scheme').value;
    for (const game of games) {
      game.className = byId('theme').value;
      const inGerman = byId('language').value === 'de';
      game.strings = inGerman ? german : null;
      game.style.setProperty('--sweeper-message-height', inGerman ? '88px' : '');
    }
  };
  for (const id of ['theme', 'scheme', 'language']) byId(id).addEventListener('change', apply);
  apply();
}
