// `readPicture` in a page, on pictures that the browser decodes.
import { drawBoard } from './draw-board.js';

export const READER = `<script type="module">
  import { readPicture } from '/dist/picture.js';
  window.read = async (address, { grid, part } = {}) => {
    const bitmap = await createImageBitmap(await (await fetch(address)).blob(), ...(part ?? []));
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
    context.drawImage(bitmap, 0, 0);
    const [image, began] = [context.getImageData(0, 0, bitmap.width, bitmap.height), performance.now()];
    try {
      return { ...readPicture(image, { grid }), ms: performance.now() - began };
    } catch (error) {
      return { refusal: error.code ?? error.stack };
    }
  };
</script>`;

export const read = (page, address, options) =>
  page.evaluate((...given) => window.read(...given), address, options);

export const drawAndRead = async (page, game, options) =>
  read(page, await page.evaluate(drawBoard, game), options);
