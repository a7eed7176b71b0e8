/** Everything that loads on demand. Each row is a folder beside this file. */
export const FEATURES = {
  autosave: () => import('./autosave/index.js'),
  keys: () => import('./keys/index.js'),
  coach: () => import('./coach/index.js'),
  deal: () => import('./deal/index.js'),
  files: () => import('./files/index.js'),
  hard: () => import('./hard/index.js'),
  highlight: () => import('./highlight/index.js'),
  practice: () => import('./practice/index.js'),
  review: () => import('./review/index.js'),
  daily: () => import('./daily/index.js'),
  edges: () => import('./edges/index.js'),
  fit: () => import('./fit/index.js'),
  menu: () => import('./menu/index.js'),
  records: () => import('./records/index.js'),
  share: () => import('./share/index.js'),
  odds: () => import('./odds/index.js'),
};
