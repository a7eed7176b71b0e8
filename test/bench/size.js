import { readFileSync } from 'node:fs';
import { bundleSizes, gzipped, pictureCode } from '../support/first-load.js';

export async function size() {
  const { firstLoad, features } = await bundleSizes();
  const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;
  const file = (path) => kB(gzipped(readFileSync(path)));
  console.log('Size, gzipped');
  console.log(`  First load ${kB(firstLoad)}`);
  for (const [name, bytes] of Object.entries(features)) console.log(`  ${name} adds ${kB(bytes)}`);
  console.log(`  First load from dist/browser ${file('dist/browser/spam-sweeper.js')}`);
  console.log(`  reserve.css ${file('dist/reserve.css')}`);
  console.log(`  spam-sweeper/picture ${kB(gzipped(await pictureCode()))}`);
  console.log(`  One-file build ${file('dist/spam-sweeper.js')}`);
  console.log(
    `  minesweeper-for-web ${file('node_modules/minesweeper-for-web/dist/custom-element.js')}`,
  );
}
