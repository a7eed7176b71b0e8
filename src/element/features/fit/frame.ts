import type { CardView } from '../../view/card-view.js';

export const frameOf = ({ element }: CardView): HTMLElement | null =>
  element.renderRoot.querySelector('[part=frame]');
