// Sizes and arranges the card for the box that the page gives it.
//
// The card is out of the flow, so nothing in it can resize the box that it is measured by.
import { present } from '../../../engine/values.js';
import type { FeatureHost } from '../../shared/host.js';
import { keepLastPlace } from '../../shared/last-place.js';
import { clamp, UPRIGHT } from '../../view/board-window.js';
import { isReviewing } from '../../view/modals.js';
import { styleSheet } from '../../view/styles.js';
import type { HostWindow } from '../../view/while-connected.js';
import css from './fit.css?inline';
import { frameOf } from './frame.js';
import { NaturalSize } from './natural-size.js';
import { onScreen, plan, type Plan, type Room } from './plan.js';
import { makeRoomForSlot } from './slot-room.js';
import thumbCss from './thumb.css?inline';
import { DOCK_HEIGHT, isUprightTouchScreen, planForThumb, suitsThumb } from './thumb.js';
import { turnedIn } from './turned.js';
import type { Zoom } from './zoom.js';

const fitStyles = styleSheet(css + thumbCss);

/** A box lower than this is `tight`, unless it has room for everything as it is. */
const TIGHT_HEIGHT = 260;
/** A box narrower than this gives the message more lines. */
const NARROW_WIDTH = 260;
/** With this much height to spare, the toolbar and the message are larger. */
const SPACIOUS = 140;
/** The controls and the message beside the board, and the same in a tight box. */
const SIDE = { least: 120, share: 0.3, most: 280 };
/** Enough for a review's four buttons in a row. */
const REVIEW_SIDE = 240;
const TIGHT_SIDE = { least: 196, most: 460 };

interface Spacing {
  /** The frame's border and padding, on both sides together. */
  edges: number;
  gap: number;
}

function spacingOf(frame: HTMLElement): Spacing {
  const { paddingTop, borderTopWidth, rowGap } = getComputedStyle(frame);
  const edges = 2 * (parseFloat(paddingTop) + parseFloat(borderTopWidth));
  return { edges, gap: parseFloat(rowGap) || 0 };
}

export class Fit {
  readonly #host: FeatureHost;
  readonly #zoom: Zoom;
  #naturalSize?: NaturalSize;
  /** What the present arrangement was made for. A game that has waited for its turn gets a new frame. */
  #arrangedFor?: { content: string; box: string; frame: HTMLElement };
  #turnings: Room['turnings'] = [];

  constructor(host: FeatureHost, zoom: Zoom) {
    this.#host = host;
    this.#zoom = zoom;
  }

