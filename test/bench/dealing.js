import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { generateNoGuess } from 'spam-sweeper/solver';
import { row } from './report.js';

const TATHAM = process.env.SGT_MINES ?? '/usr/games/sgt-mines';
const BOARDS = [
  { rows: 12, columns: 12, mines: 20, count: 4000 },
  { rows: 16, columns: 30, mines: 99, count: 1000 },
  { rows: 16, columns: 30, mines: 170, count: 100 },
  { rows: 100, columns: 100, mines: 2000, count: 30 },
];

function tathamMs({ rows, columns, mines, count }) {
  const args = ['--generate', `${count}`, '--time-generation', `${columns}x${rows}n${mines}#1`];
  const seconds = execFileSync(TATHAM, args, { encoding: 'utf8' }).match(/[\d.]+$/gm);
  return (1000 * seconds.reduce((sum, value) => sum + Number(value), 0)) / count;
}

function oursMs({ count, ...board }, round) {
  const before = process.cpuUsage();
  for (let n = 0; n < count; n++) {
    const start = { row: (n * 7) % board.rows, column: (n * 11) % board.columns };
    generateNoGuess({ ...board, start, seed: `${round}-${n}` });
  }
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / count;
}

export function dealing() {
  if (!existsSync(TATHAM)) {
    throw new Error(
      `${TATHAM} is missing. Run "sudo apt-get install sgt-puzzles", or set SGT_MINES.`,
    );
  }
  console.log('Dealing no-guess boards, mean CPU time');
  for (const board of BOARDS) {
    oursMs(board, 'warm');
    const name = `${board.columns}×${board.rows}/${board.mines}`;
    row(name, oursMs(board, 'timed'), "Tatham's Mines", tathamMs(board));
  }
}
