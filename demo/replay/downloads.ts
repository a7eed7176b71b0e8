import { SweeperError, type Game } from 'spam-sweeper/engine';
import { writeCode, writeMbf, writeRawvf } from 'spam-sweeper/formats';
import { byId, create } from '../dom.js';

const WRITERS = [
  ['RAWVF', 'game.rawvf', writeRawvf],
  ['MBF', 'board.mbf', writeMbf],
  ['share code', 'game.txt', writeCode],
] as const;

/** Offers the formats that can hold this game. */
export function offerDownloads(game: Game): void {
  const list = byId('downloads');
  for (const { href } of list.querySelectorAll('a')) URL.revokeObjectURL(href);
  list.replaceChildren();
  for (const [name, download, write] of WRITERS) {
    if (write === writeRawvf && game.moves.length === 0) continue;
    try {
      const href = URL.createObjectURL(new Blob([write(game) as BlobPart]));
      list.append(
        create('a', { className: 'button', href, download, textContent: `Save ${name}` }),
      );
    } catch (error) {
      if (!(error instanceof SweeperError)) throw error;
    }
  }
}
