import type { CSSResult, LitElement, PropertyValues, TemplateResult } from 'lit';
import { badValue } from '../engine/error.js';
import { Game } from '../engine/game.js';
import { checkCell, checkMove } from '../engine/moves.js';
import { isOver } from '../engine/status.js';
import type { Cell, Move, Snapshot, Stats } from '../engine/types.js';
import type { GameInput } from '../formats/types.js';
import type { Hint, Judgement } from '../solver/types.js';
import { controlsView, keyActions, pressControl, useOnThisGame } from './controls.js';
import { dailySchedule, dayOf } from './daily/schedule.js';
import { FeatureLoader } from './features/loader.js';
import { checkingInterceptor } from './features/checking-interceptor.js';
import { dealerFor } from './features/table.js';
import { BoardInput } from './input/board-input.js';
import { listenOnCard } from './input/card-input.js';
import { ignoreStrayPresses } from './input/stray-presses.js';
import { SettingsElement } from './settings-element.js';
import type { Positions } from './shared/positions.js';
import type { Records } from './shared/records/types.js';
import { GameStorage } from './storage/game-storage.js';
import { recorderFor } from './storage/recorder.js';
import type { Command } from './store/commands.js';
import type { MakeLayout } from './store/context.js';
import { GameStore } from './store/game-store.js';
import { problemOf } from './store/problem.js';
import { newRound, replacement } from './store/round.js';
import { isInPlay, stateOf, type Session } from './store/session.js';
import { asSweeperError } from './store/sweeper-error.js';
import type { Problem, SweeperState } from './store/types.js';
import { cardTemplate } from './view/card-template.js';
import { createCardView, shownGame } from './view/card-view.js';
import { runClock } from './view/clock-ticker.js';
import { customStates } from './view/custom-states.js';
import { drawCells } from './view/draw-cells.js';
import { followStore } from './view/follow-store.js';
import { isLocked, keepValidity } from './view/form-field.js';
import { frameTemplate } from './view/frame-template.js';
import { topmost } from './view/modals.js';
import { styles } from './view/styles.js';
import { fitToolbar } from './view/toolbar-fit.js';

