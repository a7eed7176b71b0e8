import '../shared/start.js';
import type { SpamSweeper } from 'spam-sweeper';
import { byId, showNote } from '../shared/dom.js';
import { isOver, offerWatching } from '../shared/games.js';
import { createGame } from '../shared/language.js';
import { stored } from '../shared/storage.js';
import { reasonOf } from '../shared/words.js';
import { challengeGame, challenges, listChallenges } from './challenges.js';
import { invite } from './invite.js';
import { readHash, type ChallengeLink } from './link.js';

const BROKEN = 'This challenge link is broken, so this is your own game. Ask for the link again.';

/** The address of the challenge that this tab is playing, for the way back from another page. */
const unfinished = stored('unfinished-challenge', 'sessionStorage');

const ownGame = (): SpamSweeper =>
  createGame({ fit: true, controls: 'counter clock mode hint menu new', storageKey: 'play' });

function linkInAddress(): ChallengeLink | null {
  showNote(byId('note'));
  try {
    return readHash(location.hash);
  } catch (error) {
    console.info(reasonOf(error));
    showNote(byId('note'), { text: BROKEN, tone: 'error' });
    return null;
  }
}

/** Only one game is on the page, so a challenge never touches the visitor's own. */
function followAddress(): void {
  const { hash } = location;
  // The daily puzzle had this address.
  if (hash === '#daily-title') location.replace('daily.html');
  const link = linkInAddress();
  const game = link ? challengeGame(link) : ownGame();
  game.addEventListener('sweeper-change', ({ detail }) => {
    unfinished.write(link && !isOver(detail.state) ? hash : null);
  });
  offerWatching(game, () => (link ? 'Your challenge' : 'Your game'));
  byId('invite').onclick = () => {
    invite(game);
  };
  const { length } = challenges.all();
  byId('challenges').hidden = length === 0;
  byId('challenges').textContent = `Challenges (${length})`;
  byId('scoreboard').hidden = !link;
  byId('stage').replaceChildren(game);
}

const resumed = unfinished.read();
if (!location.hash && typeof resumed === 'string') history.replaceState(null, '', resumed);
byId('challenges').addEventListener('click', listChallenges);
addEventListener('hashchange', followAddress);
followAddress();
