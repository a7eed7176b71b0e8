import { html, nothing, type TemplateResult } from 'lit';
import { isOver } from '../../engine/status.js';
import type { SweeperState } from '../store/types.js';
import { phrase } from '../text/phrases.js';
import type { Translator } from '../text/translator.js';
import { ICONS } from './icons.js';

const BUTTONS = ['mode', 'hint', 'odds', 'undo', 'pause', 'new'] as const;
export type Button = (typeof BUTTONS)[number];

export interface ToolbarView {
  state: SweeperState;
  translator: Translator;
  controls: string[];
  /** The controls that features show as pressed. */
  pressed: string[];
  canUndo: boolean;
  onPress(button: Button, event: MouseEvent): void;
}

function clockFace(elapsedMs: number): string {
  const seconds = Math.floor(elapsedMs / 1000);
  const minutes = Math.floor(seconds / 60);
  const padded = (n: number): string => String(n % 60).padStart(2, '0');
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`;
  return `${lead}:${padded(seconds)}`;
}

export function toolbarTemplate(view: ToolbarView): TemplateResult | typeof nothing {
  const { state, translator, controls } = view;
  const { status, paused, mines, flags } = state;
  const buttons = BUTTONS.filter((name) => controls.includes(name));
  const [hasCounter, hasClock] = ['counter', 'clock'].map((name) => controls.includes(name));
  if (!hasCounter && !hasClock && buttons.length === 0) return nothing;

  const over = isOver(status);
  const pressed: Partial<Record<Button, boolean>> = {
    mode: state.mode === 'flag',
    odds: view.pressed.includes('odds'),
  };
  // aria-disabled, since a button that is really disabled drops the focus that it has.
  const idle: Partial<Record<Button, boolean>> = {
    hint: over || paused,
    undo: !view.canUndo,
    pause: over,
  };
  const button = (name: Button): TemplateResult =>
    // prettier-ignore
    html`<button
      type="button"
      part="button ${name}"
      aria-pressed=${pressed[name] ?? nothing}
      aria-disabled=${idle[name] || nothing}
      @click=${(event: MouseEvent) => view.onPress(name, event)}
    >${phrase(name === 'pause' && paused ? 'resume' : name)(translator)}</button>`;

  const count = mines - flags;
  // prettier-ignore
  const counter = html`<span part="counter" role="img" aria-label=${phrase('counter', { count })(translator)}
    >${state.rules === 'spam' ? ICONS.can : ICONS.mine}${count}</span>`;
  // prettier-ignore
  const clock = html`<span part="clock" role="timer" aria-label=${phrase('clock')(translator)}
    >${ICONS.clock}${clockFace(state.elapsedMs)}</span>`;
  return html`<div part="toolbar">
    <div class="gauges">${hasCounter ? counter : nothing}${hasClock ? clock : nothing}</div>
    <div class="buttons">${buttons.map(button)}</div>
  </div>`;
}
