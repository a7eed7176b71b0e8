import { html, type TemplateResult } from 'lit';
import type { Game } from 'spam-sweeper/engine';
import { boardText, counted, joined } from '../../shared/words.js';

const OUTCOMES = {
  won: 'Won in',
  lost: 'Lost after',
  playing: 'Unfinished after',
  ready: 'Unfinished after',
};

/** Like the game's clock, it never rounds up. */
export const secondsText = (ms: number): string => `${(Math.floor(ms / 10) / 100).toFixed(2)} s`;

export const outcomeText = ({ state }: Game): string =>
  `${OUTCOMES[state.status]} ${secondsText(state.elapsedMs)}`;

/** As on the element's result line, only a classic game has the 3BV figures. */
export function figuresText(game: Game): string {
  const { state } = game;
  const { bbbv, solvedBbbv, bbbvPerSecond, clicks, efficiency } = game.stats();
  const isClassic = state.rules === 'classic';
  return joined([
    state.assisted && 'with help',
    isClassic && `3BV ${solvedBbbv}/${bbbv}`,
    isClassic && bbbvPerSecond !== null && `${bbbvPerSecond.toFixed(2)} 3BV/s`,
    counted(clicks, 'click'),
    isClassic && efficiency !== null && `${Math.round(efficiency * 100)}% efficiency`,
    boardText(state),
  ]);
}

export const bbbvNote = ({ state }: Game): TemplateResult | null =>
  state.rules === 'classic'
    ? html`<small>3BV is the fewest plain clicks that open the whole board.</small>`
    : null;
