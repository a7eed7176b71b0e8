import { cellsOf, neighbours } from '../engine/model.js';

/** Every layout that fits, as sets of "row,column". Null `mines` leaves out the total. */
export function layoutsFitting(
  view,
  mines,
  clues = cellsOf(view).filter(([r, c]) => /\d/.test(view[r][c])),
) {
  const hidden = cellsOf(view)
    .filter(([r, c]) => '?F'.includes(view[r][c]))
    .map(String);
  const defused = cellsOf(view)
    .filter(([r, c]) => view[r][c] === 'S')
    .map(String);
  const rules = clues.map(([r, c]) => [Number(view[r][c]), neighbours(view, r, c).map(String)]);
  const layouts = [];
  for (let bits = 0; bits < 2 ** hidden.length; bits++) {
    const layout = new Set([...defused, ...hidden.filter((_, n) => (bits >> n) & 1)]);
    if (mines !== null && layout.size !== mines) continue;
    if (
      rules.every(([count, around]) => around.filter((cell) => layout.has(cell)).length === count)
    ) {
      layouts.push(layout);
    }
  }
  return layouts;
}

export const riskIn = (layouts, cell) =>
  layouts.filter((layout) => layout.has(`${cell}`)).length / layouts.length;
