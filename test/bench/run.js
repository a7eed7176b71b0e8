// Runs every benchmark, or those named: `npm run bench -- drawing dealing`.
import { cpus } from 'node:os';
import { dealing } from './dealing.js';
import { blocking, drawing } from './drawing.js';
import { drills } from './drills.js';
import { engine } from './engine.js';
import { opening } from './opening.js';
import { pictures } from './pictures.js';
import { size } from './size.js';
import { start } from './start.js';
import { winRate } from './win-rate.js';

const BENCHMARKS = {
  engine,
  size,
  start,
  drawing,
  blocking,
  opening,
  dealing,
  pictures,
  drills,
  'win-rate': winRate,
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !BENCHMARKS[name]);
if (unknown) throw new Error(`"${unknown}" is not one of ${Object.keys(BENCHMARKS).join(', ')}`);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of names) await BENCHMARKS[name]();