  /** Returns whether anything had changed. */
  readonly arrange = (): boolean => {
    const { element, sheets, boardWindow } = this.#host;
    const frame = frameOf(this.#host);
    const hostWindow = element.ownerDocument.defaultView;
    if (!frame || !hostWindow || !element.isConnected) return false;
    const content = this.#content();
    const isOn = content !== '';
    if (isOn) sheets.add(fitStyles);
    else sheets.delete(fitStyles);
    const isSameBox = !isOn || this.#arrangedFor?.box === this.#box(frame, hostWindow);
    if (isSameBox && this.#isArranged(content)) return false;
    const { place } = boardWindow;
    this.#reset(frame);
    if (isOn) this.#layOutAsPlayed(frame, hostWindow);
    if (isOn) makeRoomForSlot(frame);
    this.#arrangedFor = { content, box: this.#box(frame, hostWindow), frame };
    // The board was at other sizes on the way, and may have lost its scroll position there.
    boardWindow.board?.scrollTo(place);
    if (isOn) keepLastPlace(this.#host);
    boardWindow.measure();
    return true;
  };

  /**
   * A change of the box alone is left to the observer, which acts once in a frame. Arranging may
   * cause an update, so a box that kept changing in answer would otherwise freeze the page.
   */
  readonly onUpdate = (): void => {
    if (!this.#isArranged(this.#content())) this.arrange();
  };

  #isArranged(content: string): boolean {
    return (
      content === this.#arrangedFor?.content && frameOf(this.#host) === this.#arrangedFor.frame
    );
  }

  /** With what a theme changes, since one may come at any time. */
  #box(frame: HTMLElement, hostWindow: HostWindow): string {
    const { clientWidth, clientHeight } = this.#host.element;
    const { minWidth, minHeight } = getComputedStyle(frame, '::after');
    const toolbar = frame.querySelector<HTMLElement>(':not(.side) > [part=toolbar]');
    const theme = [minWidth, minHeight, toolbar?.offsetHeight];
    const screen = [hostWindow.innerHeight, isUprightTouchScreen(hostWindow)];
    return [clientWidth, clientHeight, screen, theme].join();
  }

  /** Empty where there is nothing to fit. */
  #content(): string {
    const { element, store, boardWindow, language, screenWatch } = this.#host;
    if (store.session.error || !store.session.page.fit) return '';
    const toolbar = element.renderRoot.querySelector('[part=toolbar]')?.getAttribute('style');
    const { controls, readOnly, practice, storageKey } = store.session.page;
    const kind = [
      controls,
      readOnly,
      practice,
      storageKey,
      language.needsRoom,
      element.renderRoot.querySelector('.slotted') !== null,
      isReviewing(this.#host),
      screenWatch.deferred,
    ];
    return JSON.stringify([boardWindow.size, toolbar, store.session.choices.cellSize, kind]);
  }

  #reset(frame: HTMLElement): void {
    frame.className = '';
    frame.style.cssText = '';
    this.#host.boardWindow.orientation = UPRIGHT;
  }

  /** A review has other room, but the player must know the board again, so it lies as it did in play. */
  #layOutAsPlayed(frame: HTMLElement, hostWindow: HostWindow): void {
    const { classList } = present(frame.parentElement);
    this.#turnings = [false, true];
    classList.remove('reviewing');
    this.#layOut(frame, hostWindow);
    if (!isReviewing(this.#host)) return;
    this.#turnings = [frame.classList.contains('turned')];
    classList.add('reviewing');
    this.#reset(frame);
    this.#layOut(frame, hostWindow);
  }

  #layOut(frame: HTMLElement, hostWindow: HostWindow): void {
    const { element, store, boardWindow } = this.#host;
    const { size } = boardWindow;
    const { edges } = spacingOf(frame);
    this.#naturalSize ??= new NaturalSize(element);
    this.#naturalSize.askForWidth(size, edges);
    const isNarrow = element.clientWidth < NARROW_WIDTH;
    frame.classList.toggle('narrow', isNarrow);
    if (isUprightTouchScreen(hostWindow) && !isNarrow && !store.session.page.readOnly) {
      const hasDock = store.session.page.controls.includes('mode') && !frame.closest('.reviewing');
      frame.classList.add('thumb');
      frame.classList.toggle('docked', hasDock);
      this.#askForHeight(frame, this.#naturalSize);
      if (suitsThumb(element)) {
        this.#applyForThumb(frame);
        return;
      }
      frame.classList.remove('thumb', 'docked');
    }
    this.#askForHeight(frame, this.#naturalSize);
    const usual = plan(this.#roomIn(frame), size);
    const isTight = element.clientHeight < TIGHT_HEIGHT && (usual.side || usual.scrolls);
    frame.classList.toggle('tight', isTight);
    const room = this.#roomIn(frame);
    this.#apply(frame, room, plan(room, size));
  }

  #askForHeight(frame: HTMLElement, naturalSize: NaturalSize): void {
    const height = parseFloat(getComputedStyle(frame, '::after').top);
    const room = { ...this.#roomIn(frame), height };
    naturalSize.askForHeight(room, this.#host.boardWindow.size, spacingOf(frame).edges);
  }

  #applyForThumb(frame: HTMLElement): void {
    const { gap } = spacingOf(frame);
    const messageHeight = frame.querySelector<HTMLElement>('[part=message]')?.offsetHeight ?? 0;
    // In a review and in practice the message is read with the board, so it keeps its room.
    const isRead = this.#host.store.session.page.practice || frame.closest('.reviewing');
    const spared = isRead ? 0 : messageHeight + gap;
    const { room, chosen, floats, spare } = planForThumb(
      this.#roomIn(frame),
      this.#host.boardWindow.size,
      spared,
    );
    this.#apply(frame, room, chosen);
    frame.classList.add(floats ? 'floats' : 'fills');
    frame.classList.toggle('spacious', !floats && spare >= SPACIOUS);
    frame.style.setProperty('--spare', `${spare}px`);
    frame.style.setProperty('--least-message', `${messageHeight}px`);
  }

  #roomIn(frame: HTMLElement): Room {
    const { clientWidth, clientHeight } = this.#host.element;
    const { edges, gap } = spacingOf(frame);
    const pieces = [...frame.querySelectorAll<HTMLElement>('[part=toolbar], [part=message]')];
    const heights = pieces.map(({ offsetHeight }) => (offsetHeight > 0 ? offsetHeight + gap : 0));
    const dock = frame.classList.contains('docked') ? DOCK_HEIGHT + gap : 0;
    const stackedHeight = heights.reduce((sum, height) => sum + height, dock);
    const width = clientWidth - edges;
    const least = frame.closest('.reviewing') ? REVIEW_SIDE : SIDE.least;
    const side = frame.classList.contains('tight')
      ? TIGHT_SIDE.least
      : clamp(width * SIDE.share, least, SIDE.most);
    const probe = getComputedStyle(frame, '::after');
    return {
      width,
      height: clientHeight - edges,
      stackedHeight,
      sideWidth: stackedHeight > 0 ? side + gap : 0,
      smallest: parseFloat(probe.minWidth),
      largest: parseFloat(probe.minHeight),
      turnings: this.#turnings,
    };
  }

  #apply(frame: HTMLElement, room: Room, chosen: Plan): void {
    const { boardWindow } = this.#host;
    const { cell, side, turned } = chosen;
    const { columns } = onScreen(boardWindow.size, chosen);
    // In a low box the message has few lines, so it gets the width that the board leaves.
    const left = room.width - columns * cell;
    const mayWiden = room.sideWidth > 0 && frame.classList.contains('tight');
    const sideWidth = mayWiden ? clamp(left, room.sideWidth, TIGHT_SIDE.most) : room.sideWidth;
    const { gap } = spacingOf(frame);
    frame.classList.toggle('side', side);
    frame.classList.toggle('wide', sideWidth >= SIDE.most);
    frame.classList.toggle('turned', turned);
    frame.style.cssText = `--fitted:${cell}px;--across:${columns};--side:${Math.max(0, sideWidth - gap)}px`;
    boardWindow.orientation = turned ? turnedIn(boardWindow) : UPRIGHT;
    this.#zoom.startFrom({ ...room, sideWidth }, chosen);
  }
}
