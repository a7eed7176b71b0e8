// The menu's first tab: another board, or this one again.
import { html, nothing, type TemplateResult } from 'lit';
import { RULES } from '../../../engine/settings.js';
import { isAbsent } from '../../../engine/values.js';
import type { FeatureHost } from '../../shared/host.js';
import {
  describeKind,
  GRADE_NAMES,
  kindOfBoard,
  levelPhrase,
  sizeText,
  underRules,
  type Logic,
} from '../../shared/levels/board-kind.js';
import { nextDrawing } from '../../shared/panel/next-drawing.js';
import type { PanelContent } from '../../shared/panel/panel.js';
import { actionTemplate } from '../../shared/panel/pieces.js';
import { entryOf } from '../../shared/records/tally.js';
import type { Tallies } from '../../shared/records/types.js';
import { startWork } from '../../shared/work.js';
import { repeats } from '../../store/setup.js';
import { clockText } from '../../text/clock-face.js';
import type { Text, Translator } from '../../text/translator.js';
import { textTemplate } from '../../view/text-template.js';
import { BoardDraft, type SizeName } from './board-draft.js';
import { FIELDS, type Field } from './custom-size.js';
import { choiceTemplate, switchTemplate, type Option } from './fields.js';
import { retryAction } from './retry-action.js';
import { phrase } from './words.js';

const LOGIC_LABELS: Record<Exclude<Logic, 'forgiving'>, Text> = {
  random: phrase('random'),
  noGuess: phrase('logicAny'),
  ...GRADE_NAMES,
};

export class BoardTab {
  readonly #host: FeatureHost;
  readonly #tallies: Tallies;
  readonly #draft: BoardDraft;

  constructor(host: FeatureHost, tallies: Tallies, closed: AbortSignal) {
    this.#host = host;
    this.#tallies = tallies;
    this.#draft = new BoardDraft(host);
    closed.addEventListener('abort', () => {
      this.#draft.cancel();
    });
  }

