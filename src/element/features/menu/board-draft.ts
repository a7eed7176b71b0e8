// The board that the player is putting together. Nothing happens to the game until it is started.
import { Game } from '../../../engine/game.js';
import { DIFFICULTIES, LEVELS } from '../../../engine/settings.js';
import type { Level, Rules } from '../../../engine/types.js';
import { middleCell } from '../../shared/dealing/middle.js';
import { dealingPhrase } from '../../shared/dealing/words.js';
import type { FeatureHost } from '../../shared/host.js';
import {
  isSameSize,
  levelOf,
  logicOf,
  type BoardSize,
  type Logic,
} from '../../shared/levels/board-kind.js';
import type { PageOptions, Setup } from '../../store/setup.js';
import { asSweeperError } from '../../store/sweeper-error.js';
import { errorMessage } from '../../view/error-messages.js';
import { readCustomSize, type Field, type FieldFault } from './custom-size.js';

/** `own` is the page's size, where that is no level's. */
export type SizeName = Level | 'own';

/** A larger board is not dealt on trial, since that could take as long as the real deal. */
const MOST_CELLS_ON_TRIAL = 10_000;

export interface Picks {
  size: SizeName;
  /** The typed size stands in the place of `size`. */
  isCustom: boolean;
  typed: Record<Field, string>;
  rules: Rules;
  logic: Logic;
}

export class BoardDraft {
  readonly #host: FeatureHost;
  #picks: Picks;
  #fault: FieldFault | null = null;
  #trial: AbortController | null = null;

  constructor(host: FeatureHost) {
    const { settings } = host.store.session.round.setup;
    this.#host = host;
    const { rows, columns, mines } = settings;
    const size = levelOf(settings) ?? this.sizes[0];
    this.#picks = {
      size,
      isCustom: !isSameSize(this.sizeOf(size), settings),
      typed: { rows: String(rows), columns: String(columns), mines: String(mines) },
      rules: settings.rules,
      logic: logicOf(settings),
    };
  }

  get picks(): Picks {
    return this.#picks;
  }

  get fault(): FieldFault | null {
    return this.#fault;
  }

  get isOnTrial(): boolean {
    return this.#trial !== null;
  }

  get sizes(): SizeName[] {
    const levels = Object.keys(LEVELS) as Level[];
    return levelOf(this.#pages.settings) ? levels : ['own', ...levels];
  }

  /** A board of no particular grade is offered only where it is the page's own kind. */
  get grades(): Exclude<Logic, 'forgiving'>[] {
    const isPages = logicOf(this.#pages.settings) === 'noGuess';
    return ['random', ...(isPages ? ['noGuess' as const] : []), ...DIFFICULTIES];
  }

  get #pages(): Setup {
    return this.#host.store.session.page.board;
  }

  sizeOf(name: SizeName): BoardSize {
    return name === 'own' ? this.#pages.settings : LEVELS[name];
  }

  /** With the rules and the logic that are picked. */
  setupAt(size: BoardSize): Setup {
    const { page } = this.#host.store.session;
    return page.schedule.next(page, this.#choiceAt(size));
  }

  pick(picks: Partial<Picks>): void {
    this.#picks = { ...this.#picks, ...picks };
    this.#fault = null;
    this.cancel();
  }

  cancel(): void {
    this.#trial?.abort();
    this.#trial = null;
    this.#host.element.requestUpdate();
  }

  /** Returns the fault, if there is one. */
  async start(): Promise<FieldFault | null> {
    const { store } = this.#host;
    const { isCustom, typed } = this.#picks;
    const size = isCustom ? readCustomSize(typed) : this.sizeOf(this.#picks.size);
    if ('field' in size) return this.#showFault(size);
    const { settings, choice } = this.setupAt(size);
    const needsTrial = settings.noGuess && size.rows * size.columns <= MOST_CELLS_ON_TRIAL;
    if (isCustom && needsTrial && !(await this.#canDeal(size))) return this.#fault;
    store.dispatch({ type: 'new', by: 'player', choice });
    store.dispatch({ type: 'action', control: 'new' });
    return null;
  }

  /** No formula says how many mines a board that needs no guess can have, so one is dealt. */
  async #canDeal(size: BoardSize): Promise<boolean> {
    const { store, makeLayout } = this.#host;
    this.cancel();
    this.#trial = new AbortController();
    const { signal } = this.#trial;
    const game = new Game({ ...this.setupAt(size).settings, ...store.services });
    try {
      await makeLayout(game, game.state.start ?? middleCell(size), signal);
      return !signal.aborted;
    } catch (error) {
      const failure = asSweeperError(error);
      // The usual advice for too many mines is to try another first cell too.
      const [text] =
        failure.advice === 'fewer-mines'
          ? [dealingPhrase('noSuchBoard')]
          : errorMessage(failure).detail;
      if (text && !signal.aborted) this.#showFault({ field: 'mines', text });
      return false;
    }
  }

  #showFault(fault: FieldFault): FieldFault {
    this.#fault = fault;
    this.cancel();
    return fault;
  }

  /** Only what differs from the page's own board. */
  #choiceAt(size: BoardSize): PageOptions | null {
    const { settings } = this.#pages;
    const { rules, logic } = this.#picks;
    const { rows, columns, mines } = size;
    const choice: PageOptions = {
      ...(!isSameSize(size, settings) && { rows, columns, mines }),
      ...(rules !== settings.rules && { rules }),
      ...(logic !== logicOf(settings) && {
        noGuess: logic !== 'random' && logic !== 'forgiving',
        forgiving: logic === 'forgiving',
        difficulty: DIFFICULTIES.find((each) => each === logic) ?? null,
      }),
    };
    return Object.keys(choice).length > 0 ? choice : null;
  }
}
