import type { SpamSweeper } from 'spam-sweeper';
import { byId } from '../dom.js';

const EVENTS = [
  'before-move',
  'start',
  'move',
  'win',
  'lose',
  'refuse',
  'change',
  'action',
  'error',
] as const;
const LINES_KEPT = 100;

export function connectLog(game: SpamSweeper): void {
  const log = byId('log');
  for (const name of EVENTS) {
    game.addEventListener(`sweeper-${name}`, ({ type, detail: { state, ...more } }) => {
      const line = document.createElement('li');
      const title = Object.assign(document.createElement('b'), { textContent: type });
      line.append(
        title,
        ` ${JSON.stringify({ ...more, status: state?.status }, null, 1).replaceAll('"', '')}`,
      );
      log.prepend(line);
      log.children[LINES_KEPT]?.remove();
    });
  }
}
