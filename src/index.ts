import { SpamSweeper } from './element/index.js';

export * from './element/index.js';

// A server has no registry, and a page may load this twice.
if (typeof customElements !== 'undefined' && !customElements.get('spam-sweeper')) {
  customElements.define('spam-sweeper', SpamSweeper);
}

declare global {
  interface HTMLElementTagNameMap {
    'spam-sweeper': SpamSweeper;
  }
}
