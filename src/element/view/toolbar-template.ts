import { html, nothing, type TemplateResult } from 'lit';
import { isOver } from '../../engine/status.js';
import type { GameStore } from '../store/game-store.js';
import { phrase } from '../text/phrases.js';
import { reworded, type Text, type Translator } from '../text/translator.js';
import { ICONS } from './icons.js';

const BUTTONS = [
  'mode',
  'hint',
  'review',
  'share',
  'odds',
  'undo',
  'pause',
  'menu',
  'new',
] as const;
export type Button = (typeof BUTTONS)[number] | 'take-back';

export interface ToolbarView {
  store: GameStore;
  translator: Translator;
  /** The controls that features show as pressed. */
  pressed: string[];
  onPress(button: Button, event: MouseEvent): void;
}

export function clockFace(elapsedMs: number): string {
  const seconds = Math.floor(elapsedMs / 1000);
  const minutes = Math.floor(seconds / 60);
  const padded = (n: number): string => String(n % 60).padStart(2, '0');
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`;
  return `${lead}:${padded(seconds)}`;
}

// aria-disabled, since a button that is really disabled drops the focus that it has.
function buttonTemplate(
  view: ToolbarView,
  parts: string,
  label: Text,
  pressed?: boolean,
  idle?: boolean,
): TemplateResult {
  const name = parts.split(' ').pop() as Button;
  const { words, foreign } = view.translator.trace(label);
  // textContent replaces whatever a page translator has put there.
  // prettier-ignore
  return html`<button type="button" part="button ${parts}" lang=${foreign ? 'en' : nothing} aria-pressed=${pressed ?? nothing} aria-disabled=${idle || nothing} @click=${(event: MouseEvent) => view.onPress(name, event)} .textContent=${words}></button>`;
}

export const takeBackTemplate = (view: ToolbarView): TemplateResult =>
  buttonTemplate(view, 'take-back', reworded(phrase('takeBack'), phrase('undo')));

export function toolbarTemplate(view: ToolbarView): TemplateResult | typeof nothing {
  const { store, translator } = view;
  const { controls } = store.config;
  const { status, paused, mines, flags, mode, rules, elapsedMs } = store.state!;
  const over = isOver(status);
  const has = (name: string): boolean => controls.includes(name);
  const shown: Partial<Record<Button, boolean>> = {
    // At the end it makes room for these two, which then need no row of their own.
    mode: !over || !(has('review') && has('share')),
    review: over && !has('hint'),
    share: over,
  };
  const buttons = BUTTONS.filter((name) => has(name) && shown[name] !== false);
  const [hasCounter, hasClock] = ['counter', 'clock'].map(has);
  if (!hasCounter && !hasClock && !BUTTONS.some(has)) return nothing;

  const pressed: Partial<Record<Button, boolean>> = {
    mode: mode === 'flag',
    odds: view.pressed.includes('odds'),
    review: view.pressed.includes('review'),
    menu: view.pressed.includes('menu'),
  };
  const idle: Partial<Record<Button, boolean>> = {
    hint: paused,
    odds: over,
    undo: !store.game.canUndo && !store.history.previous,
    pause: over,
  };
  const button = (name: (typeof BUTTONS)[number]): TemplateResult =>
    name === 'hint' && over
      ? buttonTemplate(
          view,
          'hint review',
          reworded(phrase('review'), phrase('hint')),
          pressed.review,
        )
      : buttonTemplate(
          view,
          name,
          phrase(name === 'pause' && paused ? 'resume' : name),
          pressed[name],
          idle[name],
        );
  const gauge = (
    part: string,
    role: string,
    label: Text,
    icon: unknown,
    value: unknown,
  ): TemplateResult => {
    const { words, foreign } = translator.trace(label);
    // prettier-ignore
    return html`<span part=${part} role=${role} aria-label=${words} lang=${foreign ? 'en' : nothing} translate="no">${icon}${value}</span>`;
  };
  const count = mines - flags;
  const time = clockFace(elapsedMs);
  const gauges = [
    hasCounter
      ? gauge(
          'counter',
          'img',
          phrase('counter', { count }),
          rules === 'spam' ? ICONS.can : ICONS.mine,
          count,
        )
      : nothing,
    hasClock
      ? gauge('clock', 'timer', () => `${phrase('clock')(translator)} ${time}`, ICONS.clock, time)
      : nothing,
  ];
  return html`<div part="toolbar" class=${BUTTONS.some(has) ? 'has-buttons' : nothing}>
    <div class="gauges">${gauges}</div>
    <div class="buttons">${buttons.map(button)}</div>
  </div>`;
}
