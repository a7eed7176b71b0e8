// The kinds of drill, from the easiest up. Their names are in links and in what is stored.

/** `rating` is that of a player who solves half of them. */
export const KINDS = {
  'one-number': { title: 'One number', rating: 550 },
  '1-1': { title: 'The 1-1 pattern', rating: 750 },
  '1-2': { title: 'The 1-2 pattern', rating: 875 },
  '1-2-1': { title: 'The 1-2-1 pattern', rating: 975 },
  '1-2-2-1': { title: 'The 1-2-2-1 pattern', rating: 1075 },
  hidden: { title: 'A hidden pattern', rating: 1225 },
  chain: { title: 'A chain of numbers', rating: 1400 },
  count: { title: 'Counting the total', rating: 1525 },
  guess: { title: 'The best guess', rating: 1650 },
};

export type Kind = keyof typeof KINDS;

export const ALL_KINDS = Object.keys(KINDS) as Kind[];

export const isKind = (name: unknown): name is Kind => ALL_KINDS.some((kind) => kind === name);
