// What every page does first.
import './migration.js';
import 'spam-sweeper';
import { connectLanguageList } from './language.js';
import { connectLookList } from './look.js';
import { keepOffline } from './offline.js';

connectLanguageList();
connectLookList();
// The page's own script runs next, before anything is painted.
document.querySelector('main')?.classList.remove('unfilled');

if (import.meta.env.PROD && 'serviceWorker' in navigator) {
  // After the page's own files, which matter more. A browser that refuses still has the site online.
  addEventListener('load', () => {
    keepOffline().catch(() => undefined);
  });
}
