// What a kind of board is called, for a player.
import { LEVELS, type Settings } from '../../../engine/settings.js';
import type { Difficulty, FirstClick, Level, Rules } from '../../../engine/types.js';
import type { BoardSettings } from '../../store/setup.js';
import { phrasesOf, Translator, type Text } from '../../text/translator.js';
import type { Sentences } from '../../view/layers.js';
import { LEVELS_ENGLISH } from './english.js';

export const levelPhrase = phrasesOf(LEVELS_ENGLISH);

/** In one word each. */
export const GRADE_NAMES: Record<Difficulty, Text> = {
  easy: levelPhrase('logicEasy'),
  medium: levelPhrase('logicMedium'),
  hard: levelPhrase('logicHard'),
};

export type Logic = 'random' | 'forgiving' | 'noGuess' | Difficulty;
export type BoardSize = Pick<Settings, 'rows' | 'columns' | 'mines'>;

export interface BoardKind extends BoardSize {
  rules: Rules;
  firstClick: FirstClick;
  logic: Logic;
  /** `set` is one seed or fixed board. */
  source: 'random' | 'set' | 'daily';
  /** It is a fixed board. */
  isFixed: boolean;
}

export function logicOf({ difficulty, noGuess, forgiving }: BoardSettings): Logic {
  if (forgiving) return 'forgiving';
  return difficulty ?? (noGuess ? 'noGuess' : 'random');
}

export function kindOfBoard(settings: BoardSettings, day: string | null): BoardKind {
  const { rules, rows, columns, mines, firstClick, seed, board } = settings;
  const source = seed !== null || board !== null ? 'set' : 'random';
  const origin = { source: day ? 'daily' : source, isFixed: board !== null } as const;
  return { rules, rows, columns, mines, firstClick, logic: logicOf(settings), ...origin };
}

const TALLY_NAME =
  /^(daily )?(spam|classic) (\d+)x(\d+)\/(\d+) (\w+)(?: (forgiving|no-guess|easy|medium|hard))?( seed | board |$)/;

/** Stored results have only the name that they were added up under. Null for an unknown one. */
export function kindOfTally(name: string): BoardKind | null {
  const match = TALLY_NAME.exec(name);
  if (!match) return null;
  const [, daily, rules, rows, columns, mines, firstClick, logic = 'random', puzzle] = match;
  const source = puzzle ? 'set' : 'random';
  return {
    rules: rules as Rules,
    rows: Number(rows),
    columns: Number(columns),
    mines: Number(mines),
    firstClick: firstClick as FirstClick,
    logic: logic === 'no-guess' ? 'noGuess' : (logic as Logic),
    source: daily ? 'daily' : source,
    isFixed: puzzle === ' board ',
  };
}

export const isSameSize = (a: BoardSize, b: BoardSize): boolean =>
  a.rows === b.rows && a.columns === b.columns && a.mines === b.mines;

export const levelOf = (size: BoardSize): Level | undefined =>
  (Object.keys(LEVELS) as Level[]).find((level) => isSameSize(LEVELS[level], size));

/** In the words of these rules, whichever are being played. */
export function underRules(rules: Rules, text: Text): Text {
  const worded: Text = ({ sources }) => text(new Translator(sources, rules));
  worded.phrase = text.phrase;
  return worded;
}

export const sizeText = ({ rows, columns, mines }: BoardSize): Text =>
  levelPhrase('shareBoard', { rows, columns, count: mines });

/** Its name comes first, and then what else tells it from other kinds. */
export function describeKind(kind: BoardKind): [name: Text, ...details: Sentences] {
  const { rules, logic, source } = kind;
  const size = underRules(rules, sizeText(kind));
  const details = [
    underRules(rules, levelPhrase('rulesName')),
    logic !== 'random' && levelPhrase(logic),
  ];
  if (source === 'daily') return [levelPhrase('dailyPuzzle'), size, ...details];
  if (source === 'set') return [levelPhrase('setPuzzle'), size, ...details];
  const level = levelOf(kind);
  return [level ? levelPhrase(level) : size, ...details];
}
