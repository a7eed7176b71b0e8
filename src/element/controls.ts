// Every button of the card, and the key that does the same.
import { isOver } from '../engine/status.js';
import type { FeatureLoader } from './features/loader.js';
import type { KeyActions } from './input/keyboard-input.js';
import type { ControlKey, InfoKey } from './input/keys.js';
import type { ElementParts } from './shared/host.js';
import type { ControlName } from './store/types.js';
import { phrase } from './text/phrases.js';
import type { Text } from './text/translator.js';
import type { ButtonView, ControlsView } from './view/toolbar-template.js';

/** What decides which buttons the toolbar has. */
interface Stage {
  over: boolean;
  has: (name: string) => boolean;
}

interface Control {
  label: (parts: ElementParts) => Text;
  /** Every label that it can have. It keeps room for the longest, so that no button moves. */
  allLabels?: Text[];
  /** The path of a line drawing, for when the label does not fit. */
  icon: (parts: ElementParts) => string;
  /** Without this, whenever `controls` names it. */
  shows?: (stage: Stage) => boolean;
  /** Only for a button that stays down. */
  pressed?: (parts: ElementParts) => boolean;
  /** Only for a button that opens a panel. */
  expanded?: (parts: ElementParts) => boolean;
  /** It does nothing now. */
  idle?: (parts: ElementParts) => boolean;
  /** Its feature fires `sweeper-action`, once the work is done. */
  reportsItself?: true;
  /** It turns into this other control at the end of a game. */
  becomes?: 'review';
  press: (features: FeatureLoader) => unknown;
}

const ICONS = {
  scissors: 'M8.5 8.5 20 19M8.5 15.5 20 5M6.5 4a2.7 2.7 0 1 0 .1 0m-.1 10.6a2.7 2.7 0 1 0 .1 0',
  flag: 'M6 21V4l12 4.5L6 13',
  bulb: 'M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  magnifier: 'm15 15 5.5 5.5M10 3.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13',
  share: 'M12 15V4M8 7.5l4-4 4 4M5 13v7h14v-7',
  percent: 'M19 5 5 19M7 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4m10 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4',
  undo: 'M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  pause: 'M8.5 5v14m7-14v14',
  play: 'M8 5v14l11-7z',
  lines: 'M4 6h16M4 12h16M4 18h16',
  repeat: 'm17 3 3 3-3 3m3-3H9a5 5 0 0 0-5 5m3 10-3-3 3-3m-3 3h11a5 5 0 0 0 5-5',
  restart: 'M19.5 13.5a7.6 7.6 0 1 1-2-6.7L20 9m0-5v5h-5',
};

const hasEnded = ({ store }: ElementParts): boolean => isOver(store.game.state.status);
const isPaused = ({ store }: ElementParts): boolean => store.game.state.paused;
const isHeldDown = (name: string) => (parts: ElementParts) =>
  parts.layers.all('pressed').includes(name);

/** In the order of the toolbar. */
const CONTROLS: Record<ControlName, Control> = {
  mode: {
    label: () => phrase('mode'),
    icon: ({ store }) => (store.game.settings.rules === 'spam' ? ICONS.scissors : ICONS.flag),
    shows: ({ over }) => !over,
    pressed: ({ store }) => store.mode === 'flag',
    idle: hasEnded,
    press: ({ parts }) => parts.store.dispatch({ type: 'toggle-mode' }),
  },
  hint: {
    label: () => phrase('hint'),
    allLabels: [phrase('hint'), phrase('review')],
    icon: () => ICONS.bulb,
    idle: isPaused,
    becomes: 'review',
    press: (features) =>
      features.parts.store.inPlay &&
      features.start('coach', (coach, signal) => coach.showHint(signal, 'player')),
  },
  review: {
    label: () => phrase('review'),
    icon: () => ICONS.magnifier,
    shows: ({ over, has }) => over && !has('hint'),
    pressed: isHeldDown('review'),
    press: (features) => features.start('review', (review, signal) => review.toggle(signal)),
  },
  share: {
    label: () => phrase('share'),
    icon: () => ICONS.share,
    shows: ({ over }) => over,
    reportsItself: true,
    press: (features) => features.start('summary', (summary) => summary.share()),
  },
  odds: {
    label: () => phrase('odds'),
    icon: () => ICONS.percent,
    pressed: isHeldDown('odds'),
    idle: hasEnded,
    press: (features) =>
      features.start('odds', (odds) => {
        odds.toggle();
      }),
  },
  undo: {
    label: () => phrase('undo'),
    icon: () => ICONS.undo,
    idle: ({ store }) => !store.game.canUndo && !store.previous,
    press: ({ parts: { store } }) =>
      store.dispatch({ type: store.previous ? 'take-back' : 'undo' }),
  },
  pause: {
    label: (parts) => phrase(isPaused(parts) ? 'resume' : 'pause'),
    allLabels: [phrase('pause'), phrase('resume')],
    icon: (parts) => (isPaused(parts) ? ICONS.play : ICONS.pause),
    idle: hasEnded,
    press: ({ parts }) =>
      parts.store.dispatch(isPaused(parts) ? { type: 'resume' } : { type: 'pause', by: 'player' }),
  },
  menu: {
    label: () => phrase('menu'),
    icon: () => ICONS.lines,
    expanded: ({ layers }) => layers.top('panel')?.control === 'menu',
    press: (features) => features.start('menu', (menu) => menu.press()),
  },
  retry: {
    label: () => phrase('retry'),
    icon: () => ICONS.repeat,
    idle: ({ store }) => store.game.state.status === 'ready',
    press: (features) =>
      features.start('retry', (retry) => {
        retry.press();
      }),
  },
  new: {
    label: () => phrase('new'),
    icon: () => ICONS.restart,
    press: ({ parts }) => parts.store.dispatch({ type: 'new', by: 'player' }),
  },
};

