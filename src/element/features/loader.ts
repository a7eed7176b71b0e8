import type { CSSResult } from 'lit';
import { SweeperError } from '../../engine/error.js';
import type { Layer } from '../view/layers.js';
import { FEATURES } from './table.js';
import type { ElementParts, FeatureModule } from './types.js';

type Name = keyof typeof FEATURES;
type Commands<N extends Name> = ReturnType<Awaited<ReturnType<(typeof FEATURES)[N]>>['create']>;

/** Loads one element's features on first use. */
export class FeatureLoader {
  readonly parts: ElementParts;
  /** Of the features loaded so far. */
  readonly styles = new Set<CSSResult>();
  /** Settles when the work that was tracked so far is done. */
  pending?: Promise<unknown>;
  /** For each feature that was required, whether it is still on its way. */
  readonly loading: Partial<Record<Name, boolean>> = {};
  readonly #onStyles: () => void;
  readonly #created: Partial<Record<Name, unknown>> = {};

  constructor(parts: ElementParts, onStyles: () => void) {
    this.parts = parts;
    this.#onStyles = onStyles;
  }

  async load<N extends Name>(name: N): Promise<Commands<N>> {
    if (!this.#created[name]) {
      const module = await FEATURES[name]().catch((cause: unknown) => {
        const message = `The ${name} code could not be loaded. Check the connection, or reload the page.`;
        throw new SweeperError('load-failed', message, { cause });
      });
      this.#created[name] ??= this.#create(name, module);
    }
    return this.#created[name] as Commands<N>;
  }

  /** Uses a feature. A refusal also reaches the player and the page, unless the game has moved on. */
  async run<N extends Name, Result>(
    name: N,
    use: (commands: Commands<N>, signal: AbortSignal) => Result,
  ): Promise<Awaited<Result>> {
    const { store } = this.parts;
    const signal = store.positionSignal;
    try {
      return await use((this.#created[name] as Commands<N>) ?? (await this.load(name)), signal);
    } catch (error) {
      if (error instanceof SweeperError && !signal.aborted)
        store.dispatch({ type: 'report', error });
      throw error;
    }
  }

  /** As `run`, where nobody waits for the result. A bug becomes an unhandled rejection. */
  start<N extends Name>(
    name: N,
    use: (commands: Commands<N>, signal: AbortSignal) => unknown,
  ): Promise<unknown> {
    return this.run(name, use).catch((error: unknown) => {
      if (!(error instanceof SweeperError)) throw error;
    });
  }

  /** Starts a feature that works by itself, once. `updateComplete` waits for it. */
  require(name: Name, quietly = false): void {
    if (name in this.loading) return;
    this.loading[name] = true;
    const { store, element } = this.parts;
    const loaded = this.load(name).catch((error: unknown) => {
      if (!(error instanceof SweeperError)) throw error;
      if (!quietly) store.dispatch({ type: 'report', error });
    });
    this.track(
      loaded.then(() => {
        this.loading[name] = false;
        element.requestUpdate();
      }),
    );
  }

  /** Makes `updateComplete` wait for this work. */
  track(work: Promise<unknown>): void {
    this.pending = Promise.all([this.pending, work]).then(() => {}, reportError);
  }

  #create(name: Name, { create, styles }: FeatureModule<unknown>): unknown {
    const { announcer } = this.parts;
    let shown: Layer | null;
    const show = (layer: Layer | null, until?: AbortSignal): void => {
      announcer.show(name, (shown = layer));
      until?.addEventListener('abort', () => shown === layer && show(null));
    };
    const setStyles = (sheet: CSSResult, on: boolean): void => {
      this.styles[on ? 'add' : 'delete'](sheet);
      this.#onStyles();
    };
    if (styles) setStyles(styles, true);
    return create({ ...this.parts, show, setStyles, start: (work) => this.start(name, work) });
  }
}
