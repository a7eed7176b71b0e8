// The link that opens one drill. It holds the board, so it outlasts any change in how drills are dealt.
import { html } from 'lit';
import { Game } from 'spam-sweeper/engine';
import { readGame, writeCode } from 'spam-sweeper/formats';
import { openDialog } from '../shared/dialog.js';
import { outcomeOf } from '../shared/errors.js';
import { copyTemplate } from '../shared/offers.js';
import { isDrillBoard } from './progress.js';

/** Undefined if the code is broken, or is no drill. */
export function boardIn(code: string): string[] | undefined {
  const recorded = outcomeOf(() => readGame(code));
  if (recorded instanceof Error || recorded.moves.length > 0) return undefined;
  return isDrillBoard(recorded.board.join('/')) ? recorded.board : undefined;
}

export function offerLink(board: string[]): void {
  const { href } = new URL(`#drill=${writeCode(new Game({ board }))}`, location.href);
  openDialog(
    'Share this drill',
    html`<p>Whoever opens the link gets this position, under their own rules. It is not rated.</p>
      ${copyTemplate('The link', href)}`,
  );
}
