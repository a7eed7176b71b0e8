// Keeps the site's offline copy, and finds its new versions.
import { offerUpdate } from './update.js';

export async function keepOffline(): Promise<void> {
  const registration = await navigator.serviceWorker.register('sw.js');
  registration.active?.postMessage('refill');
  offerUpdate(registration);
  // A browser looks for a new version only when a page loads, and an installed app stays open.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}
