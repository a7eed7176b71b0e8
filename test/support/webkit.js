// A small WebDriver client for WebKitGTK, which Puppeteer cannot drive.
import { browserEnvironment, requirePrograms } from './browsers.js';
import { startDisplay, startProgram, until } from './desktop.js';
import { freePort } from './server.js';

export const KEYS = {
  Shift: '\uE008',
  Enter: '\uE007',
  Left: '\uE012',
  Up: '\uE013',
  Right: '\uE014',
  Down: '\uE015',
};

export const requireWebKit = () =>
  requirePrograms({ WebKitWebDriver: 'webkit2gtk-driver', Xvfb: 'xvfb' });

export async function launchWebKit(home) {
  requireWebKit();
  const display = await startDisplay();
  const port = await freePort();
  const env = {
    ...browserEnvironment(),
    DISPLAY: display.name,
    HOME: home,
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
  };
  const driver = startProgram('WebKitWebDriver', [`--port=${port}`], { env });
  const root = `http://127.0.0.1:${port}`;
  const close = () => driver.stop().then(display.stop);
  const post = async (path, body = {}) => {
    const response = await fetch(root + path, { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  const { sessionId } = await until('the WebKit driver', () =>
    fetch(`${root}/status`).catch(() => null),
  )
    .then(() => post('/session', { capabilities: { alwaysMatch: {} } }))
    .catch((error) => close().then(() => Promise.reject(error)));
  const send = (path, body) => post(`/session/${sessionId}${path}`, body);
  await send('/window/rect', { width: 1100, height: 900 });

  const keys = (...actions) =>
    send('/actions', { actions: [{ type: 'key', id: 'keys', actions }] });
  const evaluate = (work, ...args) =>
    send('/execute/sync', {
      script: `return (${work})(document.querySelector('spam-sweeper'), ...arguments)`,
      args,
    });
  return {
    close,
    goto: (url) => send('/url', { url }),
    reload: () => send('/refresh'),
    /** `work` gets the page's game first. */
    evaluate,
    press: (value) => keys({ type: 'keyDown', value }, { type: 'keyUp', value }),
    /** Clicks something inside the game. */
    async click(selector, modifier) {
      const place = await evaluate((game, selector) => {
        const { x, y, width, height } = game.shadowRoot
          .querySelector(selector)
          .getBoundingClientRect();
        return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
      }, selector);
      const actions = [
        { type: 'pointerMove', ...place },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      if (modifier) await keys({ type: 'keyDown', value: modifier });
      await send('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
      if (modifier) await keys({ type: 'keyUp', value: modifier });
    },
  };
}
