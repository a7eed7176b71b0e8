// The rules written as plainly as possible, with sets and recursion, to hold the engine against.

export function neighbours(rows, row, column) {
  return [-1, 0, 1]
    .flatMap((down) => [-1, 0, 1].map((across) => [row + down, column + across]))
    .filter(([r, c]) => (r !== row || c !== column) && rows[r]?.[c] !== undefined);
}

export const minesAround = (board, row, column) =>
  neighbours(board, row, column).filter(([r, c]) => board[r][c] === '*').length;

export const cellsOf = (rows) =>
  rows.flatMap((text, row) => [...text].map((_, column) => [row, column]));

export class Model {
  status = 'ready';
  open = new Set();
  flags = new Set();
  fatal = new Set();

  constructor(board, rules) {
    this.board = board;
    this.spam = rules === 'spam';
    this.mines = cellsOf(board).filter((cell) => this.isMine(cell));
    this.safe = cellsOf(board).filter((cell) => !this.isMine(cell));
  }

  isMine([row, column]) {
    return this.board[row][column] === '*';
  }

  play({ action, row, column }) {
    if (this.status === 'won' || this.status === 'lost') return false;
    const before = this.view().join();
    this[action]([row, column]);
    if (this.fatal.size > 0) this.status = 'lost';
    if (this.view().join() === before) return false;
    if (this.status === 'lost') return true;
    if (this.spam || action !== 'flag') this.status = 'playing';
    const allFlagged = this.mines.every((cell) => this.flags.has(`${cell}`));
    const allOpen = this.safe.every((cell) => this.open.has(`${cell}`));
    if (this.spam || this.safe.length === 0 ? allFlagged : allOpen) {
      this.status = 'won';
      this.open = new Set(this.safe.map(String));
      this.flags = new Set(this.mines.map(String));
    }
    return true;
  }

  reveal(cell) {
    if (this.open.has(`${cell}`) || this.flags.has(`${cell}`)) return;
    if (this.isMine(cell)) return void this.fatal.add(`${cell}`);
    this.open.add(`${cell}`);
    if (minesAround(this.board, ...cell) > 0) return;
    for (const next of neighbours(this.board, ...cell)) this.reveal(next);
  }

  flag(cell) {
    if (this.open.has(`${cell}`)) return;
    if (this.spam) (this.isMine(cell) ? this.flags : this.fatal).add(`${cell}`);
    else if (!this.flags.delete(`${cell}`)) this.flags.add(`${cell}`);
  }

  chord(cell) {
    const around = neighbours(this.board, ...cell);
    const flagged = around.filter((next) => this.flags.has(`${next}`)).length;
    if (!this.open.has(`${cell}`) || flagged !== minesAround(this.board, ...cell)) return;
    for (const next of around) this.reveal(next);
  }

  symbol(cell) {
    const lost = this.status === 'lost';
    if (this.open.has(`${cell}`)) return `${minesAround(this.board, ...cell)}`;
    if (this.fatal.has(`${cell}`)) return this.isMine(cell) ? 'X' : 'W';
    if (this.flags.has(`${cell}`)) return lost && !this.isMine(cell) ? 'W' : this.spam ? 'S' : 'F';
    return lost && this.isMine(cell) ? '*' : '?';
  }

  view() {
    return this.board.map((text, row) =>
      [...text].map((_, column) => this.symbol([row, column])).join(''),
    );
  }
}
