// What is drawn over the game, and beside it.
import type { Session } from '../store/session.js';
import type { ControlName } from '../store/types.js';
import type { Text, Translator } from '../text/translator.js';

/** A missing sentence is left out. */
export type Sentences = (Text | false | null | undefined)[];

export interface Message {
  title?: Text;
  /** What to do. It is shown before the detail, and spoken after it. */
  action?: Text;
  detail: Sentences;
  /** The statistics of a finished game. */
  result?: Sentences;
  /** Spoken only: where the cell is that the message points at, and where its clues are. */
  place?: Text;
  cluePlaces?: Sentences;
  /** Shown before the detail. */
  body?: unknown;
  /** It takes the place of a finished game's result too, and is not added to it. */
  whole?: boolean;
  tone?: 'win' | 'lose' | 'error';
}

/** What a layer puts on one cell. */
export interface Mark {
  /** Extra part names. */
  part: string;
  /** Drawn in place of the cell's `own` content. */
  content?: (own: unknown, symbol: string, translator: Translator) => unknown;
  /** Joins the cell's state in its accessible name. */
  name: (state: Text) => Text;
}

export type Overlay = (row: number, column: number) => Mark | undefined;

export interface Layer {
  overlay?: Overlay;
  /** Called at each drawing. It is spoken once, when the layer is shown. */
  message?: () => Message;
  /** Takes the place of the usual instructions, and is added to an error or a result. */
  warning?: Text;
  /** Called at each drawing. What it gives takes the place of the usual instructions alone. */
  instructions?: () => Sentences | undefined;
  /** Follows the compliment's own detail. */
  afterWin?: (session: Session) => Sentences;
  /** The message is not spoken. */
  quiet?: boolean;
  /** Lies over a part of the board. */
  cover?: (translator: Translator) => unknown;
  /** Stands beside the message's title. */
  aside?: (translator: Translator) => unknown;
  /** The control that looks pressed. */
  pressed?: ControlName;
}

/** Replaces one owner's layer. It is taken away when `until` aborts. */
export type Show = (layer: Layer | null, until?: AbortSignal) => void;

/** One layer for each owner, who is known by its `Show`. The latest is on top. */
export class Layers {
  readonly #byOwner = new Map<Show, Layer>();
  /** In the order in which they first came. */
  readonly #owners = new Set<Show>();
  #overlays: Overlay[] = [];

  /** Keeps its identity until an overlay changes, so that the cells are not drawn again. */
  get overlays(): Overlay[] {
    return this.#overlays;
  }

  of(owner: Show): Layer | undefined {
    return this.#byOwner.get(owner);
  }

  /** The topmost layer's value for this field. */
  top<Field extends keyof Layer>(field: Field): Layer[Field] | undefined {
    return this.all(field).at(-1);
  }

  all<Field extends keyof Layer>(field: Field): NonNullable<Layer[Field]>[] {
    const values = [...this.#byOwner.values()].map((layer) => layer[field]);
    return values.filter((value): value is NonNullable<Layer[Field]> => value !== undefined);
  }

  /** Each in an element of its owner's, which stays when other layers come and go. */
  drawn(field: 'cover' | 'aside', translator: Translator): unknown[] {
    return [...this.#owners].map((owner) => this.of(owner)?.[field]?.(translator));
  }

  set(owner: Show, layer: Layer | null): void {
    const before = this.of(owner);
    this.#owners.add(owner);
    this.#byOwner.delete(owner);
    if (layer) this.#byOwner.set(owner, layer);
    if (before?.overlay !== layer?.overlay) this.#overlays = this.all('overlay');
  }
}
