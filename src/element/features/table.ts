import type { GameReader } from '../../engine/reader.js';
import { dayOf } from '../daily/schedule.js';
import type { FeatureRow } from '../shared/host.js';
import type { GivenSettings } from '../store/page-settings.js';
import { isForgiving } from '../store/round.js';
import type { Session } from '../store/session.js';
import { phrase } from '../text/phrases.js';

export const dealerFor = ({ settings }: GameReader): 'deal' | 'hard' =>
  settings.difficulty === 'hard' ? 'hard' : 'deal';

export const checksMoves = ({ page, round }: Session): boolean =>
  page.practice || isForgiving(round);

/** The game has begun, or its one attempt that counts was made before. */
const wasPlayed = ({ round: { game, setup, attempt } }: Session): boolean =>
  game.state.status !== 'ready' || (setup.countsOnce === true && attempt > 1);

const hasControl = ({ page }: Session, ...names: string[]): boolean =>
  names.some((name) => page.controls.includes(name));

/** The first date that a page formats takes as long as drawing the board. */
const startDateFormats = (): string => new Date().toLocaleDateString();

/** Everything that loads on demand. Each row is a folder beside this file. */
export const FEATURES = {
  autosave: {
    load: () => import('./autosave/index.js'),
    neededWhen: ({ page }) => page.storageKey !== null,
    warning: phrase('notSaved'),
  },
  buttons: {
    load: () => import('./buttons/index.js'),
    neededWhen: (session) => hasControl(session, 'share', 'odds', 'undo', 'pause', 'menu', 'retry'),
  },
  checking: { load: () => import('./checking/index.js'), neededWhen: checksMoves },
  coach: { load: () => import('./coach/index.js') },
  daily: {
    load: () => import('./daily/index.js'),
    prepare: startDateFormats,
    earlyWhen: ({ round }) => dayOf(round.setup) !== null,
  },
  // The dealers are fetched before the first click, so that it is instant.
  deal: {
    load: () => import('./deal/index.js'),
    earlyWhen: ({ game }) => game.awaitsDeal && dealerFor(game) === 'deal',
  },
  hard: {
    load: () => import('./hard/index.js'),
    earlyWhen: ({ game }) => game.awaitsDeal && dealerFor(game) === 'hard',
  },
  files: { load: () => import('./files/index.js') },
  fit: { load: () => import('./fit/index.js'), neededWhen: ({ page }) => page.fit },
  form: {
    load: () => import('./form/index.js'),
    earlyWhen: (_, { element }) => Boolean((element as GivenSettings).name),
  },
  highlight: { load: () => import('./highlight/index.js') },
  keys: { load: () => import('./keys/index.js') },
  menu: { load: () => import('./menu/index.js') },
  numbers: {
    load: () => import('./numbers/index.js'),
    neededWhen: ({ choices }) => choices.numbersFlag,
  },
  odds: { load: () => import('./odds/index.js') },
  position: { load: () => import('./position/index.js') },
  question: { load: () => import('./question/index.js') },
  records: { load: () => import('./records/index.js') },
  retry: { load: () => import('./retry/index.js') },
  // At a loss, for its verdict.
  review: {
    load: () => import('./review/index.js'),
    neededWhen: (session) => session.game.state.status === 'lost' && hasControl(session, 'hint'),
  },
  scrolling: {
    load: () => import('./scrolling/index.js'),
    earlyWhen: (_, { boardWindow }) => boardWindow.overflows,
    isOptional: true,
  },
  // Before the end, since a browser lets a page share only just after a press. At the end of any
  // daily puzzle, it keeps what the day's text needs of the first attempt.
  share: {
    load: () => import('./share/index.js'),
    earlyWhen: (session) =>
      (wasPlayed(session) && hasControl(session, 'share')) ||
      (dayOf(session.round.setup) !== null && session.round.hasEnded),
  },
  summary: {
    load: () => import('./summary/index.js'),
    earlyWhen: (session) => wasPlayed(session) && hasControl(session, 'menu', 'share'),
  },
} satisfies Record<string, FeatureRow>;
