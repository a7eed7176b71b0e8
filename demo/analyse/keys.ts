/**
 * A key's name in lower case, whatever Caps Lock says. Where the layout has another script on a
 * letter's key, or a sign on a digit's, it is the letter or digit of that place.
 */
export function keyOf({ key, code }: KeyboardEvent): string {
  const [, ofPlace] = /^(?:Key|Digit)(.)$/.exec(code) ?? [];
  const isPlain = /^[a-z\d?]+$/i.test(key);
  return (isPlain || !ofPlace ? key : ofPlace).toLowerCase();
}

export const isUndoKey = (event: KeyboardEvent): boolean =>
  keyOf(event) === 'z' && (event.ctrlKey || event.metaKey) && !event.shiftKey;

/** By `keyOf`. */
export const ARROWS: Partial<Record<string, [down: number, right: number]>> = {
  arrowup: [-1, 0],
  arrowdown: [1, 0],
  arrowleft: [0, -1],
  arrowright: [0, 1],
};
