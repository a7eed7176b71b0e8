// How everything but the game itself gets onto the screen.
import type { GameReader } from '../../engine/reader.js';
import type { Move } from '../../engine/types.js';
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
  /** From 0 to 1, shown in place of the detail. */
  progress?: number;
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
  /** The message is not spoken. */
  quiet?: boolean;
  /** Whether a move of the player's is passed over. */
  blocks?: (move: Move) => boolean;
  /** The moves that a move of the player's stands for, if any. */
  expands?: (move: Move) => Move[] | undefined;
  /** True if the player is asked before this control acts. `proceed` then lets it. */
  asksFirst?: (control: ControlName, proceed: () => void) => boolean;
  /** Drawn in place of the game under way, and with no other layer's overlay. */
  game?: GameReader;
  /** The one control that stays usable. */
  soleControl?: ControlName;
  /** Takes the place of the board and the message. Only the control that opened it stays usable. */
  panel?: { control: ControlName; template: (translator: Translator) => unknown };
  /** Lies over a part of the board. */
  cover?: (translator: Translator) => unknown;
  /** Stands beside the message's title. */
  aside?: (translator: Translator) => unknown;
  /** The control that looks pressed. */
  pressed?: string;
}

/** One layer for each owner. The latest is on top. */
export class Layers {
  readonly #byOwner = new Map<string, Layer>();
  /** In the order in which they first came. */
  readonly #owners = new Set<string>();
  #overlays: Overlay[] = [];

  /** Keeps its identity until an overlay changes, so that the cells are not drawn again. */
  get overlays(): Overlay[] {
    return this.#overlays;
  }

  of(owner: string): Layer | undefined {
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

  set(owner: string, layer: Layer | null): void {
    const before = this.of(owner);
    this.#owners.add(owner);
    this.#byOwner.delete(owner);
    if (layer) this.#byOwner.set(owner, layer);
    if (before?.overlay === layer?.overlay && before?.game === layer?.game) return;
    const all = [...this.#byOwner.values()];
    const withGame = all.filter(({ game }) => game);
    this.#overlays = (withGame.length > 0 ? withGame : all).flatMap(({ overlay }) => overlay ?? []);
  }
}
