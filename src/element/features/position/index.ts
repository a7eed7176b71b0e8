// Makes a game of a position, on one of the layouts that fit it.
import { countOf } from '../../../engine/board-text.js';
import type { Game } from '../../../engine/game.js';
import { DEFUSED, FLAG } from '../../../engine/symbols.js';
import type { Rules } from '../../../engine/types.js';
import { readPosition } from '../../../formats/position.js';
import { badInput, bareBoard, gameOf } from '../../../formats/recorded.js';
import type { GameInput } from '../../../formats/types.js';
import { layoutSteps } from '../../../solver/layout/layout-for.js';
import { namingFault } from '../../../solver/layout/no-fit.js';
import type { Position } from '../../../solver/types.js';
import type { FeatureHost } from '../../shared/host.js';
import type { Positions } from '../../shared/positions.js';
import { inSlices } from '../../shared/slices.js';
import { phrasesOf } from '../../text/translator.js';
import { POSITION_ENGLISH } from './english.js';

const phrase = phrasesOf(POSITION_ENGLISH);

function positionIn(input: GameInput): Position {
  const { view, mines } = readPosition(input, { assumeLevel: true });
  if (mines !== null) return { view, mines };
  const size = `${view.length} × ${view[0].length}`;
  const message = `a ${size} position needs its total of mines: add a line such as "Mines: 10"`;
  throw badInput(message, 'mines');
}

/** Only a classic flag can be wrong, and only a defused can is known to be right. */
function rulesFor(view: readonly string[]): Rules | null {
  if (countOf(view, FLAG) > 0) return 'classic';
  return countOf(view, DEFUSED) > 0 ? 'spam' : null;
}

export function create({ store, show, announcer }: FeatureHost): Positions {
  const madeUp = new WeakSet<Game>();
  store.subscribe((change) => {
    if (change.type !== 'replace') return;
    const isMadeUp = madeUp.has(store.session.round.game);
    show(isMadeUp ? { warning: phrase('madeUp') } : null);
    if (isMadeUp) announcer.speakMessage();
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
      madeUp.add(game);
      return game;
    },
  };
}
