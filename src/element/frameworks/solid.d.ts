import 'solid-js';
import type { SpamSweeper } from 'spam-sweeper/element';
import type { Handlers, SweeperAttributes } from './attributes.js';

declare module 'solid-js' {
  namespace JSX {
    interface IntrinsicElements {
      'spam-sweeper': HTMLAttributes<SpamSweeper> & SweeperAttributes & Handlers<'on:'>;
    }
  }
}
