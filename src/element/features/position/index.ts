// Makes a game of a position, on one of the layouts that fit it.
import { countOf } from '../../../engine/board-text.js';
import { quote } from '../../../engine/error.js';
import type { Game } from '../../../engine/game.js';
import { DEFUSED, FLAG } from '../../../engine/symbols.js';
import type { Rules } from '../../../engine/types.js';
import { readPosition } from '../../../formats/position.js';
import { badInput, bareBoard, gameOf } from '../../../formats/recorded.js';
import type { GameInput, PastedPosition } from '../../../formats/types.js';
import { layoutSteps } from '../../../solver/layout/layout-for.js';
import { namingFault } from '../../../solver/layout/no-fit.js';
import type { FeatureHost } from '../../shared/host.js';
import type { Positions } from '../../shared/positions.js';
import { inSlices } from '../../shared/slices.js';
import { phrasesOf } from '../../text/translator.js';
import type { Layer } from '../../view/layers.js';
import { POSITION_ENGLISH } from './english.js';

const phrase = phrasesOf(POSITION_ENGLISH);

function positionIn(input: GameInput): PastedPosition & { mines: number } {
  const { view, mines, assumed, unread } = readPosition(input, { assumeLevel: true });
  if (mines !== null) return { view, mines, assumed };
  const size = `${view.length} × ${view[0].length}`;
  const cause = unread ? `${quote(unread)} was not understood, and ` : '';
  const message = `${cause}a ${size} position needs its total of mines: add a line such as "Mines: 10"`;
  throw badInput(message, 'mines');
}

/** Only a classic flag can be wrong, and only a defused can is known to be right. */
function rulesFor(view: readonly string[]): Rules | null {
  if (countOf(view, FLAG) > 0) return 'classic';
  return countOf(view, DEFUSED) > 0 ? 'spam' : null;
}

export function create({ store, show, announcer }: FeatureHost): Positions {
  const warnings = new WeakMap<Game, Layer['warning']>();
  store.subscribe((change) => {
    if (change.type !== 'replace') return;
    const warning = warnings.get(store.session.round.game);
    show(warning ? { warning } : null);
    if (warning) announcer.speakMessage();
  });

  return {
    async gameFor(input: GameInput, signal: AbortSignal) {
      const position = positionIn(input);
      const board = await inSlices(() => namingFault(position, layoutSteps(position)), signal);
      if (!board) return undefined;
      const { round, page } = store.sync();
      const rules = rulesFor(position.view) ?? round.setup.settings.rules;
      const game = gameOf(bareBoard(board), rules, {
        now: store.services.now,
        diagram: page.readOnly,
      });
      warnings.set(
        game,
        position.assumed ? phrase('assumedTotal', { count: position.mines }) : phrase('madeUp'),
      );
      return game;
    },
  };
}
