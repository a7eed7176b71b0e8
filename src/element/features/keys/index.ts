// The keys that tell about the board: A, J, T and ?.
import { isSameCell } from '../../../engine/moves.js';
import type { GameReader } from '../../../engine/reader.js';
import { DEFUSED, FLAG, HIDDEN } from '../../../engine/symbols.js';
import type { Cell } from '../../../engine/types.js';
import type { InfoKey } from '../../input/keys.js';
import type { FeatureHost } from '../../shared/host.js';
import { keyList, phrase } from '../../shared/keys/key-list.js';
import { listed } from '../../shared/listed.js';
import { DIRECTIONS, symbolAt } from '../../shared/neighbours.js';
import { clockFace } from '../../text/clock-face.js';
import { withFullStop } from '../../text/full-stop.js';
import { nameOfCell, nameOfSymbol, phrase as corePhrase } from '../../text/phrases.js';
import type { Text } from '../../text/translator.js';
import { shownGame } from '../../view/card-view.js';
import { hasEnded } from '../../view/control.js';
import { showsSpeed } from '../../view/messages.js';
import { isReviewing } from '../../view/modals.js';

type Direction = keyof typeof DIRECTIONS;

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

const directionsText = (directions: Direction[]): Text =>
  listed(directions.map((name) => phrase(name)));

function needsText(count: number): Text {
  if (count > 0) return phrase('aroundNeeds', { count });
  return phrase(count < 0 ? 'aroundTooMany' : 'aroundDone', { count });
}

export function create(host: FeatureHost): Record<InfoKey, () => unknown> {
  const { store, cursor, announcer, element, show } = host;

  /** A pause hides the clues from the ear too. */
  const unlessPaused = (tell: () => unknown) => (): unknown => {
    if (!shownGame(host).state.paused) return tell();
    announcer.say(corePhrase('paused'));
    return undefined;
  };

  function around(): void {
    const game = shownGame(host);
    const { cell } = cursor;
    const holding = (...symbols: string[]): Direction[] =>
      (Object.keys(DIRECTIONS) as Direction[]).filter((name) => {
        const [row, column] = DIRECTIONS[name];
        const next = cursor.stepFrom(cell, { row, column });
        return symbols.includes(symbolAt(game, next.row, next.column));
      });
    const symbol = symbolAt(game, cell.row, cell.column);
    const hidden = holding(HIDDEN);
    const flagged = holding(FLAG, DEFUSED);
    announcer.say(
      withFullStop(nameOfCell(nameOfSymbol(symbol), cell)),
      Number(symbol) > 0 && needsText(Number(symbol) - flagged.length),
      hidden.length > 0
        ? phrase('aroundHidden', { directions: directionsText(hidden) })
        : phrase('aroundNoneHidden'),
      flagged.length > 0 && phrase('aroundFlagged', { directions: directionsText(flagged) }),
    );
  }

  async function jump(by: 1 | -1): Promise<void> {
    const cell = findNumber(shownGame(host), cursor.cell, by);
    if (!cell) {
      announcer.say(phrase('noJump'));
      return;
    }
    // The focus would not move, so nothing else would be spoken.
    if (isSameCell(cell, cursor.cell)) around();
    cursor.walkTo(cell);
    await element.updateComplete;
  }

  return {
    around: unlessPaused(around),
    next: unlessPaused(() => jump(1)),
    previous: unlessPaused(() => jump(-1)),
    totals() {
      const { mines, flags, elapsedMs } = shownGame(host).state;
      announcer.say(
        phrase('totals', {
          counter: corePhrase('counter', { count: mines - flags }),
          time: clockFace(elapsedMs),
        }),
      );
    },
    help() {
      const { session } = store;
      // Without the menu, this is the only help that there is.
      const showsBbbv = hasEnded(session) && showsSpeed(session);
      const message = {
        title: phrase('keysTitle'),
        detail: [...keyList(session.page), showsBbbv && phrase('helpBbbv')],
        whole: true,
      };
      // The summary would hide it.
      if (!isReviewing(host)) host.modals.at(-1)?.close();
      show({ message: () => message }, store.positionSignal);
    },
  };
}
