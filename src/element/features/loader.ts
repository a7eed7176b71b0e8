import { SweeperError } from '../../engine/error.js';
import type { ElementParts, FeatureModule, FeatureRow } from '../shared/host.js';
import { asSweeperError } from '../store/sweeper-error.js';
import type { Show } from '../view/layers.js';
import { whileConnected } from '../view/while-connected.js';
import { FEATURES } from './table.js';

export type FeatureName = keyof typeof FEATURES;
type CommandsOf<Name extends FeatureName> = ReturnType<
  Awaited<ReturnType<(typeof FEATURES)[Name]['load']>>['create']
>;

/** `signal` aborts when the position changes, or the element is removed. */
export type FeatureWork<Name extends FeatureName, Result> = (
  commands: CommandsOf<Name>,
  signal: AbortSignal,
) => Result;

const ROWS = Object.entries(FEATURES) as [FeatureName, FeatureRow][];

/**
 * Loads one element's features. A failure to load is reported when something needs the feature,
 * and never when it is only fetched early. The next use tries again.
 */
export class FeatureLoader {
  readonly parts: ElementParts;
  readonly #showWarning: Show;
  readonly #created = new Map<FeatureName, unknown>();
  /** Those that their rows have called for. One that failed is taken out to be tried again. */
  readonly #started = new Set<FeatureName>();
  readonly #failed = new Set<FeatureName>();
  #pending: Promise<unknown> | undefined;

  constructor(parts: ElementParts) {
    const { element, store, announcer } = parts;
    this.parts = parts;
    this.#showWarning = announcer.newLayer();
    element.addController({ hostUpdate: this.#followRows });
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

  has(name: FeatureName): boolean {
    return this.#created.has(name);
  }

  /** Undefined until the feature has loaded. */
  commandsOf<Name extends FeatureName>(name: Name): CommandsOf<Name> | undefined {
    return this.#created.get(name) as CommandsOf<Name> | undefined;
  }

  /** Its row has called for it, and it has neither arrived nor failed yet. */
  isOnItsWay(name: FeatureName): boolean {
    return this.#started.has(name) && !this.#created.has(name) && !this.#failed.has(name);
  }

  /** Runs work on a feature's commands: at once if it has loaded, so that a press acts at once. */
  async use<Name extends FeatureName, Result>(
    name: Name,
    work: FeatureWork<Name, Result>,
  ): Promise<Awaited<Result>> {
    const { store } = this.parts;
    const signal = store.workSignal;
    const error = this.#created.has(name) ? undefined : await this.#fetch(name);
    if (!error) return await work(this.#created.get(name) as CommandsOf<Name>, signal);
    store.dispatch({ type: 'report', error });
    throw error;
  }

  /** Makes `updateComplete` wait for this work. */
  track(work: Promise<unknown>): void {
    this.#pending = Promise.all([this.#pending, work]).then(() => undefined, reportError);
  }

  /** Gives the error if it fails. */
  async #fetch(name: FeatureName): Promise<SweeperError | undefined> {
    const { element, announcer, sheets } = this.parts;
    let module: FeatureModule;
    try {
      module = await FEATURES[name].load();
    } catch (cause) {
      this.#failed.add(name);
      const message = `The ${name} code could not be loaded. Check the connection, or reload the page.`;
      return new SweeperError('load-failed', message, { cause });
    } finally {
      element.requestUpdate();
    }
    if (this.#created.has(name)) return undefined;
    if (module.styles) sheets.add(module.styles);
    this.#created.set(name, module.create({ ...this.parts, show: announcer.newLayer() }));
    return undefined;
  }

  readonly #followRows = (): void => {
    const { element, store, layers } = this.parts;
    const { session } = store;
    if (!element.isConnected || session.error) return;
    let warning: FeatureRow['warning'];
    for (const [name, row] of ROWS) {
      if (this.#created.has(name)) continue;
      const isNeeded = row.neededWhen?.(session) === true;
      if (isNeeded && this.#failed.has(name)) warning ??= row.warning;
      if (isNeeded || row.earlyWhen?.(session, this.parts)) this.#start(name, row, { isNeeded });
    }
    layers.set(this.#showWarning, warning ? { warning } : null);
  };

  #start(name: FeatureName, row: FeatureRow, { isNeeded }: { isNeeded: boolean }): void {
    if (this.#started.has(name)) return;
    this.#started.add(name);
    // A failure is not told again at every move.
    const reports = isNeeded && !this.#failed.has(name);
    const loading = reports ? this.use(name, () => null).catch(asSweeperError) : this.#fetch(name);
    if (row.prepare) setTimeout(row.prepare);
    if (!row.isOptional) this.track(loading);
  }

  readonly #retry = (): void => {
    for (const name of this.#failed) this.#started.delete(name);
    this.parts.element.requestUpdate();
  };
}
