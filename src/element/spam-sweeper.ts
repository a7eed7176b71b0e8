import { LitElement, nothing, type CSSResult, type PropertyDeclarations } from 'lit';
import type { TemplateResult } from 'lit';
import { Game } from '../engine/game.js';
import type { FirstClick, Level, Rules, Snapshot } from '../engine/types.js';
import { isOn, numeric } from '../engine/values.js';
import type { GameInput } from '../formats/types.js';
import type { Hint } from '../solver/types.js';
import { Adviser, alreadyReported } from './coach/adviser.js';
import { loadExchange } from './game/lazy.js';
import { Session, type Happening } from './game/session.js';
import { BoardInput } from './input/board-input.js';
import type { Mode, Problem, SweeperState } from './types.js';
import { BoardWindow } from './view/board-window.js';
import { flourish, ripple } from './view/effects.js';
import { frameTemplate } from './view/frame-template.js';
import { gridTemplate } from './view/grid-template.js';
import { adoptStylesHere, styles } from './view/styles.js';
import { toolbarTemplate, type Button } from './view/toolbar-template.js';
import { Narrator } from './words/narrator.js';
import type { Strings } from './words/types.js';

const asNumber = { converter: numeric };
const asSwitch = { converter: (value: string | null) => isOn(value) };

/**
 * A whole game of Spamsweeper or classic Minesweeper.
 *
 * @tagname spam-sweeper
 */
export class SpamSweeper extends LitElement {
  static override styles: CSSResult = styles;

  static override properties: PropertyDeclarations = {
    size: asNumber,
    rows: asNumber,
    columns: asNumber,
    level: {},
    mines: asNumber,
    rules: {},
    firstClick: { attribute: 'first-click' },
    seed: {},
    board: {},
    noGuess: { attribute: 'no-guess', ...asSwitch },
    mode: { reflect: true, useDefault: true },
    controls: {},
    longPress: { attribute: 'long-press', ...asNumber },
    storageKey: { attribute: 'storage-key' },
    strings: { attribute: false },
  };

  static {
    // A large board is measured after its first drawing, and drawn again on purpose.
    this.disableWarning?.('change-in-update');
  }

  /** Rows and columns of a square board, 1 to 1000. Default 12. */
  declare size?: number | string | null;
  /** Overrides the number of rows. */
  declare rows?: number | string | null;
  /** Overrides the number of columns. */
  declare columns?: number | string | null;
  /** `beginner` (9 × 9, 10 mines), `intermediate` (16 × 16, 40) or `expert` (16 × 30, 99). The sizes override it. */
  declare level?: Level | null;
  /** From 0 to one in every cell. Default: the level's if its size is unchanged, else 20/144 of the cells. */
  declare mines?: number | string | null;
  /** `spam` (default) or `classic`. */
  declare rules?: Rules | null;
  /** What the first reveal is sure to be: `opening` (default), `safe`, `marked` or `any`. */
  declare firstClick?: FirstClick | null;
  /** Any text, which always deals the same board. `daily` becomes the UTC date at each new game. */
  declare seed?: string | number | null;
  /** A fixed layout in board text. Overrides the sizes, `mines`, `seed`, `first-click` and `no-guess`. */
  declare board?: string | readonly string[] | null;
  /** Deals boards that logic alone can clear. On when present, unless its value is `false`. */
  declare noGuess?: boolean | string | null;
  /** What a click, a tap or Enter does: `reveal` (default) or `flag`. The only setting that is written back. */
  declare mode?: Mode | null;
  /** Any of `counter clock mode hint new` (the default) and `pause undo odds`; `none` for none. */
  declare controls?: string | null;
  /** Milliseconds for a long press, up to 60000. Default 400; 0 turns it off. */
  declare longPress?: number | string | null;
  /** Keeps the game, attempts and best times in `localStorage` under this key. */
  declare storageKey?: string | null;
  /** Replaces any of the words shown or spoken. */
  declare strings?: Strings | null;

