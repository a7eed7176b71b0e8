import { byId, create } from '../shared/dom.js';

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

/** Lists the events of every game inside `stage`. */
export function connectLog(stage: HTMLElement): void {
  const log = byId('log');
  for (const name of EVENTS) {
    stage.addEventListener(`sweeper-${name}`, ({ type, detail: { state, ...more } }) => {
      const line = create('li');
      const json = JSON.stringify({ ...more, status: state?.status }, null, 1);
      line.append(create('b', { textContent: type }), ` ${json.replace(/"(\w+)":/g, '$1:')}`);
      log.prepend(line);
      log.children.item(LINES_KEPT)?.remove();
    });
  }
}