/**
 * A whole game of Spamsweeper or classic Minesweeper.
 *
 * @tagname spam-sweeper
 *
 * @fires {CustomEvent} sweeper-before-move - Before a move; `preventDefault()` cancels it. With `move` and `source` (`pointer`, `keyboard` or `api`).
 * @fires {CustomEvent} sweeper-start - The clock starts.
 * @fires {CustomEvent} sweeper-move - A move changed the board. With `move` and `source`.
 * @fires {CustomEvent} sweeper-win - The game is won. With `stats`.
 * @fires {CustomEvent} sweeper-lose - The game is lost. With `stats`, `move` and `reason` (`mine` or `wrong-flag`).
 * @fires {CustomEvent} sweeper-refuse - Under `practice`, the player's move was not played. With `move`, `verdict` and `risk`.
 * @fires {CustomEvent} sweeper-change - Last, after every change of state but the clock's ticking. With `cause`: `new`, `deal`, `move`, `mode`, `pause`, `resume`, `undo`, `hint` or `restore`.
 * @fires {CustomEvent} sweeper-action - The player used a control, by its button or its key. With `control`, its word in `controls`. For `share`, once the text has been shared or copied.
 * @fires {CustomEvent} sweeper-error - A setting, storage, a deal or the coach failed. With `code`, `message`, and any `subject` or `cell`.
 *
 * @slot win - Replaces the compliment.
 * @slot lose - Replaces "Game Over".
 *
 * @csspart frame - The whole card.
 * @csspart toolbar - The row of controls.
 * @csspart counter - The mines left.
 * @csspart clock - The time.
 * @csspart button - Every button.
 * @csspart mode - The button of that control.
 * @csspart hint - The button of that control.
 * @csspart review - The button of that control.
 * @csspart odds - The button of that control.
 * @csspart undo - The button of that control.
 * @csspart pause - The button of that control.
 * @csspart share - The button of that control.
 * @csspart menu - The button of that control.
 * @csspart retry - The button of that control.
 * @csspart new - The button of that control.
 * @csspart panel - The menu, or the text to copy where sharing is denied.
 * @csspart summary - The sheet that sums up a finished game.
 * @csspart take-back - The button that returns to the game that New Game replaced.
 * @csspart board - The grid, which scrolls when it must.
 * @csspart cell - Every cell. Its `font-size` sets its size, so leave that alone.
 * @csspart cell-hidden - A hidden cell.
 * @csspart cell-pressed - A hidden cell under a press.
 * @csspart cell-start - The marked start cell.
 * @csspart cell-open - An open cell.
 * @csspart cell-1 - An open number.
 * @csspart cell-2 - An open number.
 * @csspart cell-3 - An open number.
 * @csspart cell-4 - An open number.
 * @csspart cell-5 - An open number.
 * @csspart cell-6 - An open number.
 * @csspart cell-7 - An open number.
 * @csspart cell-8 - An open number.
 * @csspart cell-flag - A flag.
 * @csspart cell-defused - A defused can.
 * @csspart cell-mine - A mine shown after a loss.
 * @csspart cell-exploded - A mine that was opened.
 * @csspart cell-wrong - A wrong flag or wrong defuse.
 * @csspart cell-hint - The cell of a hint or, after a loss, one that was safe.
 * @csspart cell-clue - A cell that the coach or `highlight()` outlines.
 * @csspart cell-highlight - A cell that `highlight()` outlines. Its `::after` is the ring.
 * @csspart cell-move - The cell of a reviewed or refused move.
 * @csspart cell-shared - A hidden cell that an explanation has dotted.
 * @csspart cell-supposed - A hidden cell that an argument supposes to be safe, or a mine.
 * @csspart cell-odds - A cell that shows its odds.
 * @csspart cell-safe - A hinted or odds cell that is certainly safe.
 * @csspart cell-danger - A hinted or odds cell that is certainly a mine.
 * @csspart odds-value - The percentage in a cell.
 * @csspart icon - Every icon in a cell, the counter and the clock.
 * @csspart icon-can - That icon.
 * @csspart icon-mine - That icon.
 * @csspart icon-exploded - That icon.
 * @csspart icon-flag - That icon.
 * @csspart icon-wrong - That icon.
 * @csspart icon-start - That icon.
 * @csspart icon-clock - That icon.
 * @csspart icon-safe - The coach's mark on such a cell.
 * @csspart icon-danger - The coach's mark on such a cell.
 * @csspart icon-guess - The coach's mark on such a cell.
 * @csspart icon-supposed - The coach's mark on such a cell.
 * @csspart icon-move - The coach's mark on such a cell.
 * @csspart message - The rules, hints, errors and results under the board.
 * @csspart title - The message's first line.
 * @csspart detail - Its explanation.
 * @csspart result - Its line of statistics.
 *
 * @cssprop --sweeper-font - The font family.
 * @cssprop --sweeper-cell-size - The largest cell, gap included. Default 34px, or more where the player has a larger default font.
 * @cssprop --sweeper-min-cell-size - The smallest cell. Default 24px, or 20px under `fit`.
 * @cssprop --sweeper-max-height - A length: cells shrink to fit it, then the board scrolls. Default `max(544px, 75vh)`.
 * @cssprop --sweeper-message-height - The room for messages, for languages that need more.
 * @cssprop --sweeper-rows - For `reserve.css` alone: the rows of a board that it does not know.
 * @cssprop --sweeper-columns - The same for its columns.
 * @cssprop --sweeper-gap - Between cells. Default 2px; give 0 a unit.
 * @cssprop --sweeper-radius - The corners of the frame and buttons.
 * @cssprop --sweeper-cell-radius - The corners of cells.
 * @cssprop --sweeper-background - The frame.
 * @cssprop --sweeper-border - The lines around the frame and buttons.
 * @cssprop --sweeper-button - Buttons.
 * @cssprop --sweeper-text - Text.
 * @cssprop --sweeper-muted-text - Explanations.
 * @cssprop --sweeper-accent - Flagged and defused cells, and New Game at the end.
 * @cssprop --sweeper-accent-text - Text on the accent.
 * @cssprop --sweeper-hidden - Hidden cells.
 * @cssprop --sweeper-hidden-text - Odds and marks on hidden cells.
 * @cssprop --sweeper-open - Open cells.
 * @cssprop --sweeper-1 - The numbers.
 * @cssprop --sweeper-2 - The numbers.
 * @cssprop --sweeper-3 - The numbers.
 * @cssprop --sweeper-4 - The numbers.
 * @cssprop --sweeper-5 - The numbers.
 * @cssprop --sweeper-6 - The numbers.
 * @cssprop --sweeper-7 - The numbers.
 * @cssprop --sweeper-8 - The numbers.
 * @cssprop --sweeper-mine - Behind mines and wrong flags after a loss.
 * @cssprop --sweeper-exploded - Behind the fatal mine and certain mines.
 * @cssprop --sweeper-wrong - The cross on a wrong flag.
 * @cssprop --sweeper-safe - Behind the start cell and cells that are certainly safe.
 * @cssprop --sweeper-clue - The outline of a hint's clues.
 * @cssprop --sweeper-can - The tin in the can icon.
 * @cssprop --sweeper-flag - The cloth in the flag icon.
 * @cssprop --sweeper-mine-image - An image in place of the can or mine, in cells and the counter.
 * @cssprop --sweeper-flag-image - An image in place of the flag or the letter of a defused can, in cells and on the button.
 * @cssprop --sweeper-focus - The focus ring.
 * @cssprop --sweeper-win - The compliment.
 * @cssprop --sweeper-lose - "Game Over" and errors.
 *
 * @cssState ready - The clock has not started.
 * @cssState playing - The game is under way.
 * @cssState won - The game is won.
 * @cssState lost - The game is lost.
 * @cssState reveal-mode - A click reveals.
 * @cssState flag-mode - A click flags.
 * @cssState paused - The game is paused.
 * @cssState dealing - A no-guess board is being made.
 * @cssState invalid - A setting is invalid. No other state is set.
 */
