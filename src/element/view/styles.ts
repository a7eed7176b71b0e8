import { unsafeCSS, type CSSResult, type CSSResultOrNative } from 'lit';
import board from './board.css?inline';
import frame from './frame.css?inline';

/** A browser with no `light-dark()` gets the light colours. */
export const styleSheet = (css: string): CSSResult =>
  unsafeCSS(
    globalThis.CSS?.supports('color:light-dark(red,red)') === false
      ? css.replace(/light-dark\(([^,]+),[^)]+\)/g, '$1')
      : css,
  );

export const styles: CSSResult = styleSheet(frame + board);

/** A style sheet belongs to one document: any other needs its own copy, and a move drops it. */
export function adoptStylesHere(root: ShadowRoot, sheets: CSSResultOrNative[]): void {
  const view = root.ownerDocument.defaultView;
  if (!view || root.adoptedStyleSheets.length === sheets.length) return;
  root.adoptedStyleSheets = sheets.map((sheet) => {
    if (view === window) return 'styleSheet' in sheet ? sheet.styleSheet! : sheet;
    const copy = new view.CSSStyleSheet();
    copy.replaceSync(String(sheet));
    return copy;
  });
}
