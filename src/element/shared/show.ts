import type { CardView } from '../view/card-view.js';
import type { Layer } from '../view/layers.js';

/** Replaces one owner's layer. It is taken away when `until` aborts. */
export type Show = (layer: Layer | null, until?: AbortSignal) => void;

export const showFor =
  ({ announcer, layers }: CardView, owner: string): Show =>
  (layer, until) => {
    announcer.show(owner, layer);
    until?.addEventListener('abort', () => {
      if (layers.of(owner) === layer) announcer.show(owner, null);
    });
  };
