import type { Status } from './types.js';

export const isOver = (status: Status): boolean => status === 'won' || status === 'lost';
