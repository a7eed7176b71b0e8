// A real Orca beside a headed Chromium, with its speech read from its log.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findBrowsers, requirePrograms } from '../support/browsers.js';
import { startDisplay, startProgram, until } from '../support/desktop.js';

const QUIET_MS = 900;

export async function listenTo(url, home, onEnd) {
  requirePrograms({
    orca: 'orca at-spi2-core',
    'dbus-daemon': 'dbus',
    Xvfb: 'xvfb',
    xdotool: 'xdotool',
  });
  const display = await startDisplay();
  const programs = [];
  onEnd(() => Promise.all(programs.map(({ stop }) => stop())).then(display.stop));
  const env = {
    ...process.env,
    DISPLAY: display.name,
    HOME: home,
    XDG_RUNTIME_DIR: home,
    GSETTINGS_BACKEND: 'memory',
    GNOME_ACCESSIBILITY: '1',
    ACCESSIBILITY_ENABLED: '1',
    SPEECHD_CMD: '/bin/false',
  };
  const start = (program, args, stdio = 'ignore') =>
    programs[programs.push(startProgram(program, args, { env, stdio })) - 1];

  const bus = start(
    'dbus-daemon',
    ['--session', '--nofork', '--print-address'],
    ['ignore', 'pipe', 'ignore'],
  );
  env.DBUS_SESSION_BUS_ADDRESS = String(await once(bus.child.stdout, 'data')).trim();
  const settings = join(home, '.local/share/orca');
  mkdirSync(settings, { recursive: true });
  writeFileSync(
    join(settings, 'orca-customizations.py'),
    'import orca.debug as d; d.debugFile.reconfigure(line_buffering=True)\n',
  );
  const log = join(home, 'orca.log');
  const speech = () =>
    [
      ...(existsSync(log) ? readFileSync(log, 'utf8') : '').matchAll(
        /SPEECH OUTPUT: '(.*?)'\s*(?:\{|voice=|$)/gm,
      ),
    ].map((match) => match[1]);
  start('/usr/bin/orca', ['--debug-file', log]);
  await until('Orca', () => speech().join().includes('Screen reader on'));

  const { executablePath, args } = findBrowsers().find(
    ({ name }) => name === 'chrome',
  ).launchOptions;
  start(executablePath, [
    ...args,
    '--force-renderer-accessibility',
    '--no-first-run',
    '--disable-background-networking',
    `--user-data-dir=${home}/browser`,
    `--app=${url}`,
  ]);
  const xdotool = (...words) => execFileSync('xdotool', words, { env, timeout: 60_000 });
  xdotool('search', '--sync', '--onlyvisible', '--class', 'chrom', 'windowfocus');

  let heard = 0;
  /** Presses keys, and gives what was said until Orca fell quiet. */
  return async (...keys) => {
    for (const key of keys) xdotool('key', key, 'sleep', '0.15');
    for (let count = -1; count !== speech().length; await sleep(QUIET_MS)) count = speech().length;
    const said = speech().slice(heard);
    heard += said.length;
    return said.join(' ');
  };
}
