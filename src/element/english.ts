// Every phrase, for the `Strings` type and the translators' template. No page loads this file.
import { FIT_ENGLISH } from './features/fit/english.js';
import { HIGHLIGHT_ENGLISH } from './features/highlight/english.js';
import { MENU_ENGLISH } from './features/menu/english.js';
import { ODDS_ENGLISH } from './features/odds/english.js';
import { POSITION_ENGLISH } from './features/position/english.js';
import { CHECKING_ENGLISH } from './features/checking/english.js';
import { REVIEW_ENGLISH } from './features/review/english.js';
import { SCROLLING_ENGLISH } from './features/scrolling/english.js';
import { SUMMARY_ENGLISH } from './features/summary/english.js';
import { BEST_TIME_ENGLISH } from './shared/best-time/english.js';
import { COACH_ENGLISH } from './shared/coaching/english.js';
import { LESSON_ENGLISH } from './shared/coaching/notes-english.js';
import { OBJECTION_ENGLISH } from './shared/coaching/objection-english.js';
import { CONTROLS_ENGLISH } from './shared/controls/english.js';
import { DAILY_ENGLISH } from './shared/daily/english.js';
import { DEALING_ENGLISH } from './shared/dealing/english.js';
import { KEYS_ENGLISH } from './shared/keys/english.js';
import { LEVELS_ENGLISH } from './shared/levels/english.js';
import { LIMIT_ENGLISH } from './shared/limit/english.js';
import { PANEL_ENGLISH } from './shared/panel/english.js';
import { SHARE_ENGLISH } from './shared/sharing/english.js';
import { ENGLISH } from './text/english.js';

export const EVERY_PHRASE = {
  ...ENGLISH,
  ...BEST_TIME_ENGLISH,
  ...CONTROLS_ENGLISH,
  ...DEALING_ENGLISH,
  ...LIMIT_ENGLISH,
  ...COACH_ENGLISH,
  ...ODDS_ENGLISH,
  ...LESSON_ENGLISH,
  ...REVIEW_ENGLISH,
  ...CHECKING_ENGLISH,
  ...OBJECTION_ENGLISH,
  ...HIGHLIGHT_ENGLISH,
  ...POSITION_ENGLISH,
  ...KEYS_ENGLISH,
  ...SCROLLING_ENGLISH,
  ...FIT_ENGLISH,
  ...DAILY_ENGLISH,
  ...PANEL_ENGLISH,
  ...SHARE_ENGLISH,
  ...LEVELS_ENGLISH,
  ...MENU_ENGLISH,
  ...SUMMARY_ENGLISH,
};
