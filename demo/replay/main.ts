import 'spam-sweeper';
import { Game, type Rules } from 'spam-sweeper/engine';
import { readGame, type GameInput, type RecordedGame } from 'spam-sweeper/formats';
import { byId, create, showNote } from '../dom.js';
import { offerDownloads } from './downloads.js';
import { Viewer } from './viewer.js';

const viewer = new Viewer();

/** A bare board has no rules of its own, and one in mid-game may suit only one set. */
function gameOf({ board, rules, moves, assisted }: RecordedGame): Game {
  const play = (chosen: Rules): Game => {
    const game = new Game({ board, rules: chosen });
    for (const move of moves) game.play(move);
    if (assisted) game.markAssisted();
    return game;
  };
  try {
    return play(rules ?? 'classic');
  } catch {
    return play('spam');
  }
}

function open(input: GameInput, name: string): void {
  let recorded: RecordedGame;
  try {
    recorded = readGame(input);
  } catch (error) {
    return showNote('note', `${name} could not be read: ${(error as Error).message}`, 'error');
  }
  const game = gameOf(recorded);
  const { rows, columns, mines, rules } = game.state;
  const isBare = recorded.moves.length === 0;
  viewer.pause();
  byId('watch').hidden = isBare;
  byId('bare').hidden = !isBare;
  byId('bare').replaceChildren();
  if (isBare)
    byId('bare').append(
      create('spam-sweeper', { board: recorded.board, rules, storageKey: 'replay' }),
    );
  else viewer.open(recorded.board, game);
  offerDownloads(game);
  if (!isBare) byId('watch').scrollIntoView();
  showNote(
    'note',
    `${name}: ${rows} × ${columns} with ${mines} mines.${isBare ? ' It has no moves, so here it is to play.' : ''}`,
  );
}

async function openFile(file: File): Promise<void> {
  // A dropped folder is a file that cannot be read.
  const bytes = await file.arrayBuffer().catch(() => null);
  if (bytes) open(bytes, file.name);
  else showNote('note', `${file.name} could not be opened.`, 'error');
}

function openTransfer(event: Event, data: DataTransfer | null): void {
  const [file, text] = [data?.files[0], data?.getData('text')];
  if (!file && !text) return;
  if (file || event.type === 'drop') event.preventDefault();
  if (file) void openFile(file);
  else open(text!, 'The text');
}

byId('file').addEventListener('change', () => {
  const file = byId('file').files?.[0];
  if (file) void openFile(file);
  // Or the same file could not be chosen again.
  byId('file').value = '';
});
byId('open').addEventListener('submit', (event) => {
  event.preventDefault();
  open(byId('pasted').value, 'The text');
});
addEventListener('paste', (event) => openTransfer(event, event.clipboardData));
for (const type of ['dragover', 'dragleave', 'drop'] as const) {
  addEventListener(type, (event) => {
    document.body.classList.toggle('dropping', type === 'dragover');
    if (type === 'dragover') event.preventDefault();
    if (type === 'drop') openTransfer(event, event.dataTransfer);
  });
}
