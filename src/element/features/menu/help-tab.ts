// How to play, with the device in hand.
import { html, nothing, type TemplateResult } from 'lit';
import { DEFUSED, FLAG, HIDDEN, MINE } from '../../../engine/symbols.js';
import { dayOf } from '../../daily/schedule.js';
import { keyList, phrase as keyPhrase } from '../../shared/keys/key-list.js';
import { longPressMsOf, type Session } from '../../store/session.js';
import { phrase as corePhrase } from '../../text/phrases.js';
import type { Translator } from '../../text/translator.js';
import { faceOf } from '../../view/cell-face.js';
import type { Device } from '../../view/device.js';
import type { Sentences } from '../../view/layers.js';
import { textTemplate } from '../../view/text-template.js';
import { phrase } from './words.js';

/** Each has the symbol of the cell that is drawn beside it. */
function stepsFor(session: Session, device: Device): [symbol: string, words: Sentences][] {
  const byTouch = device === 'touch';
  const byHold = longPressMsOf(session) > 0 && phrase('helpFlagHold');
  const byMode = session.page.controls.includes('mode') && phrase('helpMode');
  const refusesMistakes = session.page.practice && session.game.settings.rules === 'spam';
  return [
    [MINE, [phrase('helpGoal')]],
    [HIDDEN, [phrase(byTouch ? 'helpTap' : 'helpClick'), phrase('helpOpenRisk')]],
    ['2', [corePhrase('revealModeHelp'), phrase('helpChord')]],
    [
      session.game.settings.rules === 'spam' ? DEFUSED : FLAG,
      [
        byTouch ? byHold : phrase('helpFlagClick'),
        byMode,
        !refusesMistakes && phrase('helpFlagRisk'),
      ],
    ],
  ];
}

export function helpTemplate(session: Session, device: Device, translator: Translator): unknown[] {
  const step = ([symbol, words]: [string, Sentences]): TemplateResult => {
    const [look, face] = faceOf(translator, symbol);
    return html`<li>
      <span class="sample ${look}" aria-hidden="true">${face}</span>
      <p>${textTemplate(translator, words)}</p>
    </li>`;
  };
  const steps = html`<ul class="steps">
    ${stepsFor(session, device).map(step)}
  </ul>`;
  const keys = html`<div>
    <h2>${textTemplate(translator, [keyPhrase('keysTitle')])}</h2>
    <p class="lines">${textTemplate(translator, keyList(session.page))}</p>
  </div>`;
  const notes = [
    device === 'touch' && session.page.fit && [phrase('helpPinch')],
    dayOf(session.round.setup) !== null && [phrase('helpDaily'), phrase('helpCalendar')],
    session.page.controls.includes('share') && [phrase('helpStrip')],
    // Under any rules, since Statistics has these figures for every kind of board.
    [keyPhrase('helpBbbv'), phrase('helpSpeed'), phrase('helpEfficiency')],
  ].map((words) => (words ? html`<p>${textTemplate(translator, words)}</p>` : nothing));
  const parts = { touch: [steps], mouse: [steps, keys], keyboard: [keys, steps] }[device];
  return [...parts, ...notes];
}
