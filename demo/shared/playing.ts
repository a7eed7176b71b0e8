// Whether a game is under way. A tab that has one holds a lock, which the other tabs can see.
import { SITE_PREFIX } from './storage.js';

const LOCK = `${SITE_PREFIX}playing`;

const isPlayingHere = (): boolean =>
  [...document.querySelectorAll('spam-sweeper')].some(
    ({ readOnly, state }) => !readOnly && state?.status === 'playing',
  );

export async function isPlayingAnywhere(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.some(({ name }) => name === LOCK);
}

/** Gives the function that lets go of it. */
function holdLock(): () => void {
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  void navigator.locks.request(LOCK, { mode: 'shared' }, () => released);
  return release;
}

/** The listener hears when that changes for this tab. */
export function watchPlay(listener: (now: { isPlaying: boolean }) => void): void {
  let release: (() => void) | null = null;
  const follow = (event?: Event): void => {
    // A page that holds a lock is not kept for Back.
    const isPlaying = event?.type !== 'pagehide' && isPlayingHere();
    if (isPlaying === (release !== null)) return;
    release?.();
    release = isPlaying ? holdLock() : null;
    listener({ isPlaying });
  };
  for (const type of ['sweeper-change', 'hashchange', 'pageshow', 'pagehide'])
    addEventListener(type, follow);
  follow();
}