const NAMES = Object.keys(CONTROLS) as ControlName[];

/** The control that this one acts as now. */
const actingFor = (name: ControlName, parts: ElementParts): ControlName =>
  (hasEnded(parts) ? CONTROLS[name].becomes : undefined) ?? name;

export function pressControl(name: ControlName, features: FeatureLoader): void {
  const { parts } = features;
  if (!parts.store.sync().state) return;
  const control = actingFor(name, parts);
  const { idle, press, reportsItself } = CONTROLS[control];
  if (idle?.(parts)) return;
  const proceed = (): void => {
    press(features);
    if (!reportsItself) parts.store.dispatch({ type: 'action', control });
  };
  if (!parts.layers.top('asksFirst')?.(control, proceed)) proceed();
}

function buttonFor(name: ControlName, features: FeatureLoader): ButtonView {
  const { parts } = features;
  const acting = actingFor(name, parts);
  const { label, icon, pressed, expanded, idle } = CONTROLS[acting];
  const sole = parts.layers.top('panel')?.control ?? parts.layers.top('soleControl');
  return {
    part: acting === name ? name : `${name} ${acting}`,
    label: label(parts),
    allLabels: CONTROLS[name].allLabels,
    icon: icon(parts),
    pressed: pressed?.(parts),
    expanded: expanded?.(parts),
    idle: idle?.(parts),
    inert: sole && sole !== name,
    press: () => {
      pressControl(name, features);
    },
  };
}

/** The player's pause must have a way on, also where the toolbar has no Pause button. */
const offersResume = ({ store }: ElementParts): boolean =>
  store.pausedBy === 'player' && !store.page.controls.includes('pause');

function asideButton(features: FeatureLoader): ButtonView | undefined {
  const { parts } = features;
  if (parts.store.page.readOnly || parts.layers.top('game')) return undefined;
  if (offersResume(parts)) return buttonFor('pause', features);
  if (!parts.store.previous) return undefined;
  return { ...buttonFor('undo', features), part: 'take-back', label: phrase('takeBack') };
}

export function controlsView(features: FeatureLoader): ControlsView {
  const { parts } = features;
  const has = (name: string): boolean => parts.store.page.controls.includes(name);
  const shown = (stage: Stage): ControlName[] =>
    NAMES.filter((name) => has(name) && (CONTROLS[name].shows?.(stage) ?? true));
  const inPlay = shown({ over: false, has });
  const atEnd = shown({ over: true, has });
  const now = hasEnded(parts) ? atEnd : inPlay;
  return {
    buttons: NAMES.map((name) => (now.includes(name) ? buttonFor(name, features) : null)),
    mostButtons: Math.max(inPlay.length, atEnd.length),
    aside: asideButton(features),
  };
}

const isControl = (key: ControlKey | InfoKey): key is ControlKey => key in CONTROLS;

export function keyActions(features: FeatureLoader): KeyActions {
  const { parts } = features;
  return {
    isOn(key) {
      const { page, previous } = parts.store;
      if (key === 'mode' || key === 'help') return !page.readOnly;
      if (!isControl(key) || page.controls.includes(key)) return true;
      if (page.readOnly) return false;
      return (key === 'undo' && previous !== null) || (key === 'pause' && offersResume(parts));
    },
    run(key) {
      if (!isControl(key)) return features.start('keys', (keys) => keys[key]());
      pressControl(key, features);
      return undefined;
    },
  };
}