  readonly #internals = this.attachInternals();
  readonly #session = new Session(this, (happening) => this.#hear(happening));
  readonly #narrator = new Narrator(this, this.#session);
  readonly #window = new BoardWindow(this);
  readonly #input = new BoardInput(this, this.#session, this.#window, () => this.#toggleMode());
  readonly #adviser = new Adviser(this, this.#session, this.#narrator, (cells) =>
    this.#window.show(cells),
  );
  /** Runs once the move that it decorates is drawn. */
  #effect?: () => void;
  #begun = false;

  constructor() {
    super();
    this.mode = 'reveal';
  }

  /** The resolved settings and the state of play; null while a setting is invalid. */
  get state(): SweeperState | null {
    return this.#sync().state;
  }

  /** The `code` and `message` of the invalid setting, or null. */
  get error(): Problem | null {
    const { error } = this.#sync().config;
    return error && { code: error.code, message: error.message };
  }

  /** Starts again with the element's settings. */
  newGame(): void {
    this.#sync().newGame();
  }

  /** Opens a cell. Returns true if anything changed, as `flag` and `chord` do. */
  reveal(row: number, column: number): boolean {
    return this.#sync().play('reveal', row, column, 'api');
  }

  /** Defuses a can or, under classic rules, toggles a flag. */
  flag(row: number, column: number): boolean {
    return this.#sync().play('flag', row, column, 'api');
  }

  /** Opens around a number that has all its flags. */
  chord(row: number, column: number): boolean {
    return this.#sync().play('chord', row, column, 'api');
  }

  /** What the player sees, in view text. */
  view(): string[] {
    return this.#sync().game.view();
  }

  /** Stops the clock and hides the clues. False if the game is over, dealing or paused already. */
  pause(): boolean {
    return this.#sync().setPaused(true);
  }

  /** Ends a pause. False if there was none. */
  resume(): boolean {
    return this.#sync().setPaused(false);
  }

  /** Takes back the last move that changed the board, a fatal one too. False if there is none. */
  undo(): boolean {
    return this.#sync().undo();
  }

  /** A JSON-safe snapshot of the game. It holds the layout. */
  save(): Snapshot {
    return this.#sync().game.save();
  }

  /** Replaces the game, never the settings, with one from `save()`. */
  restore(snapshot: Snapshot): void {
    const session = this.#sync();
    session.replace(Game.restore(snapshot, session.services));
  }

  /** Marks and explains the next step. Null if the game is over or paused, or changes meanwhile. */
  async showHint(): Promise<Hint | null> {
    this.#sync();
    return this.#adviser.hint(this.#window.cursor);
  }

  /** A URL-safe code for the board, the rules and the moves so far. */
  async shareCode(): Promise<string> {
    const snapshot = this.save();
    return (await loadExchange()).shareCode(snapshot);
  }

  /** Starts a board, or shows a recorded game after its last move, from any format that `readGame` knows. */
  async load(input: GameInput): Promise<void> {
    const { loadGame } = await loadExchange();
    const session = this.#sync();
    if (session.config.error) throw session.config.error;
    session.replace(loadGame(input, session.config.board!.rules, session.services));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    adoptStylesHere(this.shadowRoot!, (this.constructor as typeof LitElement).elementStyles);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#session.cancelDeal();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    do await this.#session.dealer.pending;
    while (!(await super.getUpdateComplete()) || this.#session.dealer.pending);
    return true;
  }

  protected override createRenderRoot(): ShadowRoot {
    // Lit would adopt the styles here, which throws in any document but the script's own.
    return this.attachShadow((this.constructor as typeof LitElement).shadowRootOptions);
  }

  protected override willUpdate(): void {
    this.#begun = true;
    this.#session.sync();
  }

  protected override render(): TemplateResult {
    const { state, config, dealer } = this.#session;
    const narrator = this.#narrator;
    const frame = { state, narrator, dealProgress: dealer.progress };
    if (!state) return frameTemplate({ ...frame, toolbar: nothing, grid: nothing });
    const { game } = this.#session;
    const { marks, odds, oddsOn } = this.#adviser;
    const shared = { state, words: narrator.words };
    return frameTemplate({
      ...frame,
      toolbar: toolbarTemplate({
        ...shared,
        controls: config.controls,
        oddsOn,
        canUndo: game.canUndo,
        onPress: (button, event) => this.#onPress(button, event),
      }),
      grid: gridTemplate({
        ...shared,
        game,
        marks,
        odds,
        window: this.#window,
        input: this.#input,
      }),
    });
  }

  protected override updated(): void {
    this.#effect?.();
    this.#effect = undefined;
  }

  /** Applies pending settings. */
  #sync(): Session {
    // Lit holds back the properties that were set before the upgrade until its first update.
    if (!this.#begun) this.performUpdate();
    return this.#session.sync();
  }

  #hear(happening: Happening): void {
    const { state } = this.#session;
    this.#showStates(state);
    this.#narrator.hear(happening);
    this.#adviser.hear(happening);
    this.requestUpdate();
    if (!state) return;
    const { game } = this.#session;
    if (happening.cause === 'new' || happening.cause === 'restore') {
      this.#input.cancel();
      this.#effect = undefined;
      this.#window.resize(state.rows, state.columns);
      if (state.start && state.status === 'ready') this.#window.show([state.start]);
    } else if (happening.cause === 'move') {
      const { move, opened } = happening;
      if (state.status === 'won') this.#effect = () => flourish(this.shadowRoot!, move);
      else if (opened > 1) this.#effect = () => ripple(this.shadowRoot!, game, move);
    }
  }

  #showStates(state: SweeperState | null): void {
    const { states } = this.#internals;
    const names = state
      ? [state.status, `${state.mode}-mode`, state.paused && 'paused', state.dealing && 'dealing']
      : ['invalid'];
    for (const name of states) if (!names.includes(name)) states.delete(name);
    for (const name of names) if (name) states.add(name);
  }

  #toggleMode(): void {
    this.mode = this.#session.config.mode === 'flag' ? 'reveal' : 'flag';
    this.#sync();
  }

  #onPress(button: Button, event: MouseEvent): void {
    // Space should then toggle the mode, not press this button again.
    if (event.detail > 0) this.#window.focus(this.#window.cursor, false);
    const { state } = this;
    if (!state) return;
    const commands: Record<Button, () => unknown> = {
      mode: () => this.#toggleMode(),
      hint: () => this.showHint().catch(alreadyReported),
      odds: () => this.#adviser.toggleOdds(),
      undo: () => this.undo(),
      pause: () => this.#session.setPaused(!state.paused),
      new: () => this.newGame(),
    };
    commands[button]();
  }
}
