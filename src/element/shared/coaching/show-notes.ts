// Puts notes on the board and in the message, a page at a time.
import { html } from 'lit';
import type { Cell } from '../../../engine/types.js';
import { changed } from '../../text/translator.js';
import type { CardView } from '../../view/card-view.js';
import type { Layer, Message } from '../../view/layers.js';
import type { FeatureHost } from '../host.js';
import { joined } from './joined.js';
import { overlayOf } from './marks.js';
import { MOVE_MARK } from './notes.js';
import { stepButtonTemplate, type StepButton } from './step-button.js';
import type { Notes } from './types.js';
import { phrase } from './words.js';

/** All of a message but what the notes say. */
type Lead = () => Omit<Message, 'detail'>;

export function layerOf(notes: Notes, lead?: Lead): Layer {
  const { says, marks, places } = joined(notes);
  // The mark of the move goes on last, where it becomes a badge beside any other.
  marks.sort(([, a], [, b]) => Number(a === MOVE_MARK) - Number(b === MOVE_MARK));
  const message = (): Message => ({ ...lead?.(), detail: says, cluePlaces: places });
  return { overlay: overlayOf(marks), message };
}

export interface Showing {
  /** One of them may have pages. What the others say is on the first page, and their marks on all. */
  notes: Notes;
  /** The cell that it is about. */
  cell: Cell;
  lead: Lead;
  /** Called at each drawing. */
  buttons?: () => StepButton[];
}

/** `show` is called again for each page that the player turns to. */
export function showNotes(
  view: CardView,
  showing: Showing,
  show: (layer: Layer) => void,
  page: number = 0,
): void {
  const { notes, cell, lead } = showing;
  const total = Math.max(...notes.map((note) => (note ? (note.pages?.length ?? 1) : 1)));
  const turnTo = (next: number): Pick<StepButton, 'press' | 'idle'> => ({
    idle: next < 0 || next >= total,
    press() {
      showNotes(view, showing, show, next);
    },
  });
  const number = `${page + 1}/${total}`;
  const nextLabel = changed(phrase('stepNext'), (words) => `${words} ${number}`);
  const turning = [
    { id: 'step-back', sign: '‹', label: phrase('stepBack'), ...turnTo(page - 1) },
    {
      id: 'step-next',
      sign: `${number} ›`,
      label: nextLabel,
      ...turnTo(page + 1),
    },
  ];
  const shown = notes.map(
    (note) => note && (note.pages?.[page] ?? (page > 0 ? { marks: note.marks } : note)),
  );
  const count = total > 1 && { places: [phrase('stepNumber', { number: page + 1, total })] };
  const layer = layerOf([...shown, count], () => {
    const { action, ...rest } = lead();
    const buttons = [...(total > 1 ? turning : []), ...(showing.buttons?.() ?? [])];
    const drawn = buttons.map((button) => stepButtonTemplate(view.language.translator, button));
    return {
      ...rest,
      action: page === 0 ? action : undefined,
      body: drawn.length > 0 ? html`<div class="paging">${drawn}</div>` : undefined,
    };
  });
  show(layer);
  const cells = joined(shown).marks.map(([marked]) => marked);
  view.cursor.pointAt([cell]);
  // A later page is about its own clues, and they win where not all fit.
  view.boardWindow.scrollTo(page > 0 ? cells : [cell, ...cells]);
}

/** In the feature's own layer, until the position changes. */
export function showOnPosition(host: FeatureHost, showing: Showing): void {
  const until = host.store.positionSignal;
  showNotes(host, showing, (layer) => {
    host.show(layer, until);
  });
}
