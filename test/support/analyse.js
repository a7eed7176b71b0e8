// The site's Analyse page.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './project.js';

const folder = scratchFolder();

export const cell = (row, column) =>
  `tbody tr:nth-of-type(${row + 1}) > td:nth-of-type(${column + 1})`;

/** The position, as the address has it. */
export const drawn = (page) => page.evaluate(() => location.hash.slice('#position='.length));

/** From outside the window, in Chromium. */
export async function dropFiles(page, files, { x, y } = { x: 5, y: 5 }) {
  const session = await page.createCDPSession();
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', { type, x, y, data });
  }
}

/** `address` is a data URL. */
export async function choosePicture(page, name, address) {
  writeFileSync(join(folder, name), Buffer.from(address.split(',')[1], 'base64'));
  await (await page.$('#file')).uploadFile(join(folder, name));
}
