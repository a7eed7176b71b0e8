import { LitElement, type PropertyDeclarations, type PropertyValues } from 'lit';
import type { FirstClick, Level, Rules } from '../engine/types.js';
import { isOn, numeric } from '../engine/values.js';
import type { Grades, Mode } from './store/types.js';
import type { Strings } from './types.js';

const HYPHENATED = [
  'first-click',
  'no-guess',
  'long-press',
  'storage-key',
  'time-zone',
  'share-url',
];

/** What a server-rendered React page writes for the camelCase prop. */
const aliasOf = (name: string): string => name.replace('-', '');

/** Text that is not JSON is kept, so that the error can quote it. */
function parseJson(text: string | null): unknown {
  try {
    return JSON.parse(text ?? 'null');
  } catch {
    return text;
  }
}

/** The element's attributes and properties. Each keeps what it was given, to be resolved together. */
export class SettingsElement extends LitElement {
  static override properties: PropertyDeclarations = {
    size: { converter: numeric },
    rows: { converter: numeric },
    columns: { converter: numeric },
    level: {},
    mines: { converter: numeric },
    rules: {},
    firstClick: { attribute: 'first-click' },
    seed: {},
    board: {},
    noGuess: { attribute: 'no-guess', converter: isOn },
    difficulty: {},
    forgiving: { converter: isOn },
    timeZone: { attribute: 'time-zone' },
    date: {},
    shareUrl: { attribute: 'share-url' },
    fit: { converter: isOn },
    practice: { converter: isOn },
    readOnly: { attribute: 'readonly', converter: isOn },
    mode: { reflect: true, useDefault: true },
    controls: {},
    longPress: { attribute: 'long-press', converter: numeric },
    storageKey: { attribute: 'storage-key' },
    strings: { converter: parseJson },
    name: { reflect: true },
    required: { converter: isOn },
  };

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...HYPHENATED.map(aliasOf)];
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
  /** Any text. The same first reveal then deals the same board; with `first-click="marked"` everyone plays one board. `daily` becomes the date, for [a daily puzzle](daily.md). */
  declare seed?: string | number | null;
  /** A fixed layout in board text. Overrides the sizes, `mines`, `seed`, `first-click`, `no-guess` and `difficulty`. */
  declare board?: string | readonly string[] | null;
  /** Deals boards that logic alone can clear. */
  declare noGuess?: boolean | string | null;
  /** Deals no-guess boards of this grade: `easy`, `medium` or `hard`. With `seed="daily"` it also takes seven grades, one for each weekday from Monday. */
  declare difficulty?: Grades | null;
  /** A guess that the player has to make [never loses](rules.md#forgiven-guesses), unless another is far safer. */
  declare forgiving?: boolean | string | null;
  /** Whose midnight starts a new `seed="daily"`: `local`, or an IANA name. Default `UTC`. */
  declare timeZone?: string | null;
  /** With `seed="daily"`, plays that day's puzzle: `YYYY-MM-DD`, up to today. */
  declare date?: string | null;
  /** The link that ends `shareText()`: http or https, resolved against the page. `{date}` becomes the puzzle's day. */
  declare shareUrl?: string | null;
  /** Fills the box that the page gives it. */
  declare fit?: boolean | string | null;
  /** Refuses the player's mistakes and bad or unneeded guesses, and says why. */
  declare practice?: boolean | string | null;
  /** A diagram: the player can look, and use any `hint`, `odds` or `review` in `controls`, but not move. */
  declare readOnly?: boolean | string | null;
  /** What a click, a tap or Enter does: `reveal` (default) or `flag`. It changes when the player switches the mode. */
  declare mode?: Mode | null;
  /** Any of `counter clock mode hint new` (the default) and `pause undo retry odds review share menu`; `none` for none. */
  declare controls?: string | null;
  /** Milliseconds for a long press, up to 60000. Default 400; 0 turns it off. */
  declare longPress?: number | string | null;
  /** Keeps the game, attempts and best times in `localStorage` under this key. */
  declare storageKey?: string | null;
  /** Replaces any of the words shown or spoken. The attribute takes JSON. */
  declare strings?: Strings | null;
  /** Once the game is over, [a form](#in-a-form) sends its share code under this name. */
  declare name?: string | null;
  /** The form is invalid until the game is won. */
  declare required?: boolean | string | null;

  #isUpdating = false;
  /** The `mode` attribute is one that the element wrote back, and not the page's. */
  #wroteMode = false;

  constructor() {
    super();
    this.mode = 'reveal';
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (name === 'mode') {
      // A morph strips what its HTML lacks. That must not turn Defuse off under the player's finger.
      if (value === null && this.#wroteMode && !this.#isUpdating) {
        this.requestUpdate('mode', null);
        return;
      }
      this.#wroteMode = this.#isUpdating;
    }
    const main = HYPHENATED.find((each) => aliasOf(each) === aliasOf(name));
    const given = main ? (this.getAttribute(main) ?? this.getAttribute(aliasOf(main))) : value;
    super.attributeChangedCallback(main ?? name, old, given);
  }

  protected override update(changed: PropertyValues): void {
    this.#isUpdating = true;
    try {
      super.update(changed);
    } finally {
      this.#isUpdating = false;
    }
  }
}
