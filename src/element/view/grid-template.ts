import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Game } from '../../engine/game.js';
import type { Overlay } from '../coach/types.js';
import type { BoardInput } from '../input/board-input.js';
import { isOver } from '../../engine/status.js';
import type { SweeperState } from '../types.js';
import { nameOfSymbol, type Words } from '../words/words.js';
import type { BoardWindow } from './board-window.js';
import { ICONS } from './icons.js';

export interface GridView {
  game: Game;
  state: SweeperState;
  words: Words;
  window: BoardWindow;
  input: BoardInput;
  marks: Overlay | null;
  odds: Overlay | null;
}

/** How a character of view text is drawn; `+` is the start cell. */
function faceOf(words: Words, symbol: string): [part: string, content: unknown] {
  const spam = words.rules === 'spam';
  switch (symbol) {
    case '?':
      return ['hidden', nothing];
    case '+':
      return ['hidden cell-start', ICONS.start];
    case '0':
      return ['open', nothing];
    case 'F':
      return ['flag', ICONS.flag];
    case 'S':
      return ['defused', words.say('defusedLetter')];
    case '*':
      return ['mine', spam ? ICONS.can : ICONS.mine];
    case 'X':
      return ['exploded', spam ? ICONS.burstCan : ICONS.burstMine];
    case 'W':
      return ['wrong', ICONS.wrong];
    default:
      return [`open cell-${symbol}`, symbol];
  }
}

/** Holds the place of the rows or columns that are not drawn before this one. */
function gapBefore(drawn: number[], at: number, side: 'top' | 'left'): string | typeof nothing {
  const skipped = drawn[at] - (at > 0 ? drawn[at - 1] + 1 : 0);
  return skipped ? `margin-${side}:${2 * skipped}em` : nothing;
}

const itself = (n: number): number => n;

function cellTemplate(
  { state, words, marks, odds }: GridView,
  row: number,
  column: number,
  symbol: string,
  isCursor: boolean,
  pressed: boolean,
  gap: unknown,
): TemplateResult {
  let [part, content] = faceOf(words, symbol);
  let name = state.paused ? words.say('paused') : nameOfSymbol(words, symbol);
  for (const mark of [odds?.(row, column), marks?.(row, column)]) {
    if (!mark) continue;
    part += ` ${mark.part}`;
    name = mark.name(name)(words);
    // A flag stays in sight, since the advice is about it.
    if (symbol !== 'F') content = mark.content(words) ?? content;
  }
  if (pressed && part.startsWith('hidden')) part += ' cell-pressed';
  // No white space inside: it would be a text node in every cell.
  // prettier-ignore
  return html`<div
    role="gridcell"
    part=${`cell cell-${part}`}
    aria-colindex=${column + 1}
    aria-label=${words.say('cell', { state: name, row: row + 1, column: column + 1 })}
    tabindex=${isCursor ? 0 : -1}
    .style=${gap}
  >${content}</div>`;
}

/** The guards make a move redraw only the cells that it changes. */
function rowsTemplate(view: GridView): unknown {
  const { game, state, words, window, input, marks, odds } = view;
  const { cursor, drawnRows, drawnColumns } = window;
  const { paused, start, status } = state;
  const press = paused || isOver(status) ? null : input.press;
  const reach = press?.wide ? 1 : 0;
  const columnsKey = drawnColumns.join();
  const everywhere = [words, paused, marks, odds];

  return repeat(drawnRows, itself, (row, rowAt) => {
    const symbols = paused ? '' : game.symbols(row, drawnColumns);
    const startColumn = !paused && row === start?.row && start.column;
    const cursorColumn = row === cursor.row && cursor.column;
    const pressHere = press && Math.abs(row - press.cell.row) <= reach ? press : null;
    const rowGap = gapBefore(drawnRows, rowAt, 'top');
    const cell = (column: number, at: number): unknown => {
      const seen = symbols[at] ?? '?';
      const look = [
        seen === '?' && column === startColumn ? '+' : seen,
        column === cursorColumn,
        !!pressHere && Math.abs(column - pressHere.cell.column) <= reach,
        gapBefore(drawnColumns, at, 'left'),
      ] as const;
      return guard([...look, ...everywhere], () => cellTemplate(view, row, column, ...look));
    };
    return guard(
      [symbols, columnsKey, startColumn, cursorColumn, pressHere, rowGap, ...everywhere],
      () => {
        const cells = repeat(drawnColumns, itself, cell);
        return html`<div role="row" aria-rowindex=${row + 1} .style=${rowGap}>${cells}</div>`;
      },
    );
  });
}

export function gridTemplate(view: GridView): TemplateResult {
  const { state, words, window, input } = view;
  return html`<div
    part="board"
    role="grid"
    tabindex="-1"
    aria-label=${words.say('board', { rows: state.rows, columns: state.columns })}
    aria-describedby="keys"
    aria-rowcount=${state.rows}
    aria-colcount=${state.columns}
    aria-busy=${state.dealing}
    @scroll=${window.measure}
    @pointerdown=${input}
    @pointermove=${input}
    @pointerup=${input}
    @pointercancel=${input}
    @lostpointercapture=${input}
    @mousedown=${input}
    @click=${input}
    @contextmenu=${input}
    @keydown=${input}
    @focusin=${input}
    @focusout=${input}
  >
    <div role="rowgroup">
      ${rowsTemplate(view)}
      <div class="cue" aria-hidden="true"></div>
    </div>
  </div>`;
}
