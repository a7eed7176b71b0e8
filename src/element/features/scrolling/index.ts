// For a board that is larger than its box.
import type { FeatureHost } from '../../shared/host.js';
import { keepPlace } from '../../shared/keep-place.js';
import { keepLastPlace } from '../../shared/last-place.js';
import { styleSheet } from '../../view/styles.js';
import { panByMouse } from './drag.js';
import { showEdges } from './edges.js';
import { keepLastViews } from './last-views.js';
import { CellScroller } from './scroller.js';
import css from './scrolling.css?inline';

export const styles = styleSheet(css);

export function create(host: FeatureHost): void {
  host.boardWindow.scroller = new CellScroller(host);
  // Under `fit` the board may not have its size yet, so that feature starts these.
  if (!host.store.session.page.fit) {
    keepPlace(host);
    keepLastPlace(host);
  }
  keepLastViews(host);
  showEdges(host);
  panByMouse(host);
}
