import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { GameReader } from '../../engine/reader.js';
import { isOver } from '../../engine/status.js';
import { DEFUSED, EMPTY, EXPLODED, FLAG, HIDDEN, MINE, WRONG } from '../../engine/symbols.js';
import type { SweeperState } from '../store/types.js';
import { nameOfCell, nameOfSymbol, phrase, START_SYMBOL } from '../text/phrases.js';
import type { Translator } from '../text/translator.js';
import type { BoardWindow } from './board-window.js';
import type { Press } from './cells.js';
import { ICONS } from './icons.js';
import type { Overlay } from './layers.js';

export interface GridView {
  game: GameReader;
  state: SweeperState;
  translator: Translator;
  window: BoardWindow;
  press: Press | null;
  readOnly: boolean;
  overlays: Overlay[];
}

/** Hidden from screen readers, since Orca would read it in place of the cell's name. */
const glyph = (text: string): TemplateResult => html`<span aria-hidden="true">${text}</span>`;

function faceOf(translator: Translator, symbol: string): [part: string, content: unknown] {
  const spam = translator.rules === 'spam';
  switch (symbol) {
    case HIDDEN:
      return ['hidden', nothing];
    case START_SYMBOL:
      return ['hidden cell-start', ICONS.start];
    case EMPTY:
      return ['open', nothing];
    case FLAG:
      return ['flag', ICONS.flag];
    case DEFUSED:
      return ['defused', glyph(phrase('defusedLetter')(translator))];
    case MINE:
      return ['mine', spam ? ICONS.can : ICONS.mine];
    case EXPLODED:
      return ['exploded', spam ? ICONS.burstCan : ICONS.burstMine];
    case WRONG:
      return ['wrong', ICONS.wrong];
    default:
      return [`open cell-${symbol}`, glyph(symbol)];
  }
}

/** Holds the place of the rows or columns that are not drawn before this one. */
function gapBefore(drawn: number[], at: number, side: 'top' | 'left'): string | typeof nothing {
  const skipped = drawn[at] - (at > 0 ? drawn[at - 1] + 1 : 0);
  return skipped ? `margin-${side}:${2 * skipped}em` : nothing;
}

const itself = (n: number): number => n;

function cellTemplate(
  { state, translator, overlays }: GridView,
  row: number,
  column: number,
  symbol: string,
  isCursor: boolean,
  pressed: boolean,
  gap: unknown,
): TemplateResult {
  let [part, content] = faceOf(translator, symbol);
  let name = state.paused ? phrase('paused') : nameOfSymbol(symbol);
  for (const overlay of overlays) {
    const mark = overlay(row, column);
    if (!mark) continue;
    part += ` ${mark.part}`;
    name = mark.name(name);
    content = mark.content?.(content, symbol, translator) ?? content;
  }
  if (pressed && part.startsWith('hidden')) part += ' cell-pressed';
  const label = nameOfCell(name, { row, column })(translator);
  // No white space inside: it would be a text node in every cell.
  // prettier-ignore
  return html`<div role="gridcell" part="cell cell-${part}" aria-colindex=${column + 1} aria-label=${label} tabindex=${isCursor ? 0 : -1} .style=${gap}>${content}</div>`;
}

/** The guards make a move redraw only the cells that it changes. */
function rowsTemplate(view: GridView): unknown {
  const { game, state, translator, window, overlays } = view;
  const { cursor, drawnRows, drawnColumns } = window;
  const { paused, status } = state;
  const start = game.awaitedStart;
  const press = paused || view.readOnly || isOver(status) ? null : view.press;
  const reach = press?.wide ? 1 : 0;
  const columnsKey = drawnColumns.join();
  const everywhere = [translator, paused, overlays];

  return repeat(drawnRows, itself, (row, rowAt) => {
    const symbols = paused ? '' : game.symbols(row, drawnColumns);
    const startColumn = !paused && row === start?.row && start.column;
    const cursorColumn = row === cursor.row && cursor.column;
    const pressHere = press && Math.abs(row - press.cell.row) <= reach ? press : null;
    const rowGap = gapBefore(drawnRows, rowAt, 'top');
    const cell = (column: number, at: number): unknown => {
      const seen = symbols[at] ?? HIDDEN;
      const look = [
        seen === HIDDEN && column === startColumn ? START_SYMBOL : seen,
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
  const { state, translator, window } = view;
  return html`<div
    part="board"
    role="grid"
    tabindex="-1"
    aria-label=${phrase('board', { rows: state.rows, columns: state.columns })(translator)}
    translate="no"
    aria-rowcount=${state.rows}
    aria-colcount=${state.columns}
    aria-readonly=${view.readOnly || nothing}
    aria-busy=${state.dealing}
    @scroll=${window.measure}
  >
    <div role="rowgroup">
      ${rowsTemplate(view)}
      <div class="cue" aria-hidden="true"></div>
    </div>
  </div>`;
}
