import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { SpamSweeper, SweeperEventMap } from 'spam-sweeper/element';
import type { SweeperAttributes } from './attributes.js';

type Handlers = {
  [Name in keyof SweeperEventMap as `on${Name}`]?: (event: SweeperEventMap[Name]) => void;
};

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'spam-sweeper': DetailedHTMLProps<HTMLAttributes<SpamSweeper>, SpamSweeper> &
        SweeperAttributes &
        Handlers;
    }
  }
}
