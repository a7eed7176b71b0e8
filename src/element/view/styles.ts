import { adoptStyles, unsafeCSS, type CSSResult, type CSSResultOrNative } from 'lit';
import board from './board.css?inline';
import frame from './frame.css?inline';

export const styles: CSSResult = unsafeCSS(frame + board);

/** A style sheet belongs to one document: any other needs its own copy, and a move drops it. */
export function adoptStylesHere(root: ShadowRoot, sheets: CSSResultOrNative[]): void {
  const view = root.ownerDocument.defaultView;
  if (!view || root.adoptedStyleSheets.length > 0) return;
  if (view === window) return adoptStyles(root, sheets);
  root.adoptedStyleSheets = sheets.map((sheet) => {
    const copy = new view.CSSStyleSheet();
    copy.replaceSync(String(sheet));
    return copy;
  });
}
