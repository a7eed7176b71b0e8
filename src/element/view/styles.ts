import { unsafeCSS, type CSSResult, type CSSResultOrNative, type LitElement } from 'lit';
import board from './board.css?inline';
import frame from './frame.css?inline';
import icons from './icons.css?inline';
import toolbar from './toolbar.css?inline';

const lacksLightDark = (): boolean =>
  typeof CSS !== 'undefined' && !CSS.supports('color:light-dark(red,red)');

/** A browser with no `light-dark()` gets the light colours. */
export const styleSheet = (css: string): CSSResult =>
  unsafeCSS(
    lacksLightDark() ? css.replace(/light-dark\(([^,]+),(?:[^()]|\([^)]*\))+\)/g, '$1') : css,
  );

export const styles: CSSResult = styleSheet(frame + icons + toolbar + board);

/** A style sheet belongs to one document, so any other needs its own copy. */
function sheetFor(source: CSSResultOrNative, hostWindow: typeof globalThis): CSSStyleSheet {
  const sheet = 'styleSheet' in source ? source.styleSheet : source;
  if (sheet && hostWindow === globalThis) return sheet;
  const copy = new hostWindow.CSSStyleSheet();
  copy.replaceSync('cssText' in source ? source.cssText : '');
  return copy;
}

/** The element's and its features' style sheets. Those that the page has added stay after them. */
export class StyleSheets {
  readonly #host: LitElement;
  readonly #ofFeatures = new Set<CSSResult>();
  #adopted: CSSStyleSheet[] = [];

  constructor(host: LitElement) {
    this.#host = host;
    // A move to another document drops them.
    host.addController({ hostConnected: this.#adopt });
  }

  add(sheet: CSSResult): void {
    if (this.#ofFeatures.has(sheet)) return;
    this.#ofFeatures.add(sheet);
    this.#adopt();
  }

  delete(sheet: CSSResult): void {
    if (this.#ofFeatures.delete(sheet)) this.#adopt();
  }

  readonly #adopt = (): void => {
    const root = this.#host.shadowRoot;
    const hostWindow = root?.ownerDocument.defaultView;
    if (!root || !hostWindow) return;
    const { elementStyles } = this.#host.constructor as typeof LitElement;
    const pages = root.adoptedStyleSheets.filter((sheet) => !this.#adopted.includes(sheet));
    this.#adopted = [...elementStyles, ...this.#ofFeatures].map((each) =>
      sheetFor(each, hostWindow),
    );
    root.adoptedStyleSheets = [...this.#adopted, ...pages];
  };
}
