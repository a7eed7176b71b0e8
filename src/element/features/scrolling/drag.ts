// A mouse drag pans the board, as a finger does. The board's own input plays nothing for it.
import { DRAG_PX } from '../../input/pointer-input.js';
import type { FeatureHost } from '../../shared/host.js';

const LEFT = 1;

interface Drag {
  board: HTMLElement;
  from: PointerEvent;
  scrollLeft: number;
  scrollTop: number;
  isPanning: boolean;
}

export function panByMouse({ element, boardWindow }: FeatureHost): void {
  let drag: Drag | null = null;

  function end(): void {
    drag?.board.classList.remove('panning');
    drag = null;
  }

  function begin(from: PointerEvent): void {
    const { board, overflows } = boardWindow;
    // A press on the board itself is on its scrollbar.
    const isOnCells = board?.firstElementChild?.contains(from.target as Node);
    if (!board || !overflows || !isOnCells || from.pointerType !== 'mouse') return;
    const { scrollLeft, scrollTop } = board;
    drag = { board, from, scrollLeft, scrollTop, isPanning: false };
  }

  function move({ buttons, clientX, clientY }: PointerEvent): void {
    if (buttons !== LEFT) end();
    if (!drag) return;
    const { board, from } = drag;
    const [across, down] = [clientX - from.clientX, clientY - from.clientY];
    drag.isPanning ||= Math.hypot(across, down) > DRAG_PX;
    if (!drag.isPanning) return;
    board.classList.add('panning');
    const scale = board.getBoundingClientRect().width / board.offsetWidth;
    board.scrollTo(drag.scrollLeft - across / scale, drag.scrollTop - down / scale);
  }

  const { renderRoot } = element;
  renderRoot.addEventListener('pointerdown', begin as EventListener);
  renderRoot.addEventListener('pointermove', move as EventListener);
  for (const type of ['pointerup', 'pointercancel']) renderRoot.addEventListener(type, end);
}
