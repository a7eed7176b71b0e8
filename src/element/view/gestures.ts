import { longPressMsOf, type Session } from '../store/session.js';
import { phrase } from '../text/phrases.js';
import type { Text } from '../text/translator.js';
import type { Device } from './device.js';

/** How to defuse or flag a cell with this device, in the present mode. */
export function flagGesture(session: Session, device: Device): Text {
  const { mode } = session;
  if (device === 'keyboard') return phrase('byFlagKey');
  if (device === 'mouse') return phrase(mode === 'flag' ? 'byClick' : 'byFlagClick');
  if (mode === 'flag') return phrase('byTap');
  if (longPressMsOf(session) > 0) return phrase('byHold');
  return phrase('afterModeOn', { gesture: phrase('byTap') });
}
