// Hints.
import { isSameCell } from '../../../engine/moves.js';
import { FLAG } from '../../../engine/symbols.js';
import type { Move } from '../../../engine/types.js';
import { toPublicHint } from '../../../solver/advice/argument.js';
import { hintForGame } from '../../../solver/advice/game-hint.js';
import { isProtected } from '../../../solver/advice/game-position.js';
import type { Explanation, Hint } from '../../../solver/types.js';
import { markAssisted } from '../../shared/assist.js';
import { saying } from '../../shared/coaching/joined.js';
import { HINT_MARKS } from '../../shared/coaching/marks.js';
import { reasonNote } from '../../shared/coaching/reasons.js';
import { showOnPosition, type Showing } from '../../shared/coaching/show-notes.js';
import { phrase } from '../../shared/coaching/words.js';
import type { FeatureHost } from '../../shared/host.js';
import { inSlices } from '../../shared/slices.js';
import { reportingErrors } from '../../shared/work.js';
import { isInPlay } from '../../store/session.js';
import { placeOf } from '../../text/phrases.js';
import type { Text } from '../../text/translator.js';
import { actionFor } from './actions.js';

export { styles } from '../../shared/coaching/marks.js';

const TITLES = { safe: 'hintSafe', mine: 'hintMine', guess: 'hintGuess' } as const;

function draw(host: FeatureHost, hint: Explanation, otherTitle?: Text): void {
  const { store, device } = host;
  const { game } = store.session;
  const { kind, row, column } = hint;
  const opening = isProtected(game);
  const wrongFlag = kind === 'safe' && !opening && game.cell(row, column) === FLAG;
  const title = otherTitle ?? phrase(wrongFlag ? 'hintWrongFlag' : TITLES[kind]);
  const reason = opening
    ? saying(phrase(game.awaitedStart ? 'whyStart' : 'whyFirst'))
    : reasonNote(game, hint);
  const showing: Showing = {
    notes: [reason, { marks: [[hint, HINT_MARKS[kind]]] }],
    cell: hint,
    lead: () => ({
      title,
      action: store.session.page.readOnly
        ? undefined
        : actionFor(store.session, device.current, hint),
      place: placeOf(hint),
    }),
  };
  showOnPosition(host, showing);
}

/** A hold that is too short, or too long, would lose the game on the very cell that is hinted. */
function isSlip({ device, store }: FeatureHost, hint: Hint, move: Move): boolean {
  if (device.current !== 'touch' || !isSameCell(move, hint)) return false;
  if (hint.kind === 'mine') return move.action === 'reveal';
  return (
    hint.kind === 'safe' && move.action === 'flag' && store.session.game.settings.rules === 'spam'
  );
}

interface Coach {
  showHint(signal: AbortSignal): Promise<Hint | null>;
  press(signal: AbortSignal): Promise<void>;
}

export function create(host: FeatureHost): Coach {
  const { store, cursor, device, show } = host;
  /** The hint that the player asked for, and the signal that aborts when it has gone. */
  let asked: { hint: Explanation; until: AbortSignal } | null = null;
  host.interceptors.add({
    move(move) {
      if (!asked || asked.until.aborted || !isSlip(host, asked.hint, move)) return undefined;
      const title = phrase(move.action === 'flag' ? 'slipFlag' : 'slipOpen');
      draw(host, asked.hint, title);
      return false;
    },
  });
  store.subscribe(({ type }) => {
    if (type !== 'refuse') return;
    // The hint's marks would be mistaken for those that explain the refusal.
    asked = null;
    show(null);
  });

  async function showHint(signal: AbortSignal, askedBy: 'page' | 'player'): Promise<Hint | null> {
    const hint = await inSlices(() => hintForGame(store.session.game, cursor.cell), signal);
    if (!hint || signal.aborted) return null;
    const until = store.positionSignal;
    asked = askedBy === 'player' ? { hint, until } : null;
    draw(host, hint);
    await markAssisted(host);
    return toPublicHint(hint);
  }

  return {
    showHint: (signal) => reportingErrors(store, () => showHint(signal, 'page')),
    async press(signal) {
      const hint =
        isInPlay(store.session) && (await reportingErrors(store, () => showHint(signal, 'player')));
      // Or the key that the hint names would only scroll the page.
      if (hint && device.current === 'keyboard') cursor.bringIntoSight();
    },
  };
}
