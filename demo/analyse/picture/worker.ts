// Decodes a picture and reads it, off the page's thread.
import { readPicture, SweeperError, type PictureGrid } from 'spam-sweeper/picture';
import { outcomeOf } from '../../shared/errors.js';
import { serve } from '../workers/serve.js';
import { cutSidesOf } from './cut-sides.js';
import type { Decoded, ReadPicture } from './types.js';

/** A phone gives no larger canvas, so a larger picture is scaled down. */
const MOST_PIXELS = 16_000_000;

function pixelsOf(bitmap: ImageBitmap): ImageData {
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const context = new OffscreenCanvas(width, height).getContext(
    '2d',
  ) as OffscreenCanvasRenderingContext2D;
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  context.drawImage(bitmap, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

/** Null if the browser cannot decode the file. With no `grid`, there is no reading if no board is found. */
async function read({
  bytes,
  grid,
}: {
  bytes: ArrayBuffer;
  grid?: PictureGrid;
}): Promise<Decoded | ReadPicture | null> {
  const bitmap = await createImageBitmap(new Blob([bytes])).catch(() => null);
  if (!bitmap) return null;
  const image = pixelsOf(bitmap);
  bitmap.close();
  const decoded = { bytes, width: image.width, height: image.height };
  const reading = grid ? readPicture(image, { grid }) : outcomeOf(() => readPicture(image));
  return reading instanceof SweeperError
    ? decoded
    : { ...decoded, reading, cut: cutSidesOf(image, reading) };
}

const TASKS = { read };

export type PictureTasks = typeof TASKS;

serve(TASKS);
