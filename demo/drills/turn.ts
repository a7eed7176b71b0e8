// The same position, turned or mirrored, so that it must be solved and not just remembered.

const mirrored = (board: string[]): string[] =>
  board.map((row) => row.split('').reverse().join(''));

const turned = (board: string[]): string[] =>
  mirrored(board[0].split('').map((_, column) => board.map((row) => row[column]).join('')));

/** One that looks different, unless all look the same. `random` is from 0 up to 1. */
export function anotherWayRound(board: string[], random: number): string[] {
  const turns = [board];
  while (turns.length < 4) turns.push(turned(turns[turns.length - 1]));
  const others = [...turns, ...turns.map(mirrored)].filter((each) => each.join() !== board.join());
  return others.at(Math.floor(random * others.length)) ?? board;
}
