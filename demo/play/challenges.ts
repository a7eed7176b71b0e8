// The challenges that the visitor has opened. Each has a game of its own.
import { html, render, type TemplateResult } from 'lit';
import type { SpamSweeper } from 'spam-sweeper';
import { Game } from 'spam-sweeper/engine';
import { openDialog } from '../shared/dialog.js';
import { byId } from '../shared/dom.js';
import { createGame } from '../shared/language.js';
import { RecentList, storageKeyFor, type Entry } from '../shared/recent.js';
import { boardText, dateText, joined } from '../shared/words.js';
import { hashFor, type ChallengeLink } from './link.js';
import { outcomeText, resultOf, type Result } from './result.js';
import { scoreboardTemplate } from './scoreboard.js';

interface Challenge extends Entry {
  theirs: Result | null;
  /** The first win, or else the last loss. */
  own: Result | null;
}

export const challenges = new RecentList<Challenge>('challenges');

function entryFor({ code, board, rules, theirs }: ChallengeLink): Challenge {
  const known = challenges.find(code);
  if (known) return { ...known, theirs: theirs ?? known.theirs };
  return {
    storageKey: storageKeyFor({ board, rules }, 'challenge'),
    content: code,
    name: boardText(new Game({ board, rules }).state),
    openedAt: Date.now(),
    theirs,
    own: null,
  };
}

/** The game of a challenge, which keeps the scoreboard current. */
export function challengeGame(link: ChallengeLink): SpamSweeper {
  let entry = entryFor(link);
  challenges.put(entry);
  // As properties, so that the mines are nowhere in the markup.
  const game = createGame({
    board: link.board,
    rules: link.rules,
    fit: true,
    controls: 'counter clock mode review new',
    storageKey: entry.storageKey,
  });
  game.addEventListener('sweeper-change', ({ detail }) => {
    const result = resultOf(detail.state);
    if (result) {
      const { own } = challenges.find(link.code) ?? entry;
      entry = { ...entry, own: own?.won ? own : result };
      challenges.put(entry);
    }
    render(scoreboardTemplate(entry.own, entry.theirs), byId('scoreboard'));
  });
  return game;
}

function entryTemplate({ content, name, openedAt, theirs, own }: Challenge): TemplateResult {
  const results = joined([
    theirs !== null && `Your friend ${outcomeText(theirs)}`,
    own ? `You ${outcomeText(own)}` : 'You have not finished',
  ]);
  return html`<li>
    <a href=${hashFor(content, theirs)}>
      <span>${name}</span><small>${dateText(openedAt)}</small><small>${results}</small>
    </a>
  </li>`;
}

export function listChallenges(): void {
  const dialog = openDialog(
    'Your challenges',
    html`<ul class="entries" @click=${close}>
      ${challenges.all().map(entryTemplate)}
    </ul>`,
  );
  // The one that is open already leaves the address as it is.
  function close(): void {
    dialog.close();
  }
}
