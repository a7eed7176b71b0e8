// Stands in for lazy.ts in the one-file build, where everything is already there.
import * as coach from '../coach/coach.js';
import * as exchange from './exchange.js';

export const loadCoach = (): Promise<typeof coach> => Promise.resolve(coach);
export const loadExchange = (): Promise<typeof exchange> => Promise.resolve(exchange);
