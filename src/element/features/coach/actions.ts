// What the player must do about a hint, with the device in hand and in the present mode.
import { FLAG } from '../../../engine/symbols.js';
import type { Hint } from '../../../solver/types.js';
import { phrase } from '../../shared/coaching/words.js';
import { longPressMsOf, type Session } from '../../store/session.js';
import { phrase as corePhrase } from '../../text/phrases.js';
import type { Text } from '../../text/translator.js';
import type { Device } from '../../view/device.js';
import { flagGesture } from '../../view/gestures.js';

function openGesture(session: Session, device: Device): Text {
  const { mode, page, game } = session;
  const gesture =
    device === 'keyboard'
      ? phrase('byEnter')
      : corePhrase(device === 'touch' ? 'byTap' : 'byClick');
  // The start cell opens in either mode.
  if (mode === 'reveal' || game.awaitedStart) return gesture;
  if (device === 'touch' && longPressMsOf(session) > 0) return corePhrase('byHold');
  const byButton = device !== 'keyboard' && page.controls.includes('mode');
  return phrase(byButton ? 'afterModeOff' : 'afterSpace', { gesture });
}

export function actionFor(session: Session, device: Device, { kind, row, column }: Hint): Text {
  const gesture = flagGesture(session, device);
  if (kind === 'mine') return phrase('toFlag', { gesture });
  if (session.game.cell(row, column) === FLAG) return phrase('toLift', { gesture });
  return phrase('toOpen', { gesture: openGesture(session, device) });
}
