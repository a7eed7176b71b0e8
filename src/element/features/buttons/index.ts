// The controls that are off by default, and what makes a crowded toolbar fit.
import { controlPhrase } from '../../shared/controls/words.js';
import { phrase } from '../../text/phrases.js';
import { hasEnded, isHeldDown, isPaused, type Controls } from '../../view/control.js';
import { styleSheet } from '../../view/styles.js';
import css from './crowded.css?inline';
import { iconOf } from './icons.js';

export const styles = styleSheet(css);

const CONTROLS: Controls = {
  share: {
    label: () => controlPhrase('share'),
    reportsItself: true,
    press: 'summary',
  },
  odds: {
    label: () => controlPhrase('odds'),
    pressed: isHeldDown('odds'),
    idle: hasEnded,
    press: 'odds',
  },
  undo: {
    label: () => controlPhrase('undo'),
    idle: ({ game, previous }) => !game.canUndo && !previous,
    press: ({ previous }) => ({ type: previous ? 'take-back' : 'undo' }),
  },
  pause: {
    label: (session) => (isPaused(session) ? phrase('resume') : controlPhrase('pause')),
    allLabels: [controlPhrase('pause'), phrase('resume')],
    idle: hasEnded,
    press: (session) => (isPaused(session) ? { type: 'resume' } : { type: 'pause', by: 'player' }),
  },
  menu: {
    label: () => controlPhrase('menu'),
    expanded: ({ modals }) => modals.findLast(({ panel }) => panel)?.soleControl === 'menu',
    press: 'menu',
  },
  retry: {
    label: () => controlPhrase('retry'),
    idle: ({ game }) => game.state.status === 'ready',
    press: 'retry',
  },
};

export const create = (): { controls: Controls; iconOf: typeof iconOf } => ({
  controls: CONTROLS,
  iconOf,
});
