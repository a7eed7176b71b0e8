// Moves what the site has stored to its present names. It must run before anything is read.
import { isEntry } from './recent.js';
import { attempt, gamePrefix, PLAYER_KEY, SITE_PREFIX } from './storage.js';

type Test = (value: unknown) => boolean;

const isText: Test = (value) => typeof value === 'string';
const isObject: Test = (value) => typeof value === 'object' && value !== null;
const isListOf =
  (test: Test): Test =>
  (value) =>
    Array.isArray(value) && value.some(test);

/** The names in the format without a prefix, and how ours are told from another app's. */
const UNPREFIXED: Record<'localStorage' | 'sessionStorage', Record<string, Test>> = {
  localStorage: {
    challenges: isListOf(isEntry),
    analysed: isListOf(isEntry),
    'embed-choices': isObject,
    'embed-kept': isObject,
    'learn-progress': isListOf(isText),
    language: isText,
  },
  sessionStorage: { 'open-challenge': isText, 'position-edits': isListOf(isObject) },
};

/** Another app's may look just the same, so these are copied and left. */
const COMMON_NAMES = ['learn-progress', 'language'];

/** The key of the daily puzzle, in the format with a key for each page. */
const DAILY_KEY = 'daily';

const valueOf = (area: Storage, name: string): unknown =>
  attempt((): unknown => JSON.parse(area.getItem(name) ?? 'null'));

/** The entry goes first, so that storage that is full has room for it. */
function move(
  area: Storage,
  from: string,
  to: string,
  text: string = area.getItem(from) ?? '',
): void {
  const before = area.getItem(from) ?? '';
  area.removeItem(from);
  try {
    area.setItem(to, text);
  } catch {
    area.setItem(from, before);
  }
}

function addPrefixes(area: Storage, names: Record<string, Test>): void {
  for (const [name, isOurs] of Object.entries(names)) {
    const prefixed = SITE_PREFIX + name;
    if (area.getItem(prefixed) !== null || !isOurs(valueOf(area, name))) continue;
    if (COMMON_NAMES.includes(name)) area.setItem(prefixed, area.getItem(name) ?? '');
    else move(area, name, prefixed);
  }
}

/** By the names of the daily puzzle's entries in the format without a prefix: those that they get. */
function unprefixedDaily(area: Storage): [from: string, name: string][] {
  const { signature } = Object(valueOf(area, DAILY_KEY)) as { signature?: unknown };
  const day = / seed (\d{4}-\d\d-\d\d)$/.exec(String(signature))?.[1];
  const parts = Object.keys(area).filter((name) => name.startsWith(`${DAILY_KEY}:game-`));
  const records = `${DAILY_KEY}:records`;
  const names: [string, string][] = [];
  if (day) {
    const head = `day-${day}`;
    for (const part of parts) names.push([part, part.replace(`${DAILY_KEY}:game`, head)]);
    names.push([DAILY_KEY, head]);
  }
  if ('best' in Object(valueOf(area, records))) names.push([records, 'old-records']);
  return names;
}

/** Puts the daily puzzle's entries under the key that Play has. */
function joinDaily(area: Storage): void {
  const prefix = gamePrefix(DAILY_KEY);
  const prefixed = Object.keys(area)
    .filter((name) => name.startsWith(prefix))
    .map((name): [string, string] => [name, name.slice(prefix.length)]);
  for (const [from, name] of [...prefixed, ...unprefixedDaily(area)]) {
    // The element adds an entry named so to its tallies.
    const to = gamePrefix(PLAYER_KEY) + (name === 'tallies' ? `tallies-${DAILY_KEY}` : name);
    if (area.getItem(to) === null) move(area, from, to);
    else if (name === 'menu') move(area, from, to, joined(area, from, to));
    // Play's boards are random, so it has counted no attempts.
    else if (name === 'attempts') move(area, from, to, joined(area, to, from));
  }
}

/** The fields of both entries, with those of the second on top. */
const joined = (area: Storage, first: string, second: string): string =>
  JSON.stringify(Object.assign({}, valueOf(area, first), valueOf(area, second)));

attempt(() => {
  addPrefixes(localStorage, UNPREFIXED.localStorage);
  addPrefixes(sessionStorage, UNPREFIXED.sessionStorage);
});
attempt(() => {
  joinDaily(localStorage);
});
