// What the page can show, and how that stands in a link: `game=CODE` or `position=11HH/HHHH&mines=3`.
import { Game, type Level } from 'spam-sweeper/engine';
import {
  readGame,
  readPosition,
  writeCode,
  type GameInput,
  type PastedPosition,
  type RecordedGame,
} from 'spam-sweeper/formats';
import { create } from '../shared/dom.js';
import { nullIfRefused } from '../shared/refusals.js';
import { boardText, counted } from '../shared/words.js';

const LEVELS: Level[] = ['beginner', 'intermediate', 'expert'];

export type Subject =
  | { kind: 'replay' | 'board'; board: string[]; game: Game }
  | { kind: 'position'; position: PastedPosition };

function subjectOf({ board, rules, moves, assisted }: RecordedGame): Subject {
  // With every safe cell open, only the cans are left to play for.
  const hasSafeCell = /[.+w]/.test(board.join(''));
  const game = new Game({
    board,
    rules: rules ?? (hasSafeCell ? 'classic' : 'spam'),
    now: () => 0,
  });
  for (const move of moves) game.play(move);
  if (assisted) game.markAssisted();
  return { kind: moves.length > 0 ? 'replay' : 'board', board, game };
}

/** A phone shows expert on its side. */
function minesOfLevel(view: string[]): number | null {
  const [rows, columns] = [view.length, view[0].length].sort((a, b) => a - b);
  const levels = LEVELS.map((level) => new Game({ level }).state);
  return levels.find((level) => level.rows === rows && level.columns === columns)?.mines ?? null;
}

/** Reads a file's bytes or some text. It rejects with the reason why that is none of the three. */
export async function readInput(input: GameInput): Promise<Subject> {
  const link = typeof input === 'string' ? /#(position=\S+)/.exec(input) : null;
  const subject = link ? readAddress(link[1]) : nullIfRefused(() => subjectOf(readGame(input)));
  if (subject) return subject;
  try {
    const { view, mines } = readPosition(input);
    return { kind: 'position', position: { view, mines: mines ?? minesOfLevel(view) } };
  } catch (error) {
    // The element tells which of the two the input was meant to be, and refuses it as that.
    await create('spam-sweeper').load(input);
    throw error;
  }
}

export function aboutText(subject: Subject): string {
  if (subject.kind !== 'position') return boardText(subject.game.state);
  const { view } = subject.position;
  const open = view.join('').replace(/\D/g, '').length;
  return `${view.length} × ${view[0].length}, ${counted(open, 'open cell')}`;
}

export const addressOfGame = (game: Game): string => `game=${writeCode(game)}`;

export function addressOf(subject: Subject): string {
  if (subject.kind !== 'position') return addressOfGame(subject.game);
  const { view, mines } = subject.position;
  // Chats drop question marks from the end of a link.
  const cells = view.join('/').replaceAll('?', 'H');
  return `position=${cells}${mines === null ? '' : `&mines=${mines}`}`;
}

/** Null if the address names nothing. A broken one is refused. */
export function readAddress(address: string): Subject | null {
  const fields = new URLSearchParams(address);
  const code = fields.get('game') ?? fields.get('challenge');
  if (code !== null) return subjectOf(readGame(code));
  const cells = fields.get('position');
  if (cells === null) return null;
  const total = /^\d+/.exec(fields.get('mines') ?? '');
  const { view } = readPosition(cells);
  return { kind: 'position', position: { view, mines: total && Number(total[0]) } };
}

export const linkTo = (address: string): string => new URL(`#${address}`, location.href).href;
