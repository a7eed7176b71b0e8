import { Game } from '../../engine/game.js';
import type { BoardOptions, GameServices } from '../../engine/types.js';
import type { ReplaceChange } from './commands.js';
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

/** Finds the round that the page's settings, the player's choices and storage call for. */
export class RoundSource {
  readonly #storage: StoreStorage;
  readonly #services: GameServices;
  #choices = NO_CHOICES;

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

  setupFor(page: PageSettings, choice: BoardOptions | null = this.#choices.board): Setup {
    return choice || page.board.day ? setupOf(page.boardOptions, choice) : page.board;
  }

  fresh(setup: Setup, by: 'settings' | 'page' | 'player'): Replacement {
    const game = new Game({ ...setup.settings, ...this.#services });
    return { round: newRound(game, setup), paused: false, mode: null, by };
  }

  /** The layout of a random board is known by now, as a loaded game's may be. */
  again(game: Game, { setup, kind }: Round): Replacement {
    const round = newRound(game, setup, kind === 'random' ? 'loaded' : kind);
    return { round, paused: false, mode: null, by: 'player' };
  }

  loaded(game: Game, setup: Setup, by: 'restore' | 'load'): Replacement {
    return { round: newRound(game, setup, 'loaded'), paused: game.state.paused, mode: null, by };
  }

  /** The stored round, or else a fresh one. */
  open(page: PageSettings): Replacement {
    const setup = this.setupFor(page);
    return this.#stored(page, setup) ?? this.fresh(setup, 'settings');
  }

  /** A board that the player chose lapses when the page changes its own. */
  forNewBoard(page: PageSettings): Replacement {
    this.choose(this.#storage.readChoices(page) ?? { board: null });
    return this.open(page);
  }

  /** Null where the round on the board goes on under the new key. */
  forNewKey(page: PageSettings, shown: Round): Replacement | null {
    this.choose(this.#storage.readChoices(page) ?? {});
    const setup = this.setupFor(page);
    const stored = this.#stored(page, setup);
    if (stored) return stored;
    const isOther = setup.signature !== shown.setup.signature;
    return isUnplayed(shown) && isOther ? this.fresh(setup, 'settings') : null;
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

  #stored(page: PageSettings, setup: Setup): Replacement | null {
    return fromStorage(this.#storage.readRound(page, setup, this.#services));
  }
}
