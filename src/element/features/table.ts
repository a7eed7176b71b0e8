import type { GameReader } from '../../engine/reader.js';
import type { FeatureRow } from '../shared/host.js';
import type { GameStore } from '../store/game-store.js';
import { hasSummary } from '../store/page-settings.js';
import { phrase } from '../text/phrases.js';

export const dealerFor = ({ settings }: GameReader): 'deal' | 'hard' =>
  settings.difficulty === 'hard' ? 'hard' : 'deal';

/** The game has begun, or its day has had an attempt before. */
const wasPlayed = ({ round: { game, kind, attempt } }: GameStore): boolean =>
  game.state.status !== 'ready' || (kind === 'daily' && attempt > 1);

/** Everything that loads on demand. Each row is a folder beside this file. */
export const FEATURES = {
  autosave: {
    load: () => import('./autosave/index.js'),
    startsWhen: ({ store }) => store.page.storageKey !== null,
    warning: phrase('notSaved'),
  },
  coach: { load: () => import('./coach/index.js') },
  daily: {
    load: () => import('./daily/index.js'),
    startsWhen: ({ store }) => store.round.setup.day !== null,
    quiet: true,
  },
  // The dealers are fetched before the first click, so that it is instant.
  deal: {
    load: () => import('./deal/index.js'),
    startsWhen: ({ store: { game } }) => game.awaitsDeal && dealerFor(game) === 'deal',
    quiet: true,
  },
  hard: {
    load: () => import('./hard/index.js'),
    startsWhen: ({ store: { game } }) => game.awaitsDeal && dealerFor(game) === 'hard',
    quiet: true,
  },
  files: { load: () => import('./files/index.js') },
  fit: { load: () => import('./fit/index.js'), startsWhen: ({ store }) => store.page.fit },
  highlight: { load: () => import('./highlight/index.js') },
  keys: { load: () => import('./keys/index.js') },
  menu: { load: () => import('./menu/index.js') },
  numbers: {
    load: () => import('./numbers/index.js'),
    startsWhen: ({ store }) => store.choices.numbersFlag,
  },
  odds: { load: () => import('./odds/index.js') },
  position: { load: () => import('./position/index.js') },
  practice: {
    load: () => import('./practice/index.js'),
    startsWhen: ({ store }) => store.page.practice,
  },
  records: { load: () => import('./records/index.js') },
  retry: { load: () => import('./retry/index.js') },
  // At a loss, for its verdict, and so that a review knows of it even if it is taken back.
  review: {
    load: () => import('./review/index.js'),
    startsWhen: ({ store: { game, page } }) =>
      game.state.status === 'lost' &&
      page.controls.some((name) => ['hint', 'review'].includes(name)),
  },
  scrolling: {
    load: () => import('./scrolling/index.js'),
    startsWhen: ({ boardWindow }) => boardWindow.overflows,
    quiet: true,
  },
  // Before the end, since a browser lets a page share only just after a press. At the end of any
  // daily puzzle, it keeps what the day's text needs of the first attempt.
  share: {
    load: () => import('./share/index.js'),
    startsWhen: ({ store }) =>
      (wasPlayed(store) && store.page.controls.includes('share')) ||
      (store.round.kind === 'daily' && store.round.hasEnded),
    quiet: true,
  },
  summary: {
    load: () => import('./summary/index.js'),
    startsWhen: ({ store }) => wasPlayed(store) && hasSummary(store.page),
    quiet: true,
  },
} satisfies Record<string, FeatureRow>;
