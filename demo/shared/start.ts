// What every page does first.
import './migration.js';
import 'spam-sweeper';
import { connectLanguageList } from './language.js';
import { connectLookList } from './look.js';

connectLanguageList();
connectLookList();

if (import.meta.env.PROD && 'serviceWorker' in navigator) {
  // After the page's own files, which matter more. A browser that refuses still has the site online.
  addEventListener('load', () => {
    navigator.serviceWorker.register('sw.js').catch(() => undefined);
  });
}
