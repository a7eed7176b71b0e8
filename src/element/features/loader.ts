import { SweeperError } from '../../engine/error.js';
import type { ElementParts, FeatureModule, FeatureRow } from '../shared/host.js';
import { showFor } from '../shared/show.js';
import { asSweeperError } from '../shared/sweeper-error.js';
import { whileConnected } from '../view/while-connected.js';
import { FEATURES } from './table.js';

type Name = keyof typeof FEATURES;
type Commands<N extends Name> = ReturnType<
  Awaited<ReturnType<(typeof FEATURES)[N]['load']>>['create']
>;

/** `signal` aborts when the position changes, or the element is removed. */
type Use<N extends Name, Result> = (commands: Commands<N>, signal: AbortSignal) => Result;

const ROWS = Object.entries(FEATURES) as [Name, FeatureRow][];

/** Loads one element's features: on first use, or when their rows say so. */
export class FeatureLoader {
  readonly parts: ElementParts;
  readonly #created = new Map<Name, unknown>();
  /** Those that started by themselves. One that failed is taken out when it may be tried again. */
  readonly #started = new Set<Name>();
  readonly #failed = new Set<Name>();
  #pending: Promise<unknown> | undefined;

  constructor(parts: ElementParts) {
    const { element, store } = parts;
    this.parts = parts;
    element.addController({ hostUpdate: this.#startNeeded });
    store.subscribe(({ type }) => {
      if (type === 'move') this.#retry();
    });
    whileConnected(element, (signal, hostWindow) => {
      hostWindow.addEventListener('online', this.#retry, { signal });
    });
  }

  /** Settles when the work that was tracked so far is done. */
  get pending(): Promise<unknown> | undefined {
    return this.#pending;
  }

  /** It has started by itself, and has neither arrived nor failed yet. */
  isOnItsWay(name: Name): boolean {
    return this.#started.has(name) && !this.#created.has(name) && !this.#failed.has(name);
  }

  async load<N extends Name>(name: N): Promise<Commands<N>> {
    if (!this.#created.has(name)) {
      const row: FeatureRow = FEATURES[name];
      const module = await row.load().catch((cause: unknown) => {
        const message = `The ${name} code could not be loaded. Check the connection, or reload the page.`;
        throw new SweeperError('load-failed', message, { cause });
      });
      if (!this.#created.has(name)) this.#create(name, module);
    }
    return this.#created.get(name) as Commands<N>;
  }

  /** Uses a feature. A refusal also reaches the player and the page, unless the game has moved on. */
  run<N extends Name, Result>(name: N, use: Use<N, Result>): Promise<Awaited<Result>> {
    return this.#reporting(async (signal) => {
      // With no wait where it has loaded, so that a press acts at once.
      if (!this.#created.has(name)) await this.load(name);
      return use(this.#created.get(name) as Commands<N>, signal);
    }) as Promise<Awaited<Result>>;
  }

  /** As `run`, where nobody waits for the result. What waited for the code skips a later game. */
  start<N extends Name>(name: N, use: Use<N, unknown>): Promise<unknown> {
    const { store } = this.parts;
    const { game } = store;
    const useOnSameGame: Use<N, unknown> = (commands, signal) =>
      store.holds(game) && use(commands, signal);
    return this.run(name, useOnSameGame).catch(asSweeperError);
  }

  /** Makes `updateComplete` wait for this work. */
  track(work: Promise<unknown>): void {
    this.#pending = Promise.all([this.#pending, work]).then(() => undefined, reportError);
  }

  async #reporting(work: (signal: AbortSignal) => unknown): Promise<unknown> {
    const { store } = this.parts;
    const signal = store.workSignal;
    try {
      return await work(signal);
    } catch (error) {
      if (!signal.aborted) store.dispatch({ type: 'report', error: asSweeperError(error) });
      throw error;
    }
  }

  readonly #startNeeded = (): void => {
    const { element, store, layers } = this.parts;
    if (!element.isConnected || !store.state) return;
    for (const [name, row] of ROWS) {
      if (this.#created.has(name)) continue;
      const isNeeded = row.startsWhen?.(this.parts) ?? false;
      if (isNeeded && !this.#started.has(name)) this.track(this.#startByItself(name, row));
      if (!row.warning) continue;
      layers.set(name, isNeeded && this.#failed.has(name) ? { warning: row.warning } : null);
    }
  };

  async #startByItself(name: Name, { quiet }: FeatureRow): Promise<void> {
    this.#started.add(name);
    try {
      await this.load(name);
    } catch (failure) {
      const error = asSweeperError(failure);
      const isNews = !this.#failed.has(name);
      this.#failed.add(name);
      if (isNews && !quiet) this.parts.store.dispatch({ type: 'report', error });
    }
    this.parts.element.requestUpdate();
  }

  readonly #retry = (): void => {
    for (const name of this.#failed) this.#started.delete(name);
    this.parts.element.requestUpdate();
  };

  #create(name: Name, { create, styles }: FeatureModule): void {
    const { layers, sheets } = this.parts;
    const show = showFor(this.parts, name);
    const start = (work: () => unknown): void => {
      void this.#reporting(work).catch(asSweeperError);
    };
    layers.set(name, null);
    if (styles) sheets.add(styles);
    this.#created.set(name, create({ ...this.parts, show, start }));
  }
}
