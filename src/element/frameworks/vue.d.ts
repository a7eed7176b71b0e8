import type { SpamSweeper, SweeperEventMap } from 'spam-sweeper/element';
import type { EmitFn, HTMLAttributes, PublicProps } from 'vue';
import type { SweeperAttributes } from './attributes.js';

type Camel<Name> = Name extends `${infer Head}-${infer Rest}`
  ? `${Capitalize<Head>}${Camel<Rest>}`
  : Capitalize<Name & string>;

type Emits = { [Name in keyof SweeperEventMap]: (event: SweeperEventMap[Name]) => void };
type Handlers = { [Name in keyof Emits as `on${Camel<Name>}`]?: Emits[Name] };

declare module 'vue' {
  interface GlobalComponents {
    'spam-sweeper': new () => SpamSweeper & {
      $props: HTMLAttributes & PublicProps & SweeperAttributes & Handlers;
      $emit: EmitFn<Emits>;
    };
  }
}
