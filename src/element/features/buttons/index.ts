// The controls that are off by default.
import { bestTimeAfterWin } from '../../shared/best-time/words.js';
import { controlPhrase } from '../../shared/controls/words.js';
import type { FeatureHost } from '../../shared/host.js';
import { phrase } from '../../text/phrases.js';
import { hasEnded, isHeldDown, isPaused, type Controls } from '../../view/control.js';
import { PATHS } from './icons.js';

const CONTROLS: Controls = {
  share: {
    label: () => controlPhrase('share'),
    icon: () => PATHS.share,
    reportsItself: true,
    press: 'summary',
  },
  odds: {
    label: () => controlPhrase('odds'),
    icon: () => PATHS.percent,
    pressed: isHeldDown('odds'),
    idle: hasEnded,
    press: 'odds',
  },
  undo: {
    label: () => controlPhrase('undo'),
    icon: () => PATHS.undo,
    idle: ({ game, previous }) => !game.canUndo && !previous,
    press: ({ previous }) => ({ type: previous ? 'take-back' : 'undo' }),
  },
  pause: {
    label: (session) => (isPaused(session) ? phrase('resume') : controlPhrase('pause')),
    allLabels: [controlPhrase('pause'), phrase('resume')],
    icon: (session) => (isPaused(session) ? PATHS.play : PATHS.pause),
    idle: hasEnded,
    press: (session) => (isPaused(session) ? { type: 'resume' } : { type: 'pause', by: 'player' }),
  },
  menu: {
    label: () => controlPhrase('menu'),
    icon: () => PATHS.lines,
    expanded: ({ modals }) => modals.findLast(({ panel }) => panel)?.soleControl === 'menu',
    press: 'menu',
  },
  retry: {
    label: () => controlPhrase('retry'),
    icon: () => PATHS.repeat,
    idle: ({ game }) => game.state.status === 'ready',
    press: 'retry',
  },
};

export function create({ show }: FeatureHost): Controls {
  // The menu keeps times for the visit, also with no `storage-key`.
  show({ afterWin: bestTimeAfterWin });
  return CONTROLS;
}
