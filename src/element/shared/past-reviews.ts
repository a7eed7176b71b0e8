import type { GameReader } from '../../engine/reader.js';
import type { Text } from '../text/translator.js';

export interface PastReviews {
  /**
   * Shows another game in the place of the one on the board, which stays as it is. Resolves when the
   * review closes: with true if the player closed it, and false if the board moved on.
   */
  showPast(game: GameReader, title: Text): Promise<boolean>;
}
