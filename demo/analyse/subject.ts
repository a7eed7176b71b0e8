// What the page can show, and how that stands in a link: `game=CODE` or `position=…`.
import { Game, SweeperError, type Rules } from 'spam-sweeper/engine';
import {
  readGame,
  readPosition,
  writeCode,
  type GameInput,
  type RecordedGame,
} from 'spam-sweeper/formats';
import { outcomeOf } from '../shared/errors.js';
import { boardText, counted } from '../shared/words.js';
import type { ReadPicture } from './picture/types.js';
import { addressOfDraft, draftIn, type Draft } from './position/draft.js';

export type Subject =
  | { kind: 'replay' | 'board'; board: string[]; game: Game }
  /** `unread` is a line beside its text, with a number that was not understood. */
  | { kind: 'position'; position: Draft; unread?: string; picture?: ReadPicture };

function subjectOf({ board, rules, moves, assisted }: RecordedGame): Subject {
  const gameUnder = (each: Rules): Game => new Game({ board, rules: each, now: () => 0 });
  const classic = rules ? null : outcomeOf(() => gameUnder('classic'));
  // A board that is complete under classic rules still has its cans to play for.
  const game = classic instanceof Game ? classic : gameUnder(rules ?? 'spam');
  for (const move of moves) game.play(move);
  if (assisted) game.markAssisted();
  return { kind: moves.length > 0 ? 'replay' : 'board', board, game };
}

/** Reads a file's bytes or some text. It throws the reason why that is none of the three. */
export function readInput(input: GameInput): Subject {
  const link = typeof input === 'string' ? /#(position=\S+)/.exec(input) : null;
  const game = (link && readAddress(link[1])) ?? outcomeOf(() => subjectOf(readGame(input)));
  if (!(game instanceof SweeperError)) return game;
  const position = outcomeOf(() => readPosition(input, { assumeLevel: true }));
  if (!(position instanceof SweeperError))
    return { kind: 'position', position, unread: position.unread };
  // The error that is told is of the kind that the input looks like.
  throw game.subject === 'position' ? position : game;
}

export function aboutText(subject: Subject): string {
  if (subject.kind !== 'position') return boardText(subject.game.state);
  const { view } = subject.position;
  const open = view.join('').replace(/\D/g, '').length;
  return `${view.length} × ${view[0].length}, ${counted(open, 'open cell')}`;
}

export const addressOfGame = (game: Game): string => `game=${writeCode(game)}`;

export const addressOf = (subject: Subject): string =>
  subject.kind === 'position' ? addressOfDraft(subject.position) : addressOfGame(subject.game);

/** Null if the address names nothing. It throws for a broken one. */
export function readAddress(address: string): Subject | null {
  const fields = new URLSearchParams(address);
  const code = fields.get('game') ?? fields.get('challenge');
  if (code !== null) return subjectOf(readGame(code));
  const position = draftIn(fields);
  return position && { kind: 'position', position };
}

export const linkTo = (address: string): string => new URL(`#${address}`, location.href).href;
