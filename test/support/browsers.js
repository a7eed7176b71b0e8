// Finds the browsers to test in. A missing browser is installed or named, never skipped.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import puppeteer from 'puppeteer-core';

const { env } = process;
const isRoot = process.getuid?.() === 0;
const windowsFolders = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA];
const onWindows = (path) => windowsFolders.filter(Boolean).map((folder) => join(folder, path));
const onMac = (name, program = name) => `/Applications/${name}.app/Contents/MacOS/${program}`;
const onPath = (...names) =>
  names.flatMap((name) => (env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)));

const KINDS = {
  chrome: {
    variable: 'CHROME_PATH',
    debian: 'chromium',
    places: [
      ...onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'),
      ...onPath('microsoft-edge', 'microsoft-edge-stable'),
      ...['Google Chrome', 'Chromium', 'Microsoft Edge'].map((name) => onMac(name)),
      ...onWindows('Google/Chrome/Application/chrome.exe'),
      ...onWindows('Microsoft/Edge/Application/msedge.exe'),
    ],
  },
  firefox: {
    variable: 'FIREFOX_PATH',
    debian: 'firefox-esr',
    places: [
      ...onPath('firefox', 'firefox-esr'),
      onMac('Firefox', 'firefox'),
      ...onWindows('Mozilla Firefox/firefox.exe'),
    ],
  },
};

function locate(name) {
  const { variable, places } = KINDS[name];
  const chosen = env[variable];
  if (chosen && !existsSync(chosen))
    throw new Error(`${variable} is "${chosen}", but no such file exists.`);
  return chosen || places.find((path) => existsSync(path));
}

const canInstall = () => isRoot && onPath('apt-get').some((path) => existsSync(path));

function installWithApt(packages) {
  console.log(`Installing Debian's ${packages}.`);
  const options = { stdio: 'inherit', env: { ...env, DEBIAN_FRONTEND: 'noninteractive' } };
  execSync(`apt-get update -qq && apt-get install -y -qq ${packages}`, options);
}

const isOnPath = (program) => onPath(program).some((path) => existsSync(path));

/** Makes sure of some programs, given as `{ program: its Debian package }`. */
export function requirePrograms(programs) {
  const missing = Object.keys(programs).filter((program) => !isOnPath(program));
  if (missing.length === 0) return;
  const packages = missing.map((program) => programs[program]).join(' ');
  if (!canInstall())
    throw new Error(`${missing} not found. Run "sudo apt-get install ${packages}".`);
  installWithApt(packages);
}

const hasDejaVu = () =>
  existsSync('/usr/share/fonts') &&
  readdirSync('/usr/share/fonts', { recursive: true }).some((path) =>
    /DejaVuSans\.ttf$/.test(path),
  );

/**
 * A browser's environment. On Linux it sees only DejaVu, the wide font that a bare machine has, so
 * that no result depends on which others are installed.
 */
export function browserEnvironment() {
  if (process.platform !== 'linux') return env;
  if (!hasDejaVu()) {
    if (!canInstall()) throw new Error('No DejaVu. Run "sudo apt-get install fonts-dejavu-core".');
    installWithApt('fonts-dejavu-core');
  }
  return { ...env, FONTCONFIG_FILE: fileURLToPath(new URL('fonts.conf', import.meta.url)) };
}

const askedFor = () => env.BROWSERS?.split(/[\s,]+/).filter(Boolean) ?? [];

/** WebKit has a driver of its own, and so its own tests. */
export const wantsWebKit = () =>
  askedFor().length > 0 ? askedFor().includes('webkit') : isOnPath('WebKitWebDriver');

function install(name) {
  const { variable, debian } = KINDS[name];
  if (!canInstall()) {
    const command = {
      darwin: `brew install --cask ${name === 'chrome' ? 'google-chrome' : 'firefox'}`,
      win32: `winget install ${name === 'chrome' ? 'Google.Chrome' : 'Mozilla.Firefox'}`,
    }[process.platform];
    const advice = command ?? `sudo apt-get install ${debian}`;
    throw new Error(`No browser was found. Run "${advice}", or set ${variable}.`);
  }
  installWithApt(debian);
  return locate(name);
}

/** The browsers named in BROWSERS (`chrome`, `firefox`), or else the first that is installed. */
export function findBrowsers() {
  const asked = askedFor().filter((name) => name !== 'webkit');
  const unknown = asked.find((name) => !KINDS[name]);
  if (unknown)
    throw new Error(`BROWSERS names "${unknown}", but it takes chrome, firefox and webkit.`);
  const names = asked.length > 0 ? asked : Object.keys(KINDS).filter(locate).slice(0, 1);
  return (names.length > 0 ? names : ['chrome']).map((name) => ({
    name,
    launchOptions: launchOptions(name, locate(name) ?? install(name)),
  }));
}

/** Firefox makes no click of a touch that lasts 300 ms, which one can on a busy machine. */
const SLOW_TAPS = { 'apz.max_tap_time': 60_000, 'ui.click_hold_context_menus.delay': 60_000 };

function launchOptions(name, executablePath) {
  const common = { executablePath, headless: true, env: browserEnvironment() };
  if (name === 'firefox')
    return { ...common, browser: name, args: [], extraPrefsFirefox: SLOW_TAPS };
  const args = ['--disable-gpu', '--disable-quic', '--disable-component-update'];
  // Each window would load the address bar's pop-ups, which takes as long as a whole test.
  args.push(
    '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess',
  );
  // Chromium refuses to run as root inside its sandbox.
  if (isRoot) args.push('--no-sandbox');
  return { ...common, args, ignoreDefaultArgs: ['--hide-scrollbars'] };
}

export const launch = ({ launchOptions }) => puppeteer.launch(launchOptions);
