import type { GameState } from 'spam-sweeper/engine';

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

/** Leaves out the parts that are false or empty. */
export const joined = (parts: (string | false)[]): string => parts.filter(Boolean).join(' · ');

export const sentence = (text: string): string =>
  text.charAt(0).toUpperCase() + text.slice(1).replace(/\.?$/, '.');

/** As 1:07.4. Like the game's clock, it never rounds up. */
export function timeText(ms: number): string {
  const tenths = Math.floor(ms / 100);
  const seconds = ((tenths % 600) / 10).toFixed(1);
  return `${Math.floor(tenths / 600)}:${seconds.padStart(4, '0')}`;
}

export const boardText = ({ rows, columns, mines, rules }: GameState): string =>
  `${rows} × ${columns}, ${counted(mines, rules === 'spam' ? 'can' : 'mine')}`;

export const dateText = (time: number): string =>
  new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** Only a certain cell reads 0 or 100. */
export function percentText(risk: number): string {
  if (risk > 0 && risk < 0.01) return '<1%';
  if (risk < 1 && risk > 0.99) return '>99%';
  return `${Math.round(risk * 100)}%`;
}
