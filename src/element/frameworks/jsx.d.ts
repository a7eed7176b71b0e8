import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { SpamSweeper } from 'spam-sweeper/element';
import type { Handlers, SweeperAttributes } from './attributes.js';

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'spam-sweeper': DetailedHTMLProps<HTMLAttributes<SpamSweeper>, SpamSweeper> &
        SweeperAttributes &
        Handlers<'on'>;
    }
  }
}
