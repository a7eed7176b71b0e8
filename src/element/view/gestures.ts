import type { Config } from '../store/config.js';
import { phrase } from '../text/phrases.js';
import type { Text } from '../text/translator.js';

/** What the player used last. */
export type Device = 'mouse' | 'touch' | 'keyboard';

/** How to defuse or flag a cell with this device, in the present mode. */
export function flagGesture({ mode, longPressMs }: Config, device: Device): Text {
  if (device === 'keyboard') return phrase('byFlagKey');
  if (device === 'mouse') return phrase(mode === 'flag' ? 'byClick' : 'byFlagClick');
  if (mode === 'flag') return phrase('byTap');
  return longPressMs > 0 ? phrase('byHold') : phrase('afterModeOn', { gesture: phrase('byTap') });
}
