import { isAbsent, isOn, keywordSetting, numberSetting } from '../../engine/values.js';
import { ONE_BOARD, type PageBoard, type Schedule } from './schedule.js';
import type { PageOptions } from './setup.js';
import { shareLink } from './share-url.js';
import type { Mode } from './types.js';

/** The element's properties, as the page set them. */
export interface GivenSettings extends PageOptions {
  mode?: Mode | null;
  controls?: string | null;
  longPress?: number | string | null;
  storageKey?: string | null;
  shareUrl?: string | null;
  strings?: unknown;
  fit?: boolean | string | null;
  practice?: boolean | string | null;
  readOnly?: boolean | string | null;
  name?: string | null;
  required?: boolean | string | null;
}

/** The same properties, checked together. Nothing that the player chose is in here. */
export interface PageSettings extends PageBoard {
  readonly mode: Mode;
  readonly controls: readonly string[];
  readonly fit: boolean;
  readonly practice: boolean;
  readonly readOnly: boolean;
  readonly longPressMs: number;
  readonly storageKey: string | null;
  readonly shareUrl: string | null;
}

export const hasMenu = ({ controls }: PageSettings): boolean => controls.includes('menu');

/** Null leaves the page with its one board. */
export type ScheduleFor = (options: PageOptions) => Schedule | null;

const BOARD_SETTINGS = [
  'size',
  'rows',
  'columns',
  'level',
  'mines',
  'rules',
  'firstClick',
  'seed',
  'board',
  'noGuess',
  'difficulty',
  'forgiving',
  'timeZone',
  'date',
  'readOnly',
] as const;
const SETTINGS = [
  ...BOARD_SETTINGS,
  'mode',
  'controls',
  'longPress',
  'storageKey',
  'shareUrl',
  'strings',
  'practice',
  'fit',
] as const;
const DEFAULT_CONTROLS = 'counter clock mode hint new';
const GAUGES = 'counter clock';
/** Those that change no game. */
const READONLY_CONTROLS = ['counter', 'clock', 'hint', 'odds', 'review'];
export const DEFAULT_LONG_PRESS_MS = 400;

interface Context {
  scheduleFor: ScheduleFor;
  /** The last settings that were valid. */
  last?: PageSettings;
  baseURI?: string;
}

/** Scripts can set a property to a value of any type. */
const textOf = (value: unknown): string | null => (isAbsent(value) ? null : String(value));

function resolveBoard(given: GivenSettings, { last, scheduleFor }: Context): PageBoard {
  const lastGiven: GivenSettings | undefined = last?.boardOptions;
  if (last && BOARD_SETTINGS.every((name) => given[name] === lastGiven?.[name])) return last;
  const boardOptions = { ...given, diagram: isOn(given.readOnly) };
  const schedule = scheduleFor(boardOptions) ?? ONE_BOARD;
  const board = schedule.pageSetup(boardOptions);
  const isSame = last && JSON.stringify(board) === JSON.stringify(last.board);
  return { boardOptions, schedule, board: isSame ? last.board : board };
}

/** Throws for an invalid setting. */
export function resolvePage(given: GivenSettings, context: Context): PageSettings {
  const mode = keywordSetting('mode', given.mode, ['reveal', 'flag']) ?? 'reveal';
  const longPressMs = numberSetting('long-press', given.longPress, 0, 60_000);
  const board = resolveBoard(given, context);
  // Throws for an address that cannot be shared.
  shareLink(given.shareUrl, context.baseURI);
  const readOnly = isOn(given.readOnly);
  const controls = (textOf(given.controls) ?? (readOnly ? GAUGES : DEFAULT_CONTROLS))
    .toLowerCase()
    .split(/[\s,]+/)
    .filter((name) => !readOnly || READONLY_CONTROLS.includes(name));
  return {
    ...board,
    mode,
    controls,
    fit: isOn(given.fit),
    practice: isOn(given.practice),
    readOnly,
    longPressMs: longPressMs ?? DEFAULT_LONG_PRESS_MS,
    storageKey: textOf(given.storageKey),
    shareUrl: textOf(given.shareUrl),
  };
}

/** The element's properties, or null if none differs from those that were `seen`. */
export function changedSettings(source: GivenSettings, seen?: GivenSettings): GivenSettings | null {
  if (seen && SETTINGS.every((name) => Object.is(seen[name], source[name]))) return null;
  return Object.fromEntries(SETTINGS.map((name) => [name, source[name]]));
}
