import type { HTMLAttributes } from 'preact';
import type { SpamSweeper } from 'spam-sweeper/element';
import type { Handlers, SweeperAttributes } from './attributes.js';

declare module 'preact' {
  namespace JSX {
    interface IntrinsicElements {
      'spam-sweeper': HTMLAttributes<SpamSweeper> & SweeperAttributes & Handlers<'on'>;
    }
  }
}
