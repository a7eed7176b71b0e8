// One small game in each binary replay format, written byte by byte.
export const BOARD = ['*.......', '........', '......*.', ...Array(5).fill('........')];
const MINES = [
  [0, 0],
  [2, 6],
];
/** Code, x, y and time. The cells are 16 px. */
const EVENTS = [
  ['lc', 24, 8, 0],
  ['lr', 24, 8, 0],
  ['rc', 8, 8, 500],
  ['rr', 8, 8, 600],
  ['mc', 24, 8, 1200],
  ['mr', 24, 8, 1250],
];
export const MOVES = [
  { action: 'reveal', row: 0, column: 1, timeMs: 0 },
  { action: 'flag', row: 0, column: 0, timeMs: 500 },
  { action: 'chord', row: 0, column: 1, timeMs: 1250 },
];

const bytes = (...parts) => Uint8Array.from(parts.flat(Infinity));
const number = (length, value) =>
  Array.from({ length }, (_, n) => (value >> (8 * (length - 1 - n))) & 255);
const zeros = (length) => Array(length).fill(0);
const ascii = (text) => [...Buffer.from(text)];
const numbered = (code) => ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr'].indexOf(code) + 1;
const layout = (first) => [8, 8, 0, 2, MINES.map(([row, column]) => [column + first, row + first])];

function avf() {
  const codes = { lc: 3, lr: 5, rc: 9, rr: 145, mc: 33, mr: 65 };
  const text = ascii('[3|W8H8M2|start|end|B3T2.25]');
  const records = EVENTS.map(([code, x, y, ms]) => [
    codes[code],
    0,
    Math.floor(ms / 1000) + 1,
    x,
    (ms % 1000) / 10,
    0,
    0,
    y,
  ]);
  return bytes(
    52,
    zeros(4),
    6,
    7,
    7,
    0,
    2,
    MINES.map(([row, column]) => [row + 1, column + 1]),
    ascii('[x'),
    127,
    text.length,
    text,
    9,
    9,
    9,
    9,
    9,
    records,
    zeros(8),
    ascii('cs=1'),
  );
}

export function evf(version, mode = 0) {
  const header = [version, 0x80, version >= 3 ? 0 : [], 8, 8, 0, 2, 16, number(2, mode), 0, 3];
  const mines = [0x80, 0, 0x02, zeros(5)];
  const texts = (count) => Array(count).fill([ascii('née'), 0]);
  if (version < 4) {
    const events = EVENTS.map(([code, x, y, ms]) => [
      numbered(code),
      number(3, ms),
      number(2, x),
      number(2, y),
    ]);
    return bytes(header, zeros(3), texts(version < 2 ? 7 : 8), mines, events, 255);
  }
  const events = EVENTS.map(([code, x, y, ms], n) => {
    const [, lastX, lastY, lastMs] = EVENTS[n - 1] ?? ['', 0, 0, 0];
    // Flips of the right button stand in for its press and release.
    return [
      255,
      number(2, ms - lastMs),
      code[0] === 'r' ? 11 : numbered(code),
      0,
      number(2, x - lastX),
      number(2, y - lastY),
      [100, 0, 1, 1],
      [201, 0, 0, 0, 65, 0],
      [200, 0, zeros(10)],
    ];
  });
  return bytes(
    header,
    zeros(4 + 18),
    texts(4),
    0,
    2,
    7,
    7,
    mines,
    0,
    1,
    texts(1),
    events,
    82,
    0,
    0,
    0,
    0,
  );
}

export function rmv(version, flags = []) {
  const [left, top] = version === 1 ? [12, 56] : [0, 0];
  const sections = [
    ascii('program'),
    [0xff],
    [zeros(4), layout(0)],
    flags,
    [0, 0, 0, 3, 0, 0, 16],
  ].map((section) => [...bytes(section)]);
  sections[version === 1 ? 'unshift' : 'push'](ascii('3BV:3#'));
  const events = EVENTS.slice(1).map(([code, x, y, ms]) => [
    numbered(code),
    number(3, ms),
    0,
    number(2, x + left),
    number(2, y + top),
    13,
    0,
    0,
  ]);
  return bytes(
    ascii('*rmv'),
    0,
    version,
    zeros(version === 1 ? 4 : 6),
    sections.map(({ length }) => number(2, length)),
    zeros(6),
    sections,
    events,
    17,
    zeros(3),
  );
}

export function mvf(version, repeats = 0) {
  const held = (code, button) => +(code === `${button}c`);
  if (version === 'old') {
    const samples = EVENTS.map(([code, x, y, ms]) => [
      Math.floor(ms / 1000),
      (ms % 1000) / 10,
      held(code, 'l') + 2 * held(code, 'm') + 4 * held(code, 'r'),
      0,
      x,
      0,
      y,
      0,
    ]);
    const still = Array(repeats).fill([0, 0, 0, 0, 1, 0, 1, 0]);
    return bytes(layout(0), 0, 0, still, samples, 0, 1, 25, Array(122).fill(65));
  }
  const wide = version === '7';
  // The six numbers that the format derives from a key of 0, as digits.
  const [b, c] = [Math.sqrt(1000), Math.sqrt(1000)];
  const d = Math.sqrt(b + 1000);
  const digits = [
    Math.cos(c + 1000),
    Math.sin(Math.sqrt(b)),
    Math.cos(c),
    Math.sin(1000),
    Math.cos(d),
    Math.sin(d),
  ]
    .map((value) => Math.abs(value).toFixed(8).slice(2))
    .join('')
    .slice(0, wide ? 48 : 40);
  const order = [...'0123456789'].flatMap((digit) =>
    [...digits.matchAll(digit)].map(({ index }) => index),
  );
  const samples = EVENTS.map(([code, x, y, ms]) => {
    const fields = wide
      ? [
          [11, y + 32],
          [11, x + 32],
          [22, ms],
        ]
      : [
          [9, y],
          [9, x],
          [7, (ms % 1000) / 10],
          [10, Math.floor(ms / 1000)],
        ];
    const bits = [...'rml']
      .map((button) => held(code, button))
      .concat(
        fields.flatMap(([length, value]) => Array.from({ length }, (_, n) => (value >> n) & 1)),
      );
    const sample = zeros(order.length / 8);
    bits.forEach((bit, n) => (sample[order[n] >> 3] |= bit << (order[n] & 7)));
    return sample;
  });
  return bytes(
    0x11,
    0x4d,
    zeros(25),
    ascii(version),
    zeros(wide ? 43 + 12 : 46 + 22),
    0,
    layout(1),
    1,
    65,
    0,
    0,
    number(3, samples.length),
    samples,
    zeros(32),
  );
}

export const SAMPLES = {
  AVF: avf(),
  ...Object.fromEntries([0, 1, 2, 3, 4].map((version) => [`EVF ${version}`, evf(version)])),
  'RMV 1': rmv(1),
  'RMV 2': rmv(2),
  'MVF 0.96': mvf('old'),
  'MVF 0.97': mvf('5'),
  'MVF 2007': mvf('7'),
};
