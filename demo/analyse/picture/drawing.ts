// A picture with marks on it, as SVG in the picture's own pixels.
import { html, type TemplateResult } from 'lit';
import type { PictureGrid } from 'spam-sweeper/picture';
import type { Decoded } from './types.js';

export type Box = Omit<PictureGrid, 'rows' | 'columns'>;

/** Only one picture shows at a time, or two while a new one is framed. */
const MOST_ADDRESSES = 2;
const addresses = new Map<ArrayBuffer, string>();

function addressOf(bytes: ArrayBuffer): string {
  const address = addresses.get(bytes) ?? URL.createObjectURL(new Blob([bytes]));
  addresses.delete(bytes);
  addresses.set(bytes, address);
  for (const [oldBytes, oldAddress] of [...addresses].slice(0, -MOST_ADDRESSES)) {
    URL.revokeObjectURL(oldAddress);
    addresses.delete(oldBytes);
  }
  return address;
}

/** Shows `part` of the picture. */
export function drawingTemplate(
  { bytes, width, height }: Decoded,
  part: Box,
  marks: unknown,
): TemplateResult {
  return html`<svg
    class="drawing"
    aria-hidden="true"
    viewBox="${part.left} ${part.top} ${part.width} ${part.height}"
  >
    <rect class="paper" width=${width} height=${height}></rect>
    <image
      href=${addressOf(bytes)}
      width=${width}
      height=${height}
      preserveAspectRatio="none"
    ></image>
    ${marks}
  </svg>`;
}

/** The `d` of a path with all the grid's lines. */
export function linesOf({ left, top, width, height, rows, columns }: PictureGrid): string {
  const level = Array.from(
    { length: rows + 1 },
    (_, n) => `M${left} ${top + (n * height) / rows}h${width}`,
  );
  const upright = Array.from(
    { length: columns + 1 },
    (_, n) => `M${left + (n * width) / columns} ${top}v${height}`,
  );
  return [...level, ...upright].join('');
}

export const wholeOf = ({ width, height }: Decoded): Box => ({ left: 0, top: 0, width, height });

export const withMargin = ({ left, top, width, height }: Box, margin: number): Box => ({
  left: left - margin,
  top: top - margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
});
