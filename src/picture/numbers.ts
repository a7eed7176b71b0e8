export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

/** The whole numbers from 0 up to `length`, without it. */
export const upTo = (length: number): number[] => Array.from({ length }, (_, n) => n);

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** The value that this share of the others lie below. */
export function quantile(values: ArrayLike<number>, share: number): number {
  return Float32Array.from(values).sort()[Math.floor(share * (values.length - 1))];
}

/** The first of the items with the lowest cost. */
export function cheapest<Item>(items: readonly Item[], costOf: (item: Item) => number): Item {
  const costs = items.map(costOf);
  return items[costs.indexOf(costs.reduce((a, b) => Math.min(a, b)))];
}

/** The root of the mean square of the differences between two lists of one length. */
export function difference(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let squares = 0;
  for (let n = 0; n < a.length; n++) squares += (a[n] - b[n]) ** 2;
  return Math.sqrt(squares / a.length);
}
