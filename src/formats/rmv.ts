// RMV versions 1 and 2, from Viennasweeper: a table of sizes, then those sections in order.
import { ByteReader, checkMode, EVENT_CODES } from './byte-reader.js';
import { CELL_PIXELS, ReplayMouse } from './replay-mouse.js';
import type { RecordedGame } from './types.js';

const SHORT_MOVE = 28;
/** Version 1 counts pixels from the corner of the window. */
const WINDOW_CORNER = { left: 12, top: 56 };

export const isRmv = (bytes: Uint8Array): boolean =>
  String.fromCharCode(...bytes.subarray(0, 5)) === '*rmv\0';

export function readRmv(bytes: Uint8Array): RecordedGame {
  const file = new ByteReader('RMV', bytes, 4);
  const version = file.unsigned(2);
  if (version !== 1 && version !== 2)
    throw file.fault(`has version ${version}, but only 1 and 2 are read`);
  const old = version === 1;
  // The file's own size is wrong in version 2, so it is not checked.
  file.take(old ? 4 : 6);
  const sizes = Array.from({ length: 6 }, () => file.unsigned(2));
  file.take(4 + 2);
  const sections = sizes.map((size) => new ByteReader('RMV', file.take(size)));
  const [layout, flags, properties] = sections.slice(old ? 3 : 2);

  layout.take(4);
  const [columns, rows] = layout.take(2);
  const board = layout.board(rows, columns, layout.unsigned(2), () => layout.cell());
  const [marks, , mode = 0, , , , ownPixels] = properties.bytes;
  checkMode(mode);
  const pixels = !old && ownPixels > 0 ? ownPixels : CELL_PIXELS;
  const mouse = new ReplayMouse(board, { marks: marks > 0, pixels });
  const earlyFlags = flags.bytes.length > 0 ? flags.unsigned(2) : 0;
  for (let n = 0; n < earlyFlags; n++) mouse.placeFlag(flags.cell());
  playEvents(file, mouse, old ? WINDOW_CORNER : { left: 0, top: 0 });
  return mouse.recorded;
}

function playEvents(file: ByteReader, mouse: ReplayMouse, corner: typeof WINDOW_CORNER): void {
  let first = true;
  while (!mouse.over) {
    const code = file.unsigned();
    if (code >= 15 && code <= 17) break;
    if (code === 0) file.take(4);
    else if (code === 8 || code > SHORT_MOVE) throw file.fault(`has an unknown event, ${code}`);
    // A cell's look, or a short move. Presses and releases have their own time and place.
    else if (code > 8) file.take(2);
    else {
      const timeMs = file.unsigned(3);
      file.take(1);
      const x = file.signed16() - corner.left;
      const y = file.signed16() - corner.top;
      // The recording starts with the release of the first click.
      if (first && EVENT_CODES[code] === 'lr') mouse.handle('lc', x, y, timeMs);
      first &&= EVENT_CODES[code] === 'mv';
      mouse.handle(EVENT_CODES[code], x, y, timeMs);
    }
  }
}