  content(translator: Translator): PanelContent {
    if (repeats(this.#host.store.session.page.board.settings))
      return { body: this.#puzzle(translator) };
    const isBusy = this.#draft.isOnTrial;
    return {
      body: this.#form(translator),
      action: html`<button
        part="button"
        class="primary"
        form="board-form"
        aria-disabled=${isBusy ? 'true' : nothing}
      >
        ${textTemplate(translator, [phrase('startBoard')])}
      </button>`,
    };
  }

  /** The page has set the board, so the player chooses none. */
  #puzzle(translator: Translator): TemplateResult {
    const { settings } = this.#host.store.session.round.setup;
    const [name, ...details] = describeKind(kindOfBoard(settings, null));
    const retry = retryAction(this.#host);
    return html`<div class="puzzle">
        <h2>${textTemplate(translator, [name])}</h2>
        <small>${textTemplate(translator, details, ' · ')}</small>
      </div>
      ${retry && actionTemplate(translator, retry)}`;
  }

  #form(translator: Translator): TemplateResult {
    const draft = this.#draft;
    const { size, isCustom } = draft.picks;
    const sizes = choiceTemplate(translator, {
      name: 'size',
      look: 'cards',
      label: phrase('menuSize'),
      options: draft.sizes.map((name) => this.#card(name)),
      selected: isCustom ? undefined : size,
      onSelect: (name) => {
        draft.pick({ size: name, isCustom: false });
      },
    });
    const custom = { label: phrase('custom'), expanded: isCustom, press: this.#toggleCustom };
    const links = [custom, retryAction(this.#host)].map(
      (link) => link && actionTemplate(translator, { ...link, look: 'link' }),
    );
    return html`<form id="board-form" @submit=${this.#onSubmit}>
      ${sizes}
      <div class="links">${links}</div>
      ${isCustom ? this.#customFields(translator) : nothing} ${this.#rules(translator)}
      ${this.#logic(translator)}
    </form>`;
  }

  #card(name: SizeName): Option<SizeName> {
    const draft = this.#draft;
    const { rules } = draft.picks;
    const size = draft.sizeOf(name);
    const bestMs = entryOf(this.#tallies.best, draft.setupAt(size).signature);
    const time = bestMs ? clockText(bestMs, { exact: rules === 'classic' }) : undefined;
    return {
      value: name,
      label: name === 'own' ? phrase('ownBoard') : levelPhrase(name),
      details: [underRules(rules, sizeText(size)), time && phrase('levelBest', { time })],
    };
  }

  #customFields(translator: Translator): TemplateResult {
    const draft = this.#draft;
    const { fault, picks } = draft;
    const worded = (text?: Text): unknown =>
      textTemplate(translator, [text && underRules(picks.rules, text)]);
    const field = (name: Field): TemplateResult => {
      const isAtFault = fault?.field === name;
      const onInput = ({ target }: Event): void => {
        draft.pick({ typed: { ...draft.picks.typed, [name]: (target as HTMLInputElement).value } });
      };
      // A field of type number would drop the digits of other scripts.
      return html`<label>
        <small>${worded(phrase(name))}</small>
        <input
          type="text"
          name=${name}
          inputmode="numeric"
          autocomplete="off"
          aria-invalid=${isAtFault}
          aria-describedby=${isAtFault ? 'fault' : nothing}
          value=${picks.typed[name]}
          @input=${onInput}
        />
      </label>`;
    };
    return html`<div class="custom">
      ${FIELDS.map(field)}
      <p id="fault" role="alert" class=${fault?.field ?? nothing}>${worded(fault?.text)}</p>
    </div>`;
  }

  #rules(translator: Translator): unknown {
    if (!isAbsent(this.#host.store.session.page.boardOptions.rules)) return nothing;
    const draft = this.#draft;
    return choiceTemplate(translator, {
      name: 'rules',
      look: 'segments',
      label: phrase('menuRules'),
      note: underRules(draft.picks.rules, phrase('rulesNote')),
      options: RULES.map((value) => ({
        value,
        label: underRules(value, levelPhrase('rulesName')),
      })),
      selected: draft.picks.rules,
      onSelect: (rules) => {
        draft.pick({ rules });
      },
    });
  }

  /** A no-guess board has no guess to forgive, so picking one turns the other off. */
  #logic(translator: Translator): TemplateResult {
    const draft = this.#draft;
    const { logic } = draft.picks;
    const grade = logic === 'forgiving' ? 'random' : logic;
    const grades = choiceTemplate(translator, {
      name: 'logic',
      look: 'segments',
      label: phrase('menuKind'),
      note: phrase(grade === 'random' ? 'mayGuess' : 'needsNoGuess'),
      options: draft.grades.map((value) => ({ value, label: LOGIC_LABELS[value] })),
      selected: grade,
      onSelect: (picked) => {
        draft.pick({ logic: picked });
      },
    });
    const forgiving = switchTemplate(translator, {
      name: 'forgiving',
      label: phrase('menuForgiving'),
      note: phrase('forgivingNote'),
      isOn: logic === 'forgiving',
      toggle: () => {
        draft.pick({ logic: logic === 'forgiving' ? 'random' : 'forgiving' });
      },
    });
    return html`${grades}${forgiving}`;
  }

  readonly #toggleCustom = (): void => {
    const isCustom = !this.#draft.picks.isCustom;
    this.#draft.pick({ isCustom });
    if (isCustom) void this.#goTo('rows');
  };

  readonly #onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    const { store } = this.#host;
    if (store.sync().error || this.#draft.isOnTrial) return;
    startWork(store, async () => {
      const fault = await this.#draft.start();
      if (fault) await this.#goTo(fault.field);
    });
  };

  async #goTo(name: Field): Promise<void> {
    const { element } = this.#host;
    await nextDrawing(element);
    const field = element.renderRoot.querySelector<HTMLInputElement>(`.custom [name=${name}]`);
    field?.focus({ preventScroll: true });
    field?.select();
    field?.closest('.custom')?.scrollIntoView({ block: 'nearest' });
  }
}
