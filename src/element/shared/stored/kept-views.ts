// How the player last looked at each of a few boards.
import { isCount, optional, parserOf, tableOf } from '../../storage/checks.js';
import type { Entries } from '../../storage/entries.js';

const VIEWS = 'views';
const BOARDS_KEPT = 20;

/** The middle of the view, and when the game's last move was made. It holds until the next. */
export type KeptPlace = [row: number, column: number, movedAt: number];

interface Values {
  /** In pixels, by the board's size. */
  cellSizes: number;
  /** By slot. */
  places: KeptPlace;
}

type Views = { [Table in keyof Values]?: Partial<Record<string, Values[Table]>> };

const isPlace = (value: unknown): boolean =>
  Array.isArray(value) && value.length === 3 && value.every(Number.isFinite);

const parseViews = parserOf<Views>({
  cellSizes: optional(tableOf(isCount)),
  places: optional(tableOf(isPlace)),
});

export const readView = <Table extends keyof Values>(
  entries: Entries,
  table: Table,
  board: string,
): Values[Table] | undefined => entries.read(VIEWS, parseViews)?.[table]?.[board];

/** Undefined forgets it. */
export function keepView<Table extends keyof Values>(
  entries: Entries,
  table: Table,
  board: string,
  value: Values[Table] | undefined,
): void {
  const kept = entries.read(VIEWS, parseViews)?.[table];
  if (JSON.stringify(kept?.[board]) === JSON.stringify(value)) return;
  const others = Object.entries(kept ?? {}).filter(([name]) => name !== board);
  entries.write(VIEWS, {
    [table]: Object.fromEntries([...others, [board, value] as const].slice(-BOARDS_KEPT)),
  });
}
