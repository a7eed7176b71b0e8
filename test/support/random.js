/** The same numbers from 0 to 1 on every run. */
export const randomFrom = (seed) => () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
