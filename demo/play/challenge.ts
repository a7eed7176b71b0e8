// A challenge is a link with a board in it. It is played in an element of its own.
import type { SpamSweeper } from 'spam-sweeper';
import { byId, copyFrom, create, showNote } from '../dom.js';

const PREFIX = '#challenge=';

/** The board with no moves, and a mark where the first reveal was, so that the start is safe. */
async function challengeCode(element: SpamSweeper): Promise<string> {
  const [{ Game }, { readGame, writeCode }] = await Promise.all([
    import('spam-sweeper/engine'),
    import('spam-sweeper/formats'),
  ]);
  const { board, rules, moves } = readGame(await element.shareCode());
  const first = moves.find(({ action }) => action === 'reveal');
  // Until then the player's own mines may still move, and the two would play different boards.
  if (!element.state?.start) {
    if (!first) throw new Error('Open a cell first. Your friend will start from the same one.');
    const cells = [...board[first.row]];
    if (cells[first.column] === '.') cells[first.column] = '+';
    board[first.row] = cells.join('');
  }
  return writeCode(new Game({ board, rules }));
}

export function connectChallenges(own: SpamSweeper): void {
  let guest: SpamSweeper | undefined;

  async function followLink(): Promise<void> {
    const { hash } = location;
    // A link within the page leaves a challenge open.
    if (hash && !hash.startsWith(PREFIX)) return;
    guest?.remove();
    guest = undefined;
    byId('notice').hidden = !hash;
    if (hash) {
      try {
        const { board, rules } = (await import('spam-sweeper/formats')).readGame(
          hash.slice(PREFIX.length),
        );
        if (location.hash !== hash) return;
        // As properties, so that the mines are nowhere in the markup.
        guest = create('spam-sweeper', {
          id: 'guest',
          board,
          rules,
          fit: true,
          storageKey: 'challenge',
          controls: 'counter clock mode review new',
        });
        own.after(guest);
        showNote('notice-text', 'A friend’s challenge. Your own game is kept.');
      } catch {
        showNote('notice-text', 'This challenge link is broken. Ask for it again.', 'error');
      }
    }
    own.hidden = !!guest;
  }

  byId('leave').addEventListener('click', () => {
    history.pushState(null, '', location.pathname + location.search);
    void followLink();
  });
  addEventListener('hashchange', followLink);
  void followLink();

  byId('challenge').addEventListener('click', async () => {
    const link = byId('link');
    byId('challenge-box').hidden = link.parentElement!.hidden = false;
    try {
      link.value = new URL(PREFIX + (await challengeCode(guest ?? own)), location.href).href;
      showNote('link-note', await copyFrom(link));
    } catch (error) {
      link.value = '';
      link.parentElement!.hidden = true;
      showNote('link-note', (error as Error).message, 'error');
    }
    byId('challenge-box').scrollIntoView({ block: 'nearest' });
  });
  own.addEventListener('sweeper-change', () => (byId('challenge-box').hidden = true));
}
