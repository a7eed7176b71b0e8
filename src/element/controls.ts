// The card's buttons and their keys. Those that are off by default are in the `buttons` feature.
import type { FeatureLoader, FeatureName, FeatureWork } from './features/loader.js';
import type { KeyActions } from './input/keyboard-input.js';
import type { ControlKey, InfoKey } from './input/keys.js';
import type { Session } from './store/session.js';
import { asSweeperError } from './store/sweeper-error.js';
import type { ControlName } from './store/types.js';
import { phrase } from './text/phrases.js';
import { hasEnded, isHeldDown, isPaused, type Control, type Controls } from './view/control.js';
import { isDisabled } from './view/form-field.js';
import { BUTTON_PATHS } from './view/icons.js';
import { isReviewing, topmost } from './view/modals.js';
import type { ButtonView, ControlsView } from './view/toolbar-template.js';

/** In the order of the toolbar. */
const NAMES: readonly ControlName[] = [
  'mode',
  'hint',
  'review',
  'share',
  'odds',
  'undo',
  'pause',
  'menu',
  'retry',
  'new',
];

const CONTROLS: Controls = {
  mode: {
    label: () => phrase('mode'),
    icon: ({ game }) =>
      game.settings.rules === 'spam' ? BUTTON_PATHS.scissors : BUTTON_PATHS.flag,
    pressed: ({ store }) => store.session.mode === 'flag',
    idle: hasEnded,
    press: () => ({ type: 'toggle-mode' }),
  },
  hint: {
    label: () => phrase('hint'),
    allLabels: [phrase('hint'), phrase('review')],
    icon: () => BUTTON_PATHS.bulb,
    idle: isPaused,
    press: 'coach',
  },
  review: {
    label: () => phrase('review'),
    icon: () => BUTTON_PATHS.magnifier,
    pressed: isHeldDown('review'),
    press: 'review',
  },
  new: {
    label: () => phrase('new'),
    icon: () => BUTTON_PATHS.restart,
    press: () => ({ type: 'new', by: 'player' }),
  },
};

/** A button beside the message, which stands in for a control that the toolbar need not have. */
interface Aside {
  name: ControlName;
  part: string;
  control: Control;
}

const RESUME: Aside = {
  name: 'pause',
  part: 'pause',
  control: { label: () => phrase('resume'), press: () => ({ type: 'resume' }) },
};

const TAKE_BACK: Aside = {
  name: 'undo',
  part: 'take-back',
  control: {
    label: () => phrase('takeBack'),
    press: () => ({ type: 'take-back' }),
  },
};

/** The player's pause must have a way on, also where the toolbar has no Pause button. */
function asideOf(
  { page, pausedBy, previous }: Session,
  features: FeatureLoader,
): Aside | undefined {
  if (page.readOnly) return undefined;
  const hasPause = page.controls.includes('pause') && features.commandsOf('buttons');
  if (pausedBy === 'player' && !hasPause) return RESUME;
  return previous ? TAKE_BACK : undefined;
}

/** Undefined while its code has not loaded. */
const controlNamed = (name: ControlName, features: FeatureLoader): Control | undefined =>
  CONTROLS[name] ?? features.commandsOf('buttons')?.[name];

/** Hint turns into Review at the end of a game. */
const actingFor = (name: ControlName, session: Session): ControlName =>
  name === 'hint' && hasEnded(session) ? 'review' : name;

/** What had to wait for its code does not act on a later game. */
export function useOnThisGame<Name extends FeatureName>(
  features: FeatureLoader,
  name: Name,
  work: FeatureWork<Name, unknown>,
): Promise<unknown> {
  const { store } = features.parts;
  const { game } = store.session;
  return features
    .use(name, (commands, signal) => store.holds(game) && work(commands, signal))
    .catch(asSweeperError);
}

function press(name: ControlName, control: Control, features: FeatureLoader): void {
  const { store, interceptors } = features.parts;
  if (control.idle?.(store.session)) return;
  const proceed = (): void => {
    const { press: does, reportsItself } = control;
    if (typeof does === 'function') store.dispatch(does(store.session));
    else void useOnThisGame(features, does, (feature, signal) => feature.press(signal));
    if (!reportsItself) store.dispatch({ type: 'action', control: name });
  };
  if (![...interceptors].reverse().some((each) => each.control?.(name, proceed))) proceed();
}

export function pressControl(name: ControlName, features: FeatureLoader): void {
  const session = features.parts.store.sync();
  if (session.error || isDisabled(features.parts.element)) return;
  const acting = actingFor(name, session);
  const aside = asideOf(session, features);
  const control = aside?.name === name ? aside.control : controlNamed(acting, features);
  if (control) press(acting, control, features);
  else void useOnThisGame(features, 'buttons', pressControl.bind(null, name, features));
}

function buttonFor(
  name: ControlName,
  part: string,
  control: Control,
  features: FeatureLoader,
): ButtonView {
  const { parts } = features;
  const { session } = parts.store;
  const sole = topmost(parts.modals, 'soleControl');
  return {
    part,
    label: control.label(session),
    allLabels: (CONTROLS[name] ?? control).allLabels,
    icon: control.icon?.(session),
    pressed: control.pressed?.(parts),
    expanded: control.expanded?.(parts),
    idle: isDisabled(parts.element) || control.idle?.(session),
    inert: sole && sole !== name,
    press: () => {
      pressControl(name, features);
    },
  };
}

export function controlsView(features: FeatureLoader): ControlsView {
  const { parts } = features;
  const { session } = parts.store;
  const named = NAMES.filter((name) => session.page.controls.includes(name));
  const inPlay = named.filter((name) => name !== 'review' && name !== 'share');
  const atEnd = named.filter(
    (name) => name !== 'mode' && !(name === 'review' && named.includes('hint')),
  );
  const shown = hasEnded(session) ? atEnd : inPlay;
  const toolbarButton = (name: ControlName): ButtonView | null => {
    const acting = actingFor(name, session);
    const control = shown.includes(name) && controlNamed(acting, features);
    const part = acting === name ? name : `${name} ${acting}`;
    return control ? buttonFor(name, part, control, features) : null;
  };
  const aside = isReviewing(parts) ? undefined : asideOf(session, features);
  // They come together, so that none moves from under a finger.
  const awaitsButtons = features.isOnItsWay('buttons') && named.some((name) => !CONTROLS[name]);
  return {
    buttons: awaitsButtons ? [] : NAMES.map(toolbarButton),
    mostButtons: Math.max(inPlay.length, atEnd.length),
    aside: aside && buttonFor(aside.name, aside.part, aside.control, features),
  };
}

const isControl = (key: string): key is ControlName => NAMES.includes(key as ControlName);

const plainKey = (key: ControlKey | InfoKey): ControlName | InfoKey =>
  key === 'new-after-end' ? 'new' : key;

export function keyActions(features: FeatureLoader): KeyActions {
  const { store } = features.parts;
  return {
    isOn(key) {
      const { session } = store;
      const name = plainKey(key);
      if (key === 'new-after-end' && !hasEnded(session)) return false;
      if (name === 'mode' || name === 'help') return !session.page.readOnly;
      return (
        !isControl(name) ||
        session.page.controls.includes(name) ||
        asideOf(session, features)?.name === name
      );
    },
    run(key) {
      const name = plainKey(key);
      if (!isControl(name)) return useOnThisGame(features, 'keys', (keys) => keys[name]());
      pressControl(name, features);
      return undefined;
    },
  };
}
