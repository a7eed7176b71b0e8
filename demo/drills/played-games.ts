// The player's finished games, which wait here until the drills page has looked for their mistakes.
import type { SpamSweeper } from 'spam-sweeper';
import { stored } from '../shared/storage.js';

const MOST_WAITING = 20;
/** More than a game's records list, so that none is studied twice. */
const MOST_REMEMBERED = 200;

export interface PlayedGame {
  endedAt: string;
  /** Until it has been studied. */
  code?: string;
}

const storedGames = stored('drill-games');

function readGames(): PlayedGame[] {
  const list = storedGames.read();
  return (Array.isArray(list) ? (list as (PlayedGame | null)[]) : []).filter(
    (game): game is PlayedGame => typeof game?.endedAt === 'string',
  );
}

export const waitingGames = (): Required<PlayedGame>[] =>
  readGames().filter((game): game is Required<PlayedGame> => typeof game.code === 'string');

export function markStudied({ endedAt }: PlayedGame): void {
  storedGames.write(readGames().map((game) => (game.endedAt === endedAt ? { endedAt } : game)));
}

/** Takes the recent games of the element's present kind of board. */
export async function noteGamesOf(element: SpamSweeper): Promise<void> {
  // The element tells the player if that code cannot be fetched.
  const { recent = [] } = (await element.records().catch(() => null)) ?? {};
  const known = readGames();
  const news = recent.filter(
    ({ endedAt, code }) => code && !known.some((game) => game.endedAt === endedAt),
  );
  if (news.length === 0) return;
  const newestFirst = [...known, ...news].sort((a, b) => b.endedAt.localeCompare(a.endedAt));
  storedGames.write(
    newestFirst
      .slice(0, MOST_REMEMBERED)
      .map(({ endedAt, code }, n) => (n < MOST_WAITING ? { endedAt, code } : { endedAt })),
  );
}
