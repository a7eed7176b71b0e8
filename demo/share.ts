import type { SpamSweeper } from 'spam-sweeper';
import { Game } from 'spam-sweeper/engine';
import { readGame, writeCode, writeMbf, writeRawvf } from 'spam-sweeper/formats';
import { byId, copy, noting } from './dom.js';
import { choose } from './settings-form.js';

const PREFIX = '#challenge=';

const DOWNLOADS: Record<string, [name: string, write: (game: Game) => string | Uint8Array]> = {
  code: ['game.txt', writeCode],
  mbf: ['board.mbf', writeMbf],
  rawvf: ['replay.rawvf', writeRawvf],
};

/** The board with no moves, and with the first safe reveal as its marked start. */
async function challengeCode(element: SpamSweeper): Promise<string> {
  const { board, rules, moves } = readGame(await element.shareCode());
  const first = moves.find(
    ({ action, row, column }) => action === 'reveal' && board[row][column] === '.',
  );
  if (!board.some((cells) => /[+_]/.test(cells))) {
    if (!first) throw new Error('Open a cell first: your friend will start from the same one.');
    const cells = board[first.row];
    board[first.row] = `${cells.slice(0, first.column)}+${cells.slice(first.column + 1)}`;
  }
  return writeCode(new Game({ board, rules }));
}

async function download(element: SpamSweeper, format: string): Promise<string> {
  const [name, write] = DOWNLOADS[format];
  const { board, rules, moves } = readGame(await element.shareCode());
  const game = new Game({ board, rules });
  for (const move of moves) game.play(move);
  const href = URL.createObjectURL(new Blob([write(game) as BlobPart]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return `Saved as ${name}.`;
}

function acceptChallenge(element: SpamSweeper): void {
  if (!location.hash.startsWith(PREFIX)) return;
  void noting('caption', async () => {
    const { board, rules } = readGame(location.hash.slice(PREFIX.length));
    choose(element, { board: board.join('/'), rules: rules === 'classic' ? rules : '' });
    // The settings now hold the board; the link must not bring it back over a later game.
    history.replaceState(null, '', location.pathname + location.search);
    return 'A friend challenges you to this board.';
  });
}

export function connectSharing(element: SpamSweeper): void {
  byId('challenge').addEventListener('click', () =>
    noting('share-note', async () => {
      const { href } = new URL(PREFIX + (await challengeCode(element)), location.href);
      byId('link').value = href;
      return copy(href);
    }),
  );
  for (const button of byId('downloads').querySelectorAll('button')) {
    button.addEventListener('click', () =>
      noting('share-note', () => download(element, button.value)),
    );
  }
  addEventListener('hashchange', () => acceptChallenge(element));
  acceptChallenge(element);
}
