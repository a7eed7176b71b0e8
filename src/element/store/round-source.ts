import { Game } from '../../engine/game.js';
import type { BoardOptions, GameServices } from '../../engine/types.js';
import type { Command, ReplaceChange } from './commands.js';
import type { PageSettings } from './page-settings.js';
import { newRound, type Round, type SavedRound } from './round.js';
import { NO_CHOICES, setupOf, type Choices, type Setup } from './setup.js';
import type { StoreStorage } from './store-storage.js';

/** A round to put on the board, and who asked for it. */
export interface Replacement extends SavedRound {
  readonly by: ReplaceChange['by'];
}

const fromStorage = (saved: SavedRound | null): Replacement | null =>
  saved && { ...saved, by: 'storage' };

const isUnplayed = ({ kind, game }: Round): boolean => kind !== 'loaded' && !game.lastMove;

const isOnPuzzle = ({ kind, setup }: Round, { day, signature }: Setup): boolean =>
  kind === 'daily' && setup.day === day && setup.signature === signature;

/** Finds the round that the page's settings, the player's choices and storage call for. */
export class RoundSource {
  readonly #storage: StoreStorage;
  readonly #services: GameServices;
  #choices = NO_CHOICES;
  /** The player's pick of a daily puzzle. It is not stored. */
  #pick: { day: string | null } | null = null;

  constructor(storage: StoreStorage, services: GameServices) {
    this.#storage = storage;
    this.#services = services;
  }

  get choices(): Choices {
    return this.#choices;
  }

  choose(choices: Partial<Choices>): void {
    this.#choices = { ...this.#choices, ...choices };
  }

  /** The day that the player or the page has asked for. Null for whichever is today. */
  fixedDay(page: PageSettings): string | null {
    return this.#pick ? this.#pick.day : page.date;
  }

  /** If it is another day by now, the game that this day already has is not dealt again. */
  next(page: PageSettings, shown: Round, { by, choice }: Command<'new'>): Replacement {
    const setup = this.#setupFor(page, choice);
    const stored = setup.day === shown.setup.day ? null : this.#stored(page, setup);
    return stored ?? this.#fresh(setup, by);
  }

  /** The layout of a random board is known by now, as a loaded game's may be. */
  again(game: Game, { setup, kind }: Round): Replacement {
    const round = newRound(game, setup, kind === 'random' ? 'loaded' : kind);
    return { round, paused: false, mode: null, by: 'player' };
  }

  loaded(game: Game, setup: Setup, by: 'restore' | 'load'): Replacement {
    return { round: newRound(game, setup, 'loaded'), paused: game.state.paused, mode: null, by };
  }

  /** Null where that day's puzzle is on the board. */
  forDay(page: PageSettings, shown: Round, day: string | null): Replacement | null {
    this.#pick = { day };
    const setup = this.#setupFor(page);
    if (isOnPuzzle(shown, setup)) return null;
    return this.#stored(page, setup) ?? this.#fresh(setup, 'settings');
  }

  /** What the player chose lapses when the page changes its board. Null where `shown` goes on. */
  forNewBoard(page: PageSettings, shown: Round | null): Replacement | null {
    this.choose(this.#storage.readChoices(page) ?? { board: null });
    this.#pick = null;
    const setup = this.#setupFor(page);
    if (shown && isOnPuzzle(shown, setup)) return null;
    return this.#resumed(page, setup) ?? this.#fresh(setup, 'settings');
  }

  /** Null where the round on the board goes on under the new key. */
  forNewKey(page: PageSettings, shown: Round): Replacement | null {
    this.choose(this.#storage.readChoices(page) ?? {});
    const setup = this.#setupFor(page);
    const stored = this.#resumed(page, setup);
    if (stored) return stored;
    const isOther = setup.signature !== shown.setup.signature;
    return isUnplayed(shown) && isOther ? this.#fresh(setup, 'settings') : null;
  }

  /** Stored choices apply only where there is a menu to change them in. */
  forNewMenu(page: PageSettings, shown: Round): Replacement | null {
    const stored = this.#storage.readChoices(page);
    if (stored && isUnplayed(shown)) return this.forNewKey(page, shown);
    this.choose(stored ?? {});
    return null;
  }

  /** What another tab has made of the game since this one last looked. */
  newerThan(shown: Round): Replacement | null {
    return fromStorage(this.#storage.readNewerRound(shown.setup, this.#services));
  }

  #setupFor(page: PageSettings, choice: BoardOptions | null = this.#choices.board): Setup {
    if (!choice && !page.board.day) return page.board;
    return setupOf(page.boardOptions, choice, this.fixedDay(page));
  }

  #fresh(setup: Setup, by: 'settings' | 'page' | 'player'): Replacement {
    const game = new Game({ ...setup.settings, ...this.#services });
    return { round: newRound(game, setup), paused: false, mode: null, by };
  }

  /** A game that midnight interrupted comes before today's, unless a day was asked for. */
  #resumed(page: PageSettings, setup: Setup): Replacement | null {
    const isDayAskedFor = this.#pick !== null || page.date !== null;
    const day =
      setup.day === null || isDayAskedFor ? null : this.#storage.interruptedDay(setup.day);
    const interrupted = day ? this.#stored(page, setupOf(page.boardOptions, null, day)) : null;
    return interrupted ?? this.#stored(page, setup);
  }

  #stored(page: PageSettings, setup: Setup): Replacement | null {
    return fromStorage(this.#storage.readRound(page, setup, this.#services));
  }
}
