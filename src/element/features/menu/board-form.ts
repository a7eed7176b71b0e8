import { html, nothing, type TemplateResult } from 'lit';
import { SweeperError } from '../../../engine/error.js';
import { DIFFICULTIES, LEVELS, resolveSettings, type Settings } from '../../../engine/settings.js';
import type { BoardOptions, Level } from '../../../engine/types.js';
import type { Text, Translator } from '../../text/translator.js';
import { errorMessage } from '../../view/messages.js';
import { textTemplate } from '../../view/text-template.js';
import type { FeatureHost } from '../types.js';
import { phrase } from './words.js';

const SIZES = ['ownBoard', ...(Object.keys(LEVELS) as Level[]), 'custom'] as const;
const KINDS = ['random', 'noGuess', ...DIFFICULTIES] as const;
const NUMBERS = ['rows', 'columns', 'mines'] as const;

const kindOf = ({ difficulty, noGuess }: Settings): string =>
  difficulty ?? (noGuess ? 'noGuess' : 'random');

export function selectTemplate(
  translator: Translator,
  name: string,
  label: Text,
  options: [value: string, label: Text][],
  selected: string,
): TemplateResult {
  const option = ([value, text]: [string, Text]): TemplateResult => {
    const { words, foreign } = translator.trace(text);
    return html`<option
      value=${value}
      lang=${foreign ? 'en' : nothing}
      ?selected=${value === selected}
      .textContent=${words}
    ></option>`;
  };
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
    const { choice, options } = host.store.config;
    this.#host = host;
    this.#settings = resolveSettings(options);
    this.#size = choice?.level ?? (choice?.rows ? 'custom' : 'ownBoard');
  }

  template(translator: Translator): TemplateResult {
    const page = this.#host.store.config.board!;
    const text = (...sentences: Parameters<typeof textTemplate>[1]): unknown =>
      textTemplate(translator, sentences);
    const fixed = !!(page.seed ?? page.board);
    const select = (
      name: 'menuSize' | 'menuKind',
      values: readonly Parameters<typeof phrase>[0][],
      selected: string,
    ): TemplateResult =>
      selectTemplate(
        translator,
        name,
        phrase(name),
        values.map((value) => [value, phrase(value)]),
        selected,
      );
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
    const { store, element, window } = this.#host;
    const { config } = store.sync();
    const fields = Object.fromEntries(new FormData(event.target as HTMLFormElement)) as Record<
      string,
      string
    >;
    const choice = this.#choiceFrom(fields);
    try {
      resolveSettings({ ...config.boardOptions, ...choice });
    } catch (error) {
      if (!(error instanceof SweeperError)) throw error;
      this.#error = error;
      return element.requestUpdate();
    }
    store.dispatch({ type: 'new', byPlayer: true, choice });
    void element.updateComplete.then(() => window.focus(window.cursor));
  };

  #choiceFrom({
    menuSize: size,
    menuKind: kind,
    rows,
    columns,
    mines,
  }: Record<string, string>): BoardOptions | null {
    if (!size || (size === 'ownBoard' && kind === kindOf(this.#host.store.config.board!)))
      return null;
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
