import type { ReactiveElement } from 'lit';
import { isOver } from '../../engine/status.js';
import { HIDDEN } from '../../engine/symbols.js';
import type { Change, MoveChange } from '../store/commands.js';
import type { GameStore } from '../store/game-store.js';
import { packFor, registry } from '../text/locales.js';
import { followLanguage, nearestLang } from './language.js';
import { nameOfSymbol, phrase } from '../text/phrases.js';
import { added, Translator, type Text } from '../text/translator.js';
import type { Device } from './gestures.js';
import { Layers, type Layer, type Message, type Sentences } from './layers.js';
import { errorMessage, howToPlay, onlyCansLeft, stateMessage } from './messages.js';

const withFullStop =
  (text: Text): Text =>
  (translator) =>
    text(translator).replace(/(\P{P})$/u, '$1.');

/** Decides what is shown under the board, and the one summary that is spoken for each action. */
export class Announcer {
  readonly layers = new Layers();
  /** A new function for each action, so that equal words are spoken again. */
  spoken?: () => Sentences;
  // A server has no matchMedia.
  device: Device = globalThis.matchMedia?.('(pointer: coarse)').matches ? 'touch' : 'mouse';
  readonly #host: ReactiveElement;
  readonly #store: GameStore;
  #translator = new Translator(null, 'spam');

  constructor(host: ReactiveElement, store: GameStore) {
    this.#host = host;
    this.#store = store;
    followLanguage(host);
    store.subscribe((change) => this.#onChange(change));
  }

  /** Keeps its identity while the language and rules stay. */
  get translator(): Translator {
    const { strings } = this.#store.config;
    const rules = this.#store.state?.rules ?? 'spam';
    // A server's elements have no ancestors to look at.
    const pack =
      registry.packs.length > 0 && this.#host.isConnected
        ? packFor(String(strings?.locale ?? nearestLang(this.#host)))
        : undefined;
    const last = this.#translator;
    const current = last.strings === strings && last.rules === rules && last.pack === pack;
    return current ? last : (this.#translator = new Translator(strings, rules, pack));
  }

  get message(): Message {
    const { error, readOnly } = this.#store.config;
    if (error) return errorMessage(error);
    if (readOnly) return this.layers.byOwner.get('highlight')?.message?.() ?? { detail: [] };
    const standing = stateMessage(this.#store, this.device);
    const notice = this.layers.top('message')?.();
    if (!notice || notice.whole || !standing.result) return notice ?? standing;
    // The result of a game stays in view, with the notice added to it.
    return {
      ...standing,
      cluePlaces: notice.cluePlaces,
      detail: [...standing.detail, ...notice.detail],
    };
  }

  /** Shows a layer in place of the owner's last one, and speaks its message. */
  show(owner: string, layer: Layer | null): void {
    this.layers.set(owner, layer);
    if (layer?.message && !layer.quiet) this.#speakMessage();
    this.#host.requestUpdate();
  }

  /** Speaks something that is not shown. */
  say(...sentences: Sentences): void {
    this.spoken = () => sentences;
    this.#host.requestUpdate();
  }

  #onChange(change: Change): void {
    const store = this.#store;
    const { state } = store;
    const { cause } = change;
    if (cause === 'error') {
      const dealing = state && store.game.awaitsDeal ? store.game.settings : undefined;
      return this.show('notice', { message: () => errorMessage(change.error, dealing) });
    }
    if (!state || ['hint', 'assist', 'leave', 'settings', 'refuse'].includes(cause)) return;
    if (cause === 'click') {
      const text = phrase(change.move.action === 'chord' ? 'noChord' : 'noChange');
      return this.say(added(text, phrase('openedOne')));
    }
    const over = isOver(state.status);
    if (cause === 'ignored') {
      if (over || state.paused) return;
      const title = phrase(store.game.awaitedStart ? 'startFirst' : 'revealFirst');
      return this.show('notice', {
        message: () => ({ title, detail: howToPlay(store, this.device) }),
      });
    }
    this.show('notice', null);
    if (cause === 'mode') return this.say(phrase(`${state.mode}Mode`));
    // A page that has only just loaded says nothing.
    if (!this.#host.hasUpdated && cause !== 'move') return;
    if (over) this.#speakMessage();
    else if (cause === 'move') this.say(...this.#summary(change));
    else if (cause === 'undo') this.say(phrase('undone'));
    else if (cause === 'resume') this.say(phrase('resumed'));
    else if (cause === 'restore') this.say(phrase('restored'));
    else this.#speakMessage();
  }

  #speakMessage(): void {
    this.spoken = () => {
      const { title, action, detail, result, place, cluePlaces = [], tone } = this.message;
      const slotted = [...this.#host.children].find((child) => child.slot === tone);
      const lead = slotted ? () => slotted.textContent.trim() : title;
      const offer = this.#store.history.previous && added(withFullStop(phrase('takeBack')), title!);
      // Of the result, only the time is spoken.
      return [
        lead && withFullStop(lead),
        place,
        ...detail,
        ...cluePlaces,
        action,
        result?.[0],
        offer,
      ];
    };
  }

  #summary({ move, opened }: MoveChange): Sentences {
    const { game } = this.#store;
    const state = this.#store.state!;
    const [first] = game.lastChanged();
    const symbol = game.cell(first.row, first.column);
    if (move.action === 'flag') {
      const counter = phrase('counter', { count: state.mines - state.flags });
      return [phrase(symbol === HIDDEN ? 'flagLifted' : 'flagSet', { counter })];
    }
    return [
      opened === 1
        ? phrase('openedOne', { state: nameOfSymbol(symbol) })
        : phrase('openedMany', { count: opened }),
      ...(onlyCansLeft(state) ? [withFullStop(phrase('onlyCans')), phrase('onlyCansHelp')] : []),
    ];
  }
}
