/** Everything that loads on demand. Each row is a folder beside this file. */
export const FEATURES = {
  coach: () => import('./coach/index.js'),
  deal: () => import('./deal/index.js'),
  files: () => import('./files/index.js'),
  odds: () => import('./odds/index.js'),
};
