import '../shared/start.js';
import { byId, showNote } from '../shared/dom.js';
import { offerWatching } from '../shared/games.js';
import { stored } from '../shared/storage.js';
import { challenges, listChallenges, openChallenge, openOwnGame } from './challenges.js';
import { invite } from './invite.js';
import { readHash, type ChallengeLink } from './link.js';

const BROKEN = 'This challenge link is broken, so this is your own game. Ask for the link again.';

/** The address of the challenge that this tab is playing, for the way back from another page. */
const openInTab = stored('open-challenge', 'sessionStorage');

function linkInAddress(): ChallengeLink | null {
  showNote(byId('note'));
  try {
    return readHash(location.hash);
  } catch {
    showNote(byId('note'), { text: BROKEN, tone: 'error' });
    return null;
  }
}

function countChallenges(): void {
  const { length } = challenges.all();
  byId('challenges').hidden = length === 0;
  byId('challenges').textContent = `Challenges (${length})`;
}

/** Only one game is on the page, so a challenge never touches the visitor's own. */
function followAddress(): void {
  const { hash } = location;
  // The daily puzzle had this address.
  if (hash === '#daily-title') location.replace('daily.html');
  const link = linkInAddress();
  const match = link ? openChallenge(link) : openOwnGame();
  openInTab.write(link && hash);
  offerWatching(match.game, () => match.name);
  byId('invite').onclick = () => {
    invite(match);
    countChallenges();
  };
  countChallenges();
  byId('scoreboard').hidden = !link;
  byId('stage').replaceChildren(match.game);
}

const resumed = openInTab.read();
if (!location.hash && typeof resumed === 'string') history.replaceState(null, '', resumed);
byId('challenges').addEventListener('click', listChallenges);
addEventListener('hashchange', followAddress);
followAddress();
