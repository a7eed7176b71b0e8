// The preview's own menu can choose another board. The settings then follow it.
import type { SpamSweeper, SweeperState } from 'spam-sweeper';
import { Game } from 'spam-sweeper/engine';
import { copyOf } from '../shared/games.js';
import { attempt } from '../shared/storage.js';
import { NO_SIZE, type Values } from './fields.js';
import { stateOfTag } from './preview.js';

type Size = Pick<SweeperState, 'rows' | 'columns' | 'mines'>;

const LEVELS = [null, 'beginner', 'intermediate', 'expert'] as const;

const isSameSize = (a: Size, b: Size): boolean =>
  a.rows === b.rows && a.columns === b.columns && a.mines === b.mines;

function sizeValues(size: Size): Values {
  const level = LEVELS.find((each) => isSameSize(new Game({ level: each }).state, size));
  if (level !== undefined) return { ...NO_SIZE, level: level ?? '' };
  const { rows, columns, mines } = size;
  return {
    ...NO_SIZE,
    level: '',
    rows: String(rows),
    columns: String(columns),
    mines: String(mines),
  };
}

/** That is no setting to take over, since a tag with a `date` would stay on it for good. */
export const showsOtherDay = ({ state }: SpamSweeper, values: Values): boolean =>
  state?.seed !== stateOfTag(values)?.seed;

/** `state` does not tell of `no-guess`, but such a board cannot be copied before it is dealt. */
const awaitsDealer = (game: SpamSweeper): boolean => attempt(() => copyOf(game)) === null;

/** The values that would have to change for the tag to give this game, which has just come up. */
export function changesFor(
  game: SpamSweeper,
  values: Values,
  { isNew }: { isNew: boolean },
): Values {
  const [shown, tags] = [game.state, stateOfTag(values)];
  if (!shown || shown.seed !== tags?.seed) return {};
  const hasDroppedNoGuess = isNew && values['no-guess'] && !values.board && !awaitsDealer(game);
  const forgives = shown.forgiven !== undefined;
  const tagForgives = tags.forgiven !== undefined;
  return {
    ...(!isSameSize(shown, tags) && sizeValues(shown)),
    ...(shown.rules !== tags.rules && { rules: shown.rules === 'spam' ? '' : shown.rules }),
    ...(shown.difficulty !== tags.difficulty && { difficulty: shown.difficulty ?? '' }),
    ...(forgives !== tagForgives && { forgiving: forgives ? 'on' : '' }),
    ...(hasDroppedNoGuess && { 'no-guess': '' }),
  };
}
