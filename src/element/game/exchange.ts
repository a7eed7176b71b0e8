// Loaded on first use: what load() and shareCode() need from the formats.
import { Game } from '../../engine/game.js';
import type { GameServices, Rules, Snapshot } from '../../engine/types.js';
import { readGame, writeCode } from '../../formats/index.js';
import { gameOf } from '../../formats/recorded.js';
import type { GameInput } from '../../formats/types.js';
import { loadCoach } from './lazy.js';
import { inSlices } from './slices.js';

export function loadGame(input: GameInput, ownRules: Rules, services: GameServices): Game {
  const recorded = readGame(input);
  return gameOf(recorded, recorded.rules ?? ownRules, services);
}

export async function shareCode(snapshot: Snapshot): Promise<string> {
  let layout: string[] | undefined;
  const game = Game.restore(snapshot, { deal: () => layout! });
  const { start } = game.state;
  if (game.awaitsDeal && start) {
    layout = await inSlices((await loadCoach()).deal(game, start), () => true);
  }
  return writeCode(game);
}
