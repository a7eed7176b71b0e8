import { badValue } from '../../engine/error.js';
import { isAbsent } from '../../engine/values.js';

/** A server's element is on no page. */
const ANY_PAGE = 'https://localhost/';

/** The link that `share-url` gives on a page with this address. Null if it is not set. */
export function shareLink(shareUrl: unknown, base = ANY_PAGE, date = ''): string | null {
  if (isAbsent(shareUrl)) return null;
  try {
    const { protocol, href } = new URL(String(shareUrl).replaceAll('{date}', date), base);
    if (protocol === 'http:' || protocol === 'https:') return href;
  } catch {
    // It is thrown below.
  }
  throw badValue('invalid-setting', 'share-url', shareUrl, 'it must be an http or https address');
}
