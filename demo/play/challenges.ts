// The challenges that the visitor has opened or sent. Each has a game of its own.
import { html, render, type TemplateResult } from 'lit';
import type { SpamSweeper, SweeperState } from 'spam-sweeper';
import { Game } from 'spam-sweeper/engine';
import { connectToLearn } from '../drills/connect.js';
import { closeDialog, openDialog } from '../shared/dialog.js';
import { byId, showNote } from '../shared/dom.js';
import { isOver, onProgress } from '../shared/games.js';
import { createGame } from '../shared/language.js';
import { RecentList, storageKeyFor, type Entry } from '../shared/recent.js';
import { PLAYER_KEY } from '../shared/storage.js';
import { boardText, dateText, joined } from '../shared/words.js';
import {
  boardOf,
  challengeCode,
  hashFor,
  type ChallengeBoard,
  type ChallengeLink,
} from './link.js';
import { betterOf, outcomeText, resultOf, type Match, type Result } from './result.js';
import { scoreboardTemplate, type Score } from './scoreboard.js';

interface Challenge extends Entry, Score {
  hasBegun: boolean;
  /** The visitor has played its board as their own game. */
  isOwnBoard?: boolean;
  /** The links to it that the visitor was given to send, from `#` on. */
  sent?: string[];
}

const MOST_LINKS_KEPT = 20;

export const challenges = new RecentList<Challenge>('challenges');

function entryFor({ code, board, rules }: ChallengeBoard): Challenge {
  return (
    challenges.find(code) ?? {
      storageKey: storageKeyFor({ board, rules }, 'challenge'),
      content: code,
      name: 'Challenge',
      about: boardText(new Game({ board, rules }).state),
      openedAt: Date.now(),
      theirs: null,
      own: null,
      hasBegun: false,
    }
  );
}

/** The first win stays. */
const withOwn = (entry: Challenge, state: SweeperState | null): Challenge => ({
  ...entry,
  hasBegun: state?.status !== 'ready',
  own: entry.own?.won ? entry.own : (resultOf(state) ?? entry.own),
});

function withLink(entry: Challenge, result: Result | null): Challenge {
  const sent = new Set([...(entry.sent ?? []), hashFor(entry.content, result)]);
  return { ...entry, sent: [...sent].slice(-MOST_LINKS_KEPT) };
}

/** Makes the visitor's own game. Once a friend is challenged to its board, its result is kept. */
export function openOwnGame(): Match {
  const controls = 'counter clock mode hint menu new';
  // Statistics shows the daily puzzle's streak too, which goes by that time zone.
  const game = createGame({ fit: true, controls, timeZone: 'local', storageKey: PLAYER_KEY });
  connectToLearn(game);
  const keep = (entry: Challenge): Challenge => ({
    ...withOwn(entry, game.state),
    isOwnBoard: true,
  });
  onProgress(game, (state) => {
    const entry = isOver(state) ? challenges.find(challengeCode(game) ?? '') : undefined;
    if (entry) challenges.put(keep(entry));
  });
  const result = (): Result | null => resultOf(game.state);
  const onInvite = (code: string): void => {
    challenges.put(withLink(keep(entryFor(boardOf(code))), result()));
  };
  return { game, name: 'Your game', result, onInvite };
}

/** The board's first attempt was the visitor's own game, so the element is given one to count. */
function useUpFirstAttempt(game: SpamSweeper): void {
  const { status, attempt, start } = game.state ?? {};
  if (status !== 'ready' || attempt !== 1 || !start) return;
  game.reveal(start.row, start.column);
  game.newGame();
}

/** The scoreboard has only the best of the friends' results, which would pass for the link's. */
function noteResultNotShown(linked: Result | null, best: Result | null): void {
  if (!linked || !best || outcomeText(linked) === outcomeText(best)) return;
  const text = `This friend ${outcomeText(linked)}. The best of your friends’ results stays.`;
  showNote(byId('note'), { text });
}

/** Makes the game of a challenge, and keeps the scoreboard current. */
export function openChallenge(link: ChallengeLink): Match {
  let entry = entryFor(link);
  const isOwnLink = entry.sent?.includes(hashFor(link.code, link.theirs)) ?? false;
  if (!isOwnLink) {
    entry = { ...entry, theirs: betterOf(entry.theirs, link.theirs) };
    noteResultNotShown(link.theirs, entry.theirs);
  }
  // As properties, so that the mines are nowhere in the markup.
  const game = createGame({
    board: link.board,
    rules: link.rules,
    fit: true,
    controls: 'counter clock mode review retry',
    storageKey: entry.storageKey,
  });
  if (entry.isOwnBoard) useUpFirstAttempt(game);
  challenges.put(entry);
  const update = (change: (known: Challenge) => Challenge): void => {
    // Another tab may have changed it meanwhile.
    entry = change(challenges.find(link.code) ?? entry);
    challenges.put(entry);
  };
  onProgress(game, (state) => {
    update((known) => withOwn(known, state));
    render(scoreboardTemplate(entry, state.attempt), byId('scoreboard'));
  });
  const onInvite = (): void => {
    update((known) => withLink(known, known.own));
  };
  return { game, name: 'Your challenge', result: () => entry.own, onInvite };
}

function entryTemplate(challenge: Challenge): TemplateResult {
  const { content, name, about, openedAt, theirs, own, hasBegun } = challenge;
  const unfinished = hasBegun ? 'Under way' : 'Not begun';
  const results = joined([
    own ? `You ${outcomeText(own)}` : unfinished,
    theirs !== null && `Your friend ${outcomeText(theirs)}`,
  ]);
  return html`<li>
    <a href=${hashFor(content, theirs)}>
      <span>${name} of ${dateText(openedAt)}</span><small>${about}</small><small>${results}</small>
    </a>
  </li>`;
}

export function listChallenges(): void {
  // A link to the one that is open changes no address, so the press itself closes the dialog.
  const list = html`<ul class="entries" @click=${closeDialog}>
    ${challenges.all().map(entryTemplate)}
  </ul>`;
  openDialog('Your challenges', list);
}
