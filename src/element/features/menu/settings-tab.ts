// The player's own settings. Each takes effect at once.
import { html, nothing, type TemplateResult } from 'lit';
import type { GameStore } from '../../store/game-store.js';
import { DEFAULT_LONG_PRESS_MS } from '../../store/page-settings.js';
import { longPressMsOf, needsLongPress } from '../../store/session.js';
import type { Translator } from '../../text/translator.js';
import { choiceTemplate, switchTemplate, type Option } from './fields.js';
import { phrase } from './words.js';

const CELL_SIZES = [32, 44, 56];
/** As multiples of the page's delay. */
const LONG_PRESSES = [
  ['pressOff', 0],
  ['pressShort', 0.625],
  ['pressUsual', 1],
  ['pressLong', 1.75],
] as const;

function cellSizeTemplate(store: GameStore, translator: Translator): TemplateResult {
  const sizes = CELL_SIZES.map((count): Option<number> => ({
    value: count,
    label: () => String(count),
    fullLabel: phrase('cellsOf', { count }),
  }));
  return choiceTemplate(translator, {
    name: 'cells',
    look: 'segments',
    label: phrase('menuCells'),
    note: phrase('cellsNote'),
    options: [{ value: 0, label: phrase('usualCells') }, ...sizes],
    selected: store.session.choices.cellSize,
    onSelect: (cellSize) => store.dispatch({ type: 'choose', choices: { cellSize } }),
  });
}

function longPressTemplate(store: GameStore, translator: Translator): TemplateResult {
  const { page } = store.session;
  const pages = page.longPressMs;
  const offersOff = pages === 0 || !needsLongPress(page);
  const usual = pages > 0 ? pages : DEFAULT_LONG_PRESS_MS;
  return choiceTemplate(translator, {
    name: 'long-press',
    look: 'segments',
    label: phrase('longPress'),
    note: phrase('longPressNote'),
    options: LONG_PRESSES.filter(([, times]) => times > 0 || offersOff).map(([name, times]) => {
      return { value: Math.round(usual * times), label: phrase(name) };
    }),
    selected: longPressMsOf(store.session),
    onSelect: (ms) =>
      store.dispatch({ type: 'choose', choices: { longPressMs: ms === pages ? null : ms } }),
  });
}

export function settingsTemplate(store: GameStore, translator: Translator): TemplateResult {
  const { hidesClock, numbersFlag, vibrates } = store.session.choices;
  const clock = switchTemplate(translator, {
    name: 'clock',
    label: phrase('showClock'),
    isOn: !hidesClock,
    toggle: () => store.dispatch({ type: 'choose', choices: { hidesClock: !hidesClock } }),
  });
  const numbers = switchTemplate(translator, {
    name: 'numbers',
    label: phrase('numbersFlag'),
    note: phrase('numbersFlagNote'),
    isOn: numbersFlag,
    toggle: () => store.dispatch({ type: 'choose', choices: { numbersFlag: !numbersFlag } }),
  });
  const vibration = switchTemplate(translator, {
    name: 'vibration',
    label: phrase('vibration'),
    isOn: vibrates,
    toggle: () => store.dispatch({ type: 'choose', choices: { vibrates: !vibrates } }),
  });
  return html`${cellSizeTemplate(store, translator)} ${longPressTemplate(store, translator)}
  ${store.session.page.controls.includes('clock') ? clock : nothing} ${numbers}
  ${'vibrate' in navigator ? vibration : nothing}`;
}
