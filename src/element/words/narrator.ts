import { isOver } from '../../engine/status.js';
import type { Move } from '../../engine/types.js';
import type { Happening, Session } from '../game/session.js';
import { errorMessage, howToPlay, onlyCansLeft, sentences, stateMessage } from './messages.js';
import type { Message } from './messages.js';
import { nameOfSymbol, Words, type Worded } from './words.js';

/** Decides what is shown under the board, and the one summary that is spoken for each action. */
export class Narrator {
  /** A new function for each action, so that equal words are spoken again. */
  spoken: Worded | null = null;
  readonly #host: HTMLElement & { hasUpdated: boolean };
  readonly #session: Session;
  /** Stands in for the state's own message until the game next changes. */
  #notice: Worded<Message> | null = null;
  #words = new Words(null, 'spam');

  constructor(host: HTMLElement & { hasUpdated: boolean }, session: Session) {
    this.#host = host;
    this.#session = session;
  }

  /** Keeps its identity while the language and rules stay. */
  get words(): Words {
    const { strings } = this.#session.config;
    const rules = this.#session.state?.rules ?? 'spam';
    const current = this.#words.strings === strings && this.#words.rules === rules;
    return current ? this.#words : (this.#words = new Words(strings, rules));
  }

  get message(): Message {
    const { words } = this;
    const { error } = this.#session.config;
    if (error) return errorMessage(words, error, false);
    const standing = stateMessage(words, this.#session);
    const notice = this.#notice?.(words);
    if (!notice || !standing.result) return notice ?? standing;
    // Nothing pushes a result out of view.
    return { ...standing, detail: sentences(standing.detail, notice.detail) };
  }

  notify(notice: Worded<Message>): void {
    this.#notice = notice;
    this.#speakMessage();
  }

  /** Says something that is not shown, and lets the state's own message return. */
  tell(spoken: Worded): void {
    // A hint's sentence stays as long as its marks do, and so does the verdict on a loss.
    const { place, result } = this.message;
    if (!place && !result) this.#notice = null;
    this.spoken = spoken;
  }

  hear(happening: Happening): void {
    const session = this.#session;
    const { cause } = happening;
    if (cause === 'hint') return;
    if (cause === 'error') {
      const dealing = !!session.state && session.game.awaitsDeal;
      return this.notify((words) => errorMessage(words, happening.error, dealing));
    }
    const { status, paused, start, mode } = session.state!;
    const over = isOver(status);
    if (cause === 'ignored') {
      if (over || paused) return;
      const name = start ? 'startFirst' : 'revealFirst';
      return this.notify((words) => ({
        title: words.say(name),
        detail: howToPlay(words, session),
      }));
    }
    if (cause === 'mode') return this.tell((words) => words.say(`${mode}Mode`));
    this.#notice = null;
    // A page that has only just loaded says nothing.
    if (!this.#host.hasUpdated && cause !== 'move') return;
    if (over) this.#speakMessage();
    else if (cause === 'move') this.spoken = this.#summary(happening.move, happening.opened);
    else if (cause === 'undo') this.spoken = (words) => words.say('undone');
    else if (cause === 'resume') this.spoken = (words) => words.say('resumed');
    else if (cause === 'restore') this.spoken = (words) => words.say('restored');
    else this.#speakMessage();
  }

  #speakMessage(): void {
    this.spoken = () => {
      const { title, detail, result, place, tone } = this.message;
      const slotted = [...this.#host.children].find((child) => child.slot === tone);
      const lead = slotted?.textContent?.trim() ?? title;
      return sentences(/\p{P}$/u.test(lead) ? lead : `${lead}.`, place, detail, result);
    };
  }

  #summary({ action, row, column }: Move, opened: number): Worded {
    const { game, state } = this.#session;
    const [first] = game.lastChanged();
    const symbol = opened ? game.cell(first.row, first.column) : game.cell(row, column);
    return (words) => {
      if (action === 'flag') {
        const counter = words.say('counter', { count: state!.mines - state!.flags });
        return words.say(symbol === '?' ? 'flagLifted' : 'flagSet', { counter });
      }
      return sentences(
        opened === 1
          ? words.say('openedOne', { state: nameOfSymbol(words, symbol) })
          : words.say('openedMany', { count: opened }),
        onlyCansLeft(state!) && `${words.say('onlyCans')}. ${words.say('onlyCansHelp')}`,
      );
    };
  }
}
