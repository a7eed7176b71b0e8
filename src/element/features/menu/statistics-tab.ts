// The figures of one kind of board, and a list of the other kinds that were played.
import { html, nothing, type TemplateResult } from 'lit';
import { clickHandler } from '../../shared/click-handler.js';
import type { FeatureHost } from '../../shared/host.js';
import { describeKind, kindOfTally, type BoardKind } from '../../shared/levels/board-kind.js';
import { listed } from '../../shared/listed.js';
import { nextDrawing } from '../../shared/panel/next-drawing.js';
import type { PanelContent } from '../../shared/panel/panel.js';
import { figuresTemplate, panelPhrase, type Figure } from '../../shared/panel/pieces.js';
import { CODES_KEPT } from '../../shared/records/codes.js';
import { totalsFor, type Totals } from '../../shared/records/read.js';
import { readTallies } from '../../shared/records/stored-tallies.js';
import { entryOf } from '../../shared/records/tally.js';
import type { TalliedGame } from '../../shared/records/types.js';
import { tallyName } from '../../storage/names.js';
import { clockText } from '../../text/clock-face.js';
import type { Text, Translator } from '../../text/translator.js';
import { textTemplate } from '../../view/text-template.js';
import { pastGamesIn, recentGamesTemplate, type PastGame } from './recent-games.js';
import { RecordsButtons } from './records-buttons.js';
import { phrase } from './words.js';

const MOST_BARS = 20;
/** A page may go through thousands of seeds, and each is a kind of its own. */
const MOST_PUZZLES_LISTED = 30;

interface Entry {
  name: string;
  kind: BoardKind;
  records: Totals;
  recent: TalliedGame[];
  /** Read from their codes when the entry is first shown. */
  games?: PastGame[];
}

const timeIn = ({ rules, source }: BoardKind, ms: number): Text =>
  clockText(ms, { exact: rules === 'classic' && source !== 'daily' });

function figuresOf({ kind, records }: Entry): Figure[] {
  const { played, won, streak, bestStreak, bestMs } = records;
  const best: Figure = [panelPhrase('bestTime'), bestMs ? timeIn(kind, bestMs) : '–'];
  return [
    [phrase('played'), played],
    [phrase('wins'), won],
    // A seed or a fixed board sets no best time.
    ...(kind.source === 'set' ? [] : [best]),
    [panelPhrase(kind.source === 'daily' ? 'dayStreak' : 'streak'), streak],
    [phrase('bestStreak'), bestStreak],
  ];
}

function chartTemplate(translator: Translator, { kind, records }: Entry): TemplateResult {
  const times = records.recent
    .filter((game) => game.won)
    .slice(0, MOST_BARS)
    .map(({ elapsedMs }) => elapsedMs)
    .reverse();
  if (times.length === 0)
    return html`<small>${textTemplate(translator, [phrase('noWins')])}</small>`;
  const longest = Math.max(1, ...times);
  const label = phrase('chart', { times: listed(times.map((ms) => timeIn(kind, ms))) });
  const caption = phrase('chartCaption', { time: timeIn(kind, longest) });
  return html`<figure>
    <div
      class="chart"
      role="img"
      lang=${translator.langOf(label) ?? nothing}
      aria-label=${label(translator)}
    >
      ${times.map((ms) => html`<div .style=${`height:${(100 * ms) / longest}%`}></div>`)}
    </div>
    <figcaption><small>${textTemplate(translator, [caption])}</small></figcaption>
  </figure>`;
}

/** The present kind comes first, and then the one played last. */
function entriesOf(host: FeatureHost): Entry[] {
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
      recent: entryOf(tallies.kinds, each.name)?.recent ?? [],
    }));
}

interface Listeners {
  onImport: () => void;
  onReview: (past: PastGame) => void;
}

export class StatisticsTab {
  readonly #host: FeatureHost;
  readonly #buttons: RecordsButtons;
  readonly #onReview: Listeners['onReview'];
  /** Null until they are first shown, and after an import. */
  #entries: Entry[] | null = null;
  #shownName?: string;

  constructor(host: FeatureHost, { onImport, onReview }: Listeners) {
    this.#host = host;
    this.#onReview = onReview;
    this.#buttons = new RecordsButtons(host, () => {
      this.#entries = null;
      onImport();
    });
  }

  content(translator: Translator): PanelContent {
    this.#entries ??= entriesOf(this.#host);
    const shown = this.#entries.find(({ name }) => name === this.#shownName) ?? this.#entries[0];
    const [name, ...details] = describeKind(shown.kind);
    const others = this.#entries.filter((entry) => entry !== shown);
    const list = html`<h3>${textTemplate(translator, [phrase('otherBoards')])}</h3>
      <ul class="kinds">
        ${others.map((entry) => this.#row(translator, entry))}
      </ul>`;
    return {
      action: this.#buttons.buttons(translator),
      body: html`${this.#buttons.outcome(translator)}
        <h2 id="kind" tabindex="-1">
          ${textTemplate(translator, [name])}
          <small>${textTemplate(translator, details, ' · ')}</small>
        </h2>
        ${figuresTemplate(translator, figuresOf(shown))} ${chartTemplate(translator, shown)}
        ${this.#recentGames(translator, shown)} ${this.#buttons.note(translator)}
        ${others.length > 0 ? list : nothing}`,
    };
  }

  #recentGames(translator: Translator, entry: Entry): unknown {
    const { kind, recent } = entry;
    entry.games ??= pastGamesIn(recent.slice(0, CODES_KEPT));
    return recentGamesTemplate(translator, {
      games: entry.games,
      timeText: (ms) => timeIn(kind, ms),
      showsSpeed: kind.source !== 'daily',
      onPress: this.#onReview,
    });
  }

  #row(translator: Translator, entry: Entry): TemplateResult {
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

  async #show(entry: Entry): Promise<void> {
    const { element } = this.#host;
    this.#shownName = entry.name;
    await nextDrawing(element);
    element.renderRoot.querySelector<HTMLElement>('#kind')?.focus();
  }
}
