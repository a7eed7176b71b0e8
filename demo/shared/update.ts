// Offers a new version of the site. Every tab loads it together, since the old one's files go.
import { byId } from './dom.js';
import { isPlayingAnywhere, watchPlay } from './playing.js';
import { stored } from './storage.js';

const WORDS = {
  ready: 'A new version is ready.',
  afterGame: 'A new version is ready. You can update after this game.',
  afterOtherTab: 'First finish the game in your other tab.',
};

/** "Later" holds for every page of this tab. */
const putOff = stored('update-put-off', 'sessionStorage');

const wasReloaded = (): boolean =>
  performance
    .getEntriesByType('navigation')
    .some((entry) => (entry as PerformanceNavigationTiming).type === 'reload');

export function offerUpdate(registration: ServiceWorkerRegistration): void {
  let isPlaying = false;

  const show = (): void => {
    // On a first visit a worker waits too, for a moment.
    byId('update').hidden = !registration.waiting || !registration.active || putOff.read() === true;
    byId('update-now').hidden = isPlaying;
    byId('update-text').textContent = isPlaying ? WORDS.afterGame : WORDS.ready;
  };
  const take = async (): Promise<boolean> => {
    if (isPlaying || (await isPlayingAnywhere())) return false;
    registration.waiting?.postMessage('take-over');
    return true;
  };
  const follow = (worker: ServiceWorker | null): void => {
    const replacesAnother = registration.active !== null;
    worker?.addEventListener('statechange', () => {
      // Each version is offered anew.
      putOff.write(false);
      if (worker.state === 'activated' && replacesAnother && !isPlaying) location.reload();
      else show();
    });
  };

  watchPlay((now) => {
    isPlaying = now.isPlaying;
    // What the player has put away comes back at the end of a game, and not at its start.
    if (!isPlaying || !byId('update').hidden) show();
  });
  follow(registration.installing);
  follow(registration.waiting);
  registration.addEventListener('updatefound', () => {
    follow(registration.installing);
  });
  byId('update-now').addEventListener('click', () => {
    void take().then((isTaken) => {
      if (!isTaken) byId('update-text').textContent = WORDS.afterOtherTab;
    });
  });
  byId('update-later').addEventListener('click', () => {
    putOff.write(!isPlaying);
    byId('update').hidden = true;
  });
  // The game in the other tab may have ended.
  addEventListener('focus', () => {
    if (!byId('update').hidden) show();
  });
  show();
  if (wasReloaded()) void take();
}
