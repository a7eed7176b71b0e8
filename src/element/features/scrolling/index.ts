// For a board that is larger than its box.
import { styleSheet } from '../../view/styles.js';
import type { FeatureHost } from '../types.js';
import { panByMouse } from './drag.js';
import { showEdges } from './edges.js';
import { keepPlace } from './keep-place.js';
import css from './scrolling.css?inline';

export const styles = styleSheet(css);

export function create(host: FeatureHost): void {
  keepPlace(host);
  showEdges(host);
  panByMouse(host);
}
