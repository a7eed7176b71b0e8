// The figures of one kind of board, and a list of the other kinds that were played.
import { html, nothing, type TemplateResult } from 'lit';
import { clickHandler } from '../../shared/click-handler.js';
import type { FeatureHost } from '../../shared/host.js';
import { describeKind, kindOfTally } from '../../shared/levels/board-kind.js';
import { nextDrawing } from '../../shared/panel/next-drawing.js';
import type { PanelContent } from '../../shared/panel/panel.js';
import { actionTemplate, figuresTemplate } from '../../shared/panel/pieces.js';
import { CODES_KEPT } from '../../shared/records/codes.js';
import { totalsFor } from '../../shared/records/read.js';
import { readTallies } from '../../shared/records/stored-tallies.js';
import { emptyTally, entryOf } from '../../shared/records/tally.js';
import { tallyName } from '../../storage/names.js';
import type { Translator } from '../../text/translator.js';
import { textTemplate } from '../../view/text-template.js';
import { chartTemplate } from './chart.js';
import { figuresOf, timeIn, winningTimes, type KindRecords } from './kind-figures.js';
import { pastGamesIn, recentGamesTemplate, type PastGame } from './recent-games.js';
import { RecordsButtons } from './records-buttons.js';
import { phrase } from './words.js';

/** A page may go through thousands of seeds, and each is a kind of its own. */
const MOST_PUZZLES_LISTED = 30;

/** The present kind comes first, and then the one played last. */
function entriesOf(host: FeatureHost): KindRecords[] {
  const { store, storage } = host;
  const tallies = readTallies(storage);
  const played = [...Object.keys(tallies.kinds).reverse(), ...Object.keys(tallies.best)];
  const kinds = [...new Set([tallyName(store.session.round.setup), ...played])].flatMap((name) => {
    const kind = kindOfTally(name);
    return kind ? { name, kind } : [];
  });
  const unlisted = new Set(
    kinds.filter(({ kind }) => kind.source === 'set').slice(MOST_PUZZLES_LISTED),
  );
  return kinds
    .filter((each) => !unlisted.has(each))
    .map((each) => ({
      ...each,
      records: totalsFor(host, tallies, each.name),
      tally: entryOf(tallies.kinds, each.name) ?? emptyTally(),
    }));
}

interface Listeners {
  /** After an import or a clearing. */
  onChange: () => void;
  onReview: (past: PastGame) => void;
}

export class StatisticsTab {
  readonly #host: FeatureHost;
  readonly #buttons: RecordsButtons;
  readonly #onReview: Listeners['onReview'];
  /** Null until they are first shown, and after a change. */
  #entries: KindRecords[] | null = null;
  #shownName?: string;

  constructor(host: FeatureHost, { onChange, onReview }: Listeners) {
    this.#host = host;
    this.#onReview = onReview;
    this.#buttons = new RecordsButtons(host, () => {
      this.#entries = null;
      onChange();
    });
  }

  content(translator: Translator): PanelContent {
    this.#entries ??= entriesOf(this.#host);
    const shown = this.#entries.find(({ name }) => name === this.#shownName) ?? this.#entries[0];
    shown.games ??= pastGamesIn(shown.tally.recent.slice(0, CODES_KEPT), shown.kind);
    const timeText = timeIn.bind(null, shown.kind);
    const [name, ...details] = describeKind(shown.kind);
    const others = this.#entries.filter((entry) => entry !== shown);
    const list = html`<h3>${textTemplate(translator, [phrase('otherBoards')])}</h3>
      <ul class="kinds">
        ${others.map((entry) => this.#row(translator, entry))}
      </ul>`;
    const games = recentGamesTemplate(translator, {
      games: shown.games,
      timeText,
      showsSpeed: shown.kind.source !== 'daily',
      onPress: this.#onReview,
    });
    return {
      action: this.#buttons.buttons(translator),
      body: html`${this.#buttons.outcome(translator)}
        <h2 id="kind" tabindex="-1">
          ${textTemplate(translator, [name])}
          <small>${textTemplate(translator, details, ' · ')}</small>
        </h2>
        ${figuresTemplate(translator, figuresOf(shown))}
        ${chartTemplate(translator, winningTimes(shown), timeText)} ${games}
        ${this.#buttons.note(translator)} ${this.#clearButton(translator, shown)}
        ${others.length > 0 ? list : nothing}`,
    };
  }

  #clearButton(translator: Translator, shown: KindRecords): unknown {
    const { played, bestMs } = shown.records;
    if (played === 0 && bestMs === null) return nothing;
    const press = (): void => {
      this.#buttons.askToClear(shown);
    };
    return actionTemplate(translator, { label: phrase('clear'), press });
  }

  #row(translator: Translator, entry: KindRecords): TemplateResult {
    const [name, ...details] = describeKind(entry.kind);
    const { won, played } = entry.records;
    const onClick = clickHandler(() => {
      void this.#show(entry);
    });
    return html`<li>
      <button type="button" part="button" @click=${onClick}>
        <span>
          ${textTemplate(translator, [name])}
          <small>${textTemplate(translator, details, ' · ')}</small>
        </span>
        <small>${textTemplate(translator, [phrase('wonOf', { won, played })])}</small>
      </button>
    </li>`;
  }

  async #show(entry: KindRecords): Promise<void> {
    const { element } = this.#host;
    this.#shownName = entry.name;
    await nextDrawing(element);
    element.renderRoot.querySelector<HTMLElement>('#kind')?.focus();
  }
}
