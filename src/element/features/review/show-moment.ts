// One step of a review. Where the player missed a certain step, its answer waits until they ask.
import { showNotes, type Showing } from '../../shared/coaching/show-notes.js';
import type { FeatureHost } from '../../shared/host.js';
import type { RenewingSignal } from '../../store/renewing-signal.js';
import { placeOf } from '../../text/phrases.js';
import type { Text } from '../../text/translator.js';
import { isLocked } from '../../view/form-field.js';
import type { Layer, Message } from '../../view/layers.js';
import type { Moment } from './moments.js';
import { startSecondTry } from './second-try.js';
import { phrase } from './words.js';

interface Place {
  title: Text;
  show: (layer: Layer) => void;
  /** Aborts when the review shows something else. */
  work: RenewingSignal;
}

export function showMoment(host: FeatureHost, moment: Moment, place: Place): void {
  const { element } = host;
  const { cell, played, advice, missed } = moment;
  const { title, work } = place;
  const show = (showing: Showing): void => {
    showNotes(host, { ...showing, lead: () => ({ ...showing.lead(), whole: true }) }, place.show);
  };
  const lead = (): Omit<Message, 'detail'> => ({ title, place: placeOf(cell) });
  if (!missed || isLocked(host)) {
    show({ notes: [played, ...advice], cell, lead });
    return;
  }
  const answer = {
    id: 'review-answer',
    label: phrase('tryAnswer'),
    async press() {
      work.abort();
      // The move has been told of, and may be too far from the answer to be in view with it.
      show({ notes: [...advice, { marks: played.marks }], cell: missed, lead });
      await element.updateComplete;
      element.renderRoot
        .querySelector<HTMLElement>('#step-next, #review-next')
        ?.focus({ preventScroll: true });
    },
  };
  const tryIt = {
    id: 'review-try',
    label: phrase('tryIt'),
    press() {
      startSecondTry(host, { moment, show, answer, signal: work.signal });
    },
  };
  show({ notes: [played], cell, lead, buttons: () => [tryIt, answer] });
}
