// The challenges that the visitor has opened. Each has a game of its own.
import { html, render, type TemplateResult } from 'lit';
import { Game } from 'spam-sweeper/engine';
import { closeDialog, openDialog } from '../shared/dialog.js';
import { byId } from '../shared/dom.js';
import { onProgress } from '../shared/games.js';
import { createGame } from '../shared/language.js';
import { RecentList, storageKeyFor, type Entry } from '../shared/recent.js';
import { boardText, dateText, joined } from '../shared/words.js';
import { hashFor, type ChallengeLink } from './link.js';
import { outcomeText, resultOf, type Match } from './result.js';
import { scoreboardTemplate, type Score } from './scoreboard.js';

interface Challenge extends Entry, Score {
  hasBegun: boolean;
}

export const challenges = new RecentList<Challenge>('challenges');

function entryFor({ code, board, rules, theirs }: ChallengeLink): Challenge {
  const known = challenges.find(code);
  if (known) return { ...known, theirs: theirs ?? known.theirs };
  return {
    storageKey: storageKeyFor({ board, rules }, 'challenge'),
    content: code,
    name: 'Challenge',
    about: boardText(new Game({ board, rules }).state),
    openedAt: Date.now(),
    theirs,
    own: null,
    hasBegun: false,
  };
}

/** Makes the game of a challenge, and keeps the scoreboard current. */
export function openChallenge(link: ChallengeLink): Match {
  let entry = entryFor(link);
  // As properties, so that the mines are nowhere in the markup.
  const game = createGame({
    board: link.board,
    rules: link.rules,
    fit: true,
    controls: 'counter clock mode review retry',
    storageKey: entry.storageKey,
  });
  challenges.put(entry);
  onProgress(game, (state) => {
    // Another tab may have won it meanwhile.
    const { own } = challenges.find(link.code) ?? entry;
    const hasBegun = state.status !== 'ready';
    entry = { ...entry, hasBegun, own: own?.won ? own : (resultOf(state) ?? own) };
    challenges.put(entry);
    render(scoreboardTemplate(entry, state.attempt), byId('scoreboard'));
  });
  return { game, name: 'Your challenge', result: () => entry.own };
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
