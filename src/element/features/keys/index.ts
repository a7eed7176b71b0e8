// The keys that tell about the board: A, J, T and ?.
import type { GameReader } from '../../../engine/reader.js';
import { DEFUSED, FLAG, HIDDEN } from '../../../engine/symbols.js';
import type { Cell } from '../../../engine/types.js';
import type { InfoKey } from '../../input/keys.js';
import { phrase as corePhrase, nameOfCell, nameOfSymbol } from '../../text/phrases.js';
import type { Text } from '../../text/translator.js';
import { clockFace } from '../../view/toolbar-template.js';
import type { FeatureHost } from '../types.js';
import { keyList, phrase } from './key-list.js';

const DIRECTIONS = {
  upLeft: [-1, -1],
  up: [-1, 0],
  upRight: [-1, 1],
  left: [0, -1],
  right: [0, 1],
  downLeft: [1, -1],
  down: [1, 0],
  downRight: [1, 1],
};
type Direction = keyof typeof DIRECTIONS;

/** Empty off the board. */
const symbolAt = (game: GameReader, row: number, column: number): string =>
  row >= 0 && column >= 0 && row < game.settings.rows && column < game.settings.columns
    ? game.symbols(row, [column])
    : '';

/** The next number in reading order, or the one before, that touches a hidden cell. */
function findNumber(game: GameReader, from: Cell, by: 1 | -1): Cell | undefined {
  const { rows, columns } = game.settings;
  const count = rows * columns;
  const steps = Object.values(DIRECTIONS);
  for (let n = 1; n <= count; n++) {
    const at = (from.row * columns + from.column + n * by + count) % count;
    const [row, column] = [Math.floor(at / columns), at % columns];
    if (!(Number(symbolAt(game, row, column)) > 0)) continue;
    if (steps.some(([down, across]) => symbolAt(game, row + down, column + across) === HIDDEN))
      return { row, column };
  }
  return undefined;
}

const listOf =
  (directions: Direction[]): Text =>
  (translator) =>
    directions.map((name) => phrase(name)(translator)).join(', ');

export function create({
  store,
  window,
  announcer,
  element,
  show,
}: FeatureHost): Record<InfoKey, () => unknown> {
  /** A pause hides the clues from the ear too. */
  const unlessPaused = (tell: () => unknown) => () =>
    store.state?.paused ? announcer.say(corePhrase('paused')) : tell();

  function around(): void {
    const { game } = store;
    const { cursor } = window;
    const holding = (...symbols: string[]): Direction[] =>
      (Object.keys(DIRECTIONS) as Direction[]).filter((name) => {
        const [row, column] = DIRECTIONS[name];
        const next = window.stepFrom(cursor, { row, column });
        return symbols.includes(symbolAt(game, next.row, next.column));
      });
    const symbol = symbolAt(game, cursor.row, cursor.column);
    const [hidden, flagged] = [holding(HIDDEN), holding(FLAG, DEFUSED)];
    const count = Number(symbol) - flagged.length;
    announcer.say(
      (translator) => `${nameOfCell(nameOfSymbol(symbol), cursor)(translator)}.`,
      Number(symbol) > 0 &&
        phrase(count > 0 ? 'aroundNeeds' : count < 0 ? 'aroundTooMany' : 'aroundDone', { count }),
      hidden.length > 0
        ? phrase('aroundHidden', { directions: listOf(hidden) })
        : phrase('aroundNoneHidden'),
      flagged.length > 0 && phrase('aroundFlagged', { directions: listOf(flagged) }),
    );
  }

  function jump(by: 1 | -1): unknown {
    const cell = findNumber(store.game, window.cursor, by);
    if (!cell) return announcer.say(phrase('noJump'));
    // The focus would not move, so nothing else would be spoken.
    if (cell.row === window.cursor.row && cell.column === window.cursor.column) around();
    window.walkTo(cell);
    return element.updateComplete;
  }

  return {
    around: unlessPaused(around),
    next: unlessPaused(() => jump(1)),
    previous: unlessPaused(() => jump(-1)),
    totals() {
      const { mines, flags, elapsedMs } = store.game.state;
      announcer.say(
        phrase('totals', {
          counter: corePhrase('counter', { count: mines - flags }),
          time: clockFace(elapsedMs),
        }),
      );
    },
    help() {
      const message = {
        title: phrase('keysTitle'),
        detail: keyList(store.config.controls),
        whole: true,
      };
      show({ message: () => message }, store.positionSignal);
    },
  };
}
