import 'axe-core/axe.min.js';
import { all, click, named, part, textOf, waitUntil } from './helpers.js';

export const field = (game, name) => all(game, `[name=${name}]`)[0];
export const tabText = (game) => textOf(all(game, '[role=tabpanel]')[0]);

export async function openMenu(game, tab) {
  await click(part(game, 'menu'));
  await waitUntil(() => part(game, 'panel')?.open);
  if (tab) await click(named(game, tab, '[role=tab]'));
}

/** Presses the card, option or switch with these words. */
export async function pick(game, words) {
  const label = named(game, words, 'label');
  label.scrollIntoView({ block: 'nearest' });
  await click(label);
}

export async function chooseLevel(game, level) {
  await openMenu(game);
  await pick(game, level);
  await click(named(game, 'Start'));
  await game.updateComplete;
}

/** Collects the controls that the player uses from now on. */
export function actionsOf(game) {
  const actions = [];
  game.parentElement.addEventListener('sweeper-action', ({ detail }) =>
    actions.push(detail.control),
  );
  return actions;
}

/** By name, as `{ Time: '0:58' }`. */
export const figuresIn = (sheet) =>
  Object.fromEntries(
    [...sheet.querySelectorAll('dl > div')].map((each) => [...each.children].map(textOf)),
  );

export const violationsOf = async (game) =>
  (await window.axe.run(game)).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