export class SpamSweeper extends SettingsElement {
  static override styles: CSSResult = styles;
  static formAssociated = true;

  static {
    // A large board is measured after its first drawing, and drawn again on purpose.
    this.disableWarning?.('change-in-update');
  }

  readonly #internals = super.attachInternals();
  readonly #makeLayout: MakeLayout = (game, ...rest) =>
    this.#features.use(dealerFor(game), (makeLayout) => makeLayout(game, ...rest));
  readonly #storage: GameStorage = new GameStorage((error) => {
    this.#store.dispatchLater({ type: 'report', error });
  });
  readonly #store = new GameStore(this, {
    saved: this.#storage,
    scheduleFor: dailySchedule,
    makeLayout: (...request) => {
      const made = this.#makeLayout(...request);
      this.#features.track(Promise.allSettled([made]));
      return made;
    },
  });
  readonly #view = createCardView(this, this.#store);
  readonly #features: FeatureLoader = new FeatureLoader({
    ...this.#view,
    interceptors: new Set(),
    storage: this.#storage,
    makeLayout: this.#makeLayout,
    methods: this,
    loadReviews: () => this.#features.use('review', (reviews) => reviews),
    ask: (control, question) => {
      void useOnThisGame(this.#features, 'question', (ask) => {
        ask(control, question);
      });
    },
    pressControl: (name) => {
      pressControl(name, this.#features);
    },
  });
  readonly #input = new BoardInput(this.#features.parts, keyActions(this.#features));
  /** reserve.css holds the place of a card that cannot be fitted yet. */
  readonly #showUnfitted = customStates(this);
  #begun = false;

  constructor() {
    super();
    this.#store.subscribe(recorderFor(this.#storage));
    this.#features.parts.interceptors.add(checkingInterceptor(this.#features));
    followStore(this.#view);
    keepValidity(this.#view, this, () => this.#features.has('form'));
    runClock(this.#view);
    fitToolbar(this.#view);
  }

  /** The resolved settings and the state of play; null while a setting is invalid. */
  get state(): SweeperState | null {
    return stateOf(this.#sync());
  }

  /** The `code`, `message` and `subject` of the invalid setting, or null. */
  get error(): Problem | null {
    const { error } = this.#sync();
    return error && problemOf(error);
  }

  /** Starts again with the element's settings. */
  newGame(): void {
    this.#dispatch({ type: 'new', by: 'page' });
  }

  /** Opens a cell. Returns true if anything changed, as `flag` and `chord` do. */
  reveal(row: number, column: number): boolean {
    return this.play({ action: 'reveal', row, column });
  }

  /** Defuses a can or, under classic rules, toggles a flag. */
  flag(row: number, column: number): boolean {
    return this.play({ action: 'flag', row, column });
  }

  /** Opens around a number that has all its flags. */
  chord(row: number, column: number): boolean {
    return this.play({ action: 'chord', row, column });
  }

  /** Plays `{ action, row, column }`, such as a hint. The time is the element's own. */
  play(move: Move): boolean {
    checkMove(this.#valid().game.settings, move);
    return this.#store.dispatch({ type: 'move', move, source: 'api' });
  }

  /** What the player sees: one string a row, in [view text](engine.md#view-text). */
  view(): string[] {
    return this.#valid().game.view();
  }

  /** The statistics. During play they tell about the layout, as `save()` does. */
  stats(): Stats {
    return this.#valid().game.stats();
  }

  /** Outlines `{ row, column }` cells and scrolls to them, and shows and speaks the text. It lasts until the next move or `highlight([])`. */
  highlight(cells: readonly Cell[], text?: string): void {
    const { settings } = this.#valid().game;
    if (!Array.isArray(cells)) throw badValue('invalid-input', 'cells', cells, 'it must be a list');
    const checked = cells.map((cell?: Cell) => checkCell(settings, cell?.row, cell?.column));
    const { positionSignal } = this.#store;
    const shown = this.#features.use('highlight', (highlight) => {
      highlight.show(checked, text, positionSignal);
    });
    this.#features.track(shown.catch(asSweeperError));
  }

  /** A judgement of each move. Null until the game is over, or if it changes meanwhile. */
  async review(): Promise<Judgement[] | null> {
    if (!isOver(this.#valid().game.state.status)) return null;
    return this.#features.use('review', (review, signal) => review.judgements(signal));
  }

  /** Stops the clock and hides the clues. False if the game is over, dealing or paused already. */
  pause(): boolean {
    return this.#dispatch({ type: 'pause', by: 'page' });
  }

  /** Ends a pause. False if there was none. */
  resume(): boolean {
    return this.#dispatch({ type: 'resume' });
  }

  /** Takes back the last move that changed the board, a fatal one too. False if there is none. */
  undo(): boolean {
    return this.#dispatch({ type: 'undo' });
  }

  /** A JSON-safe snapshot of the game. It holds the layout. */
  save(): Snapshot {
    return this.#valid().game.save();
  }

  /** Replaces the game, never the settings, with one from `save()`. */
  restore(snapshot: Snapshot): void {
    const { setup } = this.#valid().round;
    const round = newRound(Game.restore(snapshot, this.#store.services), setup, 'loaded');
    this.#store.dispatch({ type: 'replace', next: replacement(round, 'restore') });
  }

  /** Marks and explains the next step. Null if the game is over or paused, or changes meanwhile. */
  async showHint(): Promise<Hint | null> {
    if (!isInPlay(this.#valid())) return null;
    return this.#features.use('coach', (coach, signal) => coach.showHint(signal));
  }

  /** Marks a move without playing it, and says what the review would. Null for a move that a review leaves out, or if the game changes meanwhile. */
  async explain(move: Move): Promise<Judgement | null> {
    checkMove(this.#valid().game.settings, move);
    return this.#features.use('review', (review, signal) => review.explain(move, signal));
  }

  /** A URL-safe code for the board, the rules and the moves so far. */
  async shareCode(): Promise<string> {
    const snapshot = this.save();
    return this.#features.use('files', (files) => files.shareCode(snapshot));
  }

  /** The statistics of the games played on the present kind of board. */
  async records(): Promise<Records> {
    this.#valid();
    return this.#features.use('records', (records) => records.read());
  }

  /** Empties the records of the present kind of board. */
  async clearRecords(): Promise<void> {
    this.#valid();
    await this.#features.use('records', (records) => {
      records.clear();
    });
  }

  /** Versioned JSON of the records of every kind of board under `storage-key`. It has no layout and no game under way. */
  async exportRecords(): Promise<string> {
    this.#sync();
    return this.#features.use('records', (records) => records.export());
  }

  /** Adds the games from `exportRecords()` to this browser's. No game counts twice. */
  async importRecords(text: string): Promise<void> {
    this.#sync();
    await this.#features.use('records', (records) => {
      records.import(text);
    });
  }

  /** A few lines about the game for a chat. They tell nothing of where the mines are. */
  async shareText(): Promise<string> {
    this.#valid();
    return this.#features.use('share', (share) => share.text());
  }

  /** Starts a board, or shows a recorded game after its last move, from any format that `readGame` knows. It also plays a [position](formats.md#positions). */
  async load(input: GameInput): Promise<void> {
    this.#valid();
    const { startSignal } = this.#store;
    const positions = (): Promise<Positions> => this.#features.use('position', (each) => each);
    await this.#features.use('files', (files) => files.load(input, startSignal, positions));
  }

  /** The browser's gives them only once, and a subclass may need them too. */
  override attachInternals(): ElementInternals {
    return this.#internals;
  }

  formResetCallback(): void {
    this.#sync();
    this.#store.dispatch({ type: 'new', by: 'page' });
  }

  formDisabledCallback(): void {
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#store.dispatch({ type: 'disconnect' });
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    for (;;) {
      const loading = this.#features.pending;
      await loading;
      const drawn = await super.getUpdateComplete();
      await this.#view.screenWatch.turn;
      const isBusy =
        this.isUpdatePending || this.#store.session.dealing || loading !== this.#features.pending;
      if (drawn && !isBusy) return true;
    }
  }

  protected override createRenderRoot(): ShadowRoot {
    // Lit would adopt the styles here, which throws in any document but the script's own.
    const root =
      this.shadowRoot ??
      this.attachShadow((this.constructor as typeof LitElement).shadowRootOptions);
    // A root that is there already holds what a server has drawn.
    root.replaceChildren();
    ignoreStrayPresses(root);
    listenOnCard(root, this.#view.device);
    root.addEventListener('slotchange', () => {
      this.requestUpdate();
    });
    return root;
  }

  protected override willUpdate(): void {
    this.#begun = true;
    this.#store.sync();
  }

  protected override update(changed: PropertyValues): void {
    this.#showUnfitted([this.#features.isOnItsWay('fit') && 'unfitted']);
    super.update(changed);
    const { boardWindow, cursor, layers, modals, language } = this.#view;
    const rowgroup = boardWindow.board?.firstElementChild;
    if (!rowgroup) return;
    drawCells(rowgroup, {
      game: shownGame(this.#view),
      translator: language.translator,
      ...boardWindow.drawn(cursor.cell),
      cursor: cursor.cell,
      press: isLocked(this.#view) ? null : this.#input.press,
      overlays: (topmost(modals, 'review') ?? layers).overlays,
    });
  }

  protected override render(): TemplateResult {
    const { session } = this.#store;
    const state = stateOf(session);
    if (!state) return frameTemplate(this.#view);
    return cardTemplate(this.#view, state, controlsView(this.#features), [
      dayOf(session.round.setup) && 'daily',
      this.#features.isOnItsWay('fit') && 'unfitted',
    ]);
  }

  /** Applies pending settings. */
  #sync(): Session {
    // Lit holds back the properties that were set before the upgrade until its first update.
    if (!this.#begun) this.performUpdate();
    return this.#store.sync();
  }

  /** The same for a method, which throws while a setting is invalid. */
  #valid(): Session {
    const session = this.#sync();
    if (session.error) throw session.error;
    return session;
  }

  #dispatch(command: Command): boolean {
    this.#valid();
    return this.#store.dispatch(command);
  }
}
