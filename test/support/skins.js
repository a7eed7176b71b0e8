// Made-up Minesweepers: a seed gives a position, a skin and a window around it.
import { Game } from 'spam-sweeper/engine';

/** Mulberry32. */
function randomFrom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
  const between = (least, most) => least + next() * (most - least);
  const whole = (least, most) => Math.floor(between(least, most + 1));
  return {
    between,
    whole,
    chance: (share) => next() < share,
    pick: (list) => list[whole(0, list.length - 1)],
  };
}

/** A game in its middle, played outwards from its first opening, with most or none of the flags set. */
export function playedGame(seed, { rows, columns, density }) {
  const random = randomFrom(seed);
  const mines = Math.round(rows * columns * density);
  const game = new Game({
    rows,
    columns,
    mines,
    rules: 'classic',
    seed: `picture-${seed}`,
    now: () => 0,
  });
  game.reveal(random.whole(1, rows - 2), random.whole(1, columns - 2));
  const layout = game.layout();
  const flagShare = random.pick([0, 0.5, 1, 1]);
  const cells = layout.flatMap((text, row) => [...text].map((_, column) => ({ row, column })));
  const isMine = ({ row, column }) => layout[row][column] === '*';
  for (let moves = random.whole(3, cells.length / 2); moves > 0; moves--) {
    const view = game.view();
    const hidden = cells.filter(({ row, column }) => view[row][column] === '?');
    if (hidden.filter((cell) => !isMine(cell)).length < cells.length / 6) break;
    const isBesideOpen = ({ row, column }) =>
      view
        .slice(Math.max(0, row - 1), row + 2)
        .some((text) => /\d/.test(text.slice(Math.max(0, column - 1), column + 2)));
    const cell = random.pick(hidden.filter(isBesideOpen));
    if (!cell) break;
    if (!isMine(cell)) game.reveal(cell.row, cell.column);
    else if (random.chance(flagShare)) game.flag(cell.row, cell.column);
  }
  return game;
}

const hsl = (hue, saturation, lightness) => ({ hue, saturation, lightness });
const USUAL_HUES = [230, 125, 0, 250, 10, 180, 280, 40];

function coloursOf(random, tile) {
  const isDark = random.chance(0.3);
  const tint = () => [random.whole(0, 359), random.pick([0, 0, 10, 35])];
  const open = hsl(...tint(), isDark ? random.between(10, 26) : random.between(72, 97));
  const away = isDark ? 1 : -1;
  const hidden = random.pick([
    hsl(random.whole(0, 359), random.between(35, 80), random.between(38, 62)),
    { ...open, lightness: open.lightness + away * random.between(10, 32) },
    tile === 'bevel' ? open : hsl(...tint(), 100 - open.lightness),
  ]);
  const hues = random.pick([USUAL_HUES, USUAL_HUES, USUAL_HUES.map(() => random.whole(0, 359))]);
  const saturation = random.pick([0, 70, 90, 100]);
  const digits = hues.map((hue) =>
    hsl(hue, saturation, isDark ? random.between(60, 85) : random.between(12, 42)),
  );
  const line = { ...open, lightness: open.lightness + away * random.between(14, 45) };
  const panel = random.pick([
    open,
    hsl(...tint(), random.between(5, 100)),
    hsl(0, 0, isDark ? 4 : 100),
  ]);
  const flag = hsl(
    random.pick([0, 0, 20, random.whole(0, 359)]),
    90,
    hidden.lightness > 50 ? 36 : 72,
  );
  return { open, hidden, digits, line, panel, flag, page: hsl(...tint(), random.between(10, 100)) };
}

/** Every machine has these three families. `pixels` is the first of them, drawn on a few large dots. */
const FONTS = ['sans-serif', 'serif', 'monospace', 'pixels'];

/** All that `drawBoard` needs. */
export function madeUpGame(seed, { fonts = FONTS, ...given } = {}) {
  const random = randomFrom(seed);
  const [rows, columns] = random.pick([
    [9, 9],
    [8, 10],
    [16, 16],
    [16, 30],
    [12, 7],
    [14, 18],
  ]);
  const density = random.pick([0.13, 0.16, 0.21, 0.3]);
  const tile = random.pick(['bevel', 'bevel', 'lines', 'gaps', 'gaps', 'chequer', 'merged']);
  const width = random.between(16, random.pick([30, 50, 1100 / Math.max(rows, columns)]));
  return {
    view: given.view ?? playedGame(seed, { rows, columns, density }).view(),
    tile,
    cell: { width, height: width * (random.chance(0.15) ? random.between(0.85, 1.2) : 1) },
    colours: coloursOf(random, tile),
    font: {
      family: random.pick(fonts),
      weight: random.pick([400, 700, 700]),
      size: random.between(0.58, 0.95),
    },
    edge: random.between(0.03, 0.14),
    rounding: random.pick([0, 0.1, 0.22]),
    flag: random.pick(['left', 'right', 'square', 'disc']),
    isShaded: random.chance(0.25),
    hasDimDigits: random.chance(0.15),
    frame: random.pick([0, 0, 0.25, 0.7]),
    margin: random.pick([0, 0.4, 1, 2.6]),
    toolbar: random.pick([0, 1.3, 2, 2.7]),
    hasSidebar: random.chance(0.35),
    type: random.pick(['image/png', 'image/png', 'image/jpeg']),
    ...given,
  };
}
