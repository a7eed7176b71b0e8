import { html, nothing, type TemplateResult } from 'lit';
import type { SweeperError } from '../../../engine/error.js';
import { DIFFICULTIES, LEVELS, type Settings } from '../../../engine/settings.js';
import type { BoardOptions, Level } from '../../../engine/types.js';
import { repeats, setupOf } from '../../store/setup.js';
import type { Text, Translator } from '../../text/translator.js';
import { errorMessage } from '../../view/error-messages.js';
import { textTemplate } from '../../view/text-template.js';
import { refusalOf } from '../refusal.js';
import type { FeatureHost } from '../types.js';
import { phrase } from './words.js';

const SIZES = ['ownBoard', ...(Object.keys(LEVELS) as Level[]), 'custom'] as const;
const KINDS = ['random', 'noGuess', ...DIFFICULTIES] as const;
const NUMBERS = ['rows', 'columns', 'mines'] as const;

const kindOf = ({ difficulty, noGuess }: Settings): string =>
  difficulty ?? (noGuess ? 'noGuess' : 'random');

interface Select {
  name: string;
  label: Text;
  options: [value: string, label: Text][];
  selected: string;
}

export function selectTemplate(
  translator: Translator,
  { name, label, options, selected }: Select,
): TemplateResult {
  const option = ([value, text]: [string, Text]): TemplateResult =>
    html`<option
      value=${value}
      lang=${translator.langOf(text) ?? nothing}
      ?selected=${value === selected}
      .textContent=${text(translator)}
    ></option>`;
  return html`<label
    >${textTemplate(translator, [label])}<select name=${name}>
      ${options.map(option)}
    </select></label
  >`;
}

/** The menu's form for a new board. Nothing happens to the game until it is sent. */
export class BoardForm {
  readonly #host: FeatureHost;
  readonly #settings: Settings;
  #size: string;
  #error?: SweeperError;

  constructor(host: FeatureHost) {
    const { choice, settings } = host.store.round.setup;
    this.#host = host;
    this.#settings = settings;
    this.#size = choice?.level ?? (choice?.rows ? 'custom' : 'ownBoard');
  }

  template(translator: Translator): TemplateResult {
    const page = this.#host.store.page.board.settings;
    const text = (...sentences: Parameters<typeof textTemplate>[1]): unknown =>
      textTemplate(translator, sentences);
    const fixed = repeats(page);
    const select = (
      name: 'menuSize' | 'menuKind',
      values: readonly Parameters<typeof phrase>[0][],
      selected: string,
    ): TemplateResult =>
      selectTemplate(translator, {
        name,
        label: phrase(name),
        options: values.map((value) => [value, phrase(value)]),
        selected,
      });
    const number = (name: (typeof NUMBERS)[number]): TemplateResult =>
      html`<label class="number"
        >${text(phrase(name))}<input
          name=${name}
          inputmode="numeric"
          autocomplete="off"
          value=${this.#settings[name]}
      /></label>`;
    // A board of no particular grade is offered only where it is the page's own kind.
    const kinds = KINDS.filter((kind) => kind !== 'noGuess' || kindOf(page) === kind);
    const fields = [
      select('menuSize', SIZES, this.#size),
      this.#size === 'custom' ? NUMBERS.map(number) : nothing,
      select('menuKind', kinds, kindOf(this.#settings)),
    ];
    return html`<form @change=${this.#onChange} @submit=${this.#onSubmit}>
      ${fixed ? nothing : fields}
      <button part="button">${text(phrase(fixed ? 'playAgain' : 'startBoard'))}</button>
      <p role="alert">${text(...(this.#error ? errorMessage(this.#error).detail : []))}</p>
    </form>`;
  }

  readonly #onChange = ({ target }: Event): void => {
    const { name, value } = target as HTMLSelectElement;
    if (name === 'menuSize') this.#size = value;
    this.#host.element.requestUpdate();
  };

  readonly #onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    const { store, element, cursor } = this.#host;
    const { page } = store.sync();
    const fields = Object.fromEntries(new FormData(event.target as HTMLFormElement)) as Record<
      string,
      string
    >;
    const choice = this.#choiceFrom(fields);
    try {
      setupOf(page.boardOptions, choice);
    } catch (error) {
      this.#error = refusalOf(error);
      element.requestUpdate();
      return;
    }
    store.dispatch({ type: 'new', by: 'player', choice });
    void element.updateComplete.then(() => {
      cursor.focus();
    });
  };

  #choiceFrom({
    menuSize: size,
    menuKind: kind,
    rows,
    columns,
    mines,
  }: Record<string, string>): BoardOptions | null {
    const pagesKind = kindOf(this.#host.store.page.board.settings);
    if (!size || (size === 'ownBoard' && kind === pagesKind)) return null;
    const grade = {
      noGuess: kind !== 'random',
      difficulty: DIFFICULTIES.find((each) => each === kind) ?? null,
    };
    if (size === 'ownBoard') return grade;
    const unset = { size: null, level: null, rows: null, columns: null, mines: null };
    return {
      ...unset,
      ...(size === 'custom' ? { rows, columns, mines } : { level: size as Level }),
      ...grade,
    };
  }
}
