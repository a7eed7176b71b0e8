import { SweeperError } from '../../engine/error.js';

const failure =
  (what: string) =>
  (cause: unknown): never => {
    const message = `The ${what} could not be loaded. Check the connection, or reload the page.`;
    throw new SweeperError('load-failed', message, { cause });
  };

export const loadCoach = (): Promise<typeof import('../coach/coach.js')> =>
  import('../coach/coach.js').catch(failure('solver'));

export const loadExchange = (): Promise<typeof import('./exchange.js')> =>
  import('./exchange.js').catch(failure('file formats'));
