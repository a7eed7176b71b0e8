import { html, nothing, type TemplateResult } from 'lit';
import type { Session } from '../store/session.js';
import type { SweeperState } from '../store/types.js';
import { clockFace } from '../text/clock-face.js';
import { phrase } from '../text/phrases.js';
import { changed, type Text, type Translator } from '../text/translator.js';
import type { CardView } from './card-view.js';
import { ICONS } from './icons.js';

export interface ButtonView {
  part: string;
  label: Text;
  /** It keeps room for each of these. */
  allLabels?: Text[];
  /** The path of a line drawing, for when the label does not fit. */
  icon?: string;
  /** Undefined for a button that does not stay down. */
  pressed?: boolean;
  /** Undefined for a button that opens no panel. */
  expanded?: boolean;
  idle?: boolean;
  /** Another button's panel is open. */
  inert?: boolean;
  press: () => void;
}

export interface ControlsView {
  /** Null holds the place of one that is not shown, so that no element turns into another button. */
  buttons: (ButtonView | null)[];
  /** At any stage of a game. The toolbar keeps room for that many. */
  mostButtons: number;
  /** Stands beside the message's title. */
  aside?: ButtonView;
}

/** `place` is `aside` for a button that goes away when pressed. */
export function buttonTemplate(
  { language: { translator }, cursor }: CardView,
  { part, label, allLabels = [], icon, pressed, expanded, idle, inert, press }: ButtonView,
  place: 'toolbar' | 'aside',
): TemplateResult {
  const words = label(translator);
  const room = allLabels.map((each) => each(translator)).join('\n');
  const onClick = (event: MouseEvent): void => {
    // Inside a link, the click would follow it.
    event.preventDefault();
    const byKey = event.detail === 0;
    // Space should then toggle the mode, not press this button again.
    if (!byKey || place === 'aside') cursor.focus({ focusVisible: byKey });
    press();
  };
  // aria-disabled, since a button that is really disabled drops the focus that it has. textContent
  // replaces whatever a page translator has put there. White space would be part of the label.
  // prettier-ignore
  return html`<button
    type="button"
    part="button ${part}"
    lang=${translator.langOf(label) ?? nothing}
    aria-label=${words}
    aria-pressed=${pressed ?? nothing}
    aria-expanded=${expanded ?? nothing}
    aria-disabled=${idle ? 'true' : nothing}
    ?inert=${inert}
    @click=${onClick}
  ><svg class="label-icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${icon ?? nothing}></path></svg><bdi data-room=${room} .textContent=${words}></bdi></button>`;
}

interface Gauge {
  part: string;
  role: string;
  label: Text;
  icon: TemplateResult;
  reading: string | number;
}

function gaugeTemplate(translator: Translator, gauge: Gauge): TemplateResult {
  const { part, role, label, icon, reading } = gauge;
  // prettier-ignore
  return html`<span
    part=${part}
    role=${role}
    aria-label=${label(translator)}
    lang=${translator.langOf(label) ?? nothing}
    translate="no"
  >${icon}${reading}</span>`;
}

function gaugesOf({ mines, flags, rules, elapsedMs }: SweeperState): Gauge[] {
  const count = mines - flags;
  const time = clockFace(elapsedMs);
  const icon = rules === 'spam' ? ICONS.can : ICONS.mine;
  const timeLabel = changed(phrase('clock'), (words) => `${words} ${time}`);
  return [
    { part: 'counter', role: 'img', label: phrase('counter', { count }), icon, reading: count },
    { part: 'clock', role: 'timer', label: timeLabel, icon: ICONS.clock, reading: time },
  ];
}

export const showsGauge = ({ page, choices }: Session, name: string): boolean =>
  page.controls.includes(name) && !(name === 'clock' && choices.hidesClock);

/** The style that says how many gauges and buttons need room. Null if there are none. */
export function toolbarCounts(session: Session, { mostButtons }: ControlsView): string | null {
  const gauges = ['counter', 'clock'].filter((name) => showsGauge(session, name)).length;
  return gauges + mostButtons > 0 ? `--gauges:${gauges};--buttons:${mostButtons}` : null;
}

export function toolbarTemplate(
  view: CardView,
  state: SweeperState,
  { buttons }: ControlsView,
  counts: string,
): TemplateResult {
  const gauges = gaugesOf(state).filter(({ part }) => showsGauge(view.store.session, part));
  return html`<div part="toolbar" .style=${counts}>
    <div class="gauges">
      ${gauges.map((gauge) => gaugeTemplate(view.language.translator, gauge))}
    </div>
    <div class="buttons">
      ${buttons.map((button) => button && buttonTemplate(view, button, 'toolbar'))}
    </div>
    <div class="ruler"></div>
  </div>`;
}
