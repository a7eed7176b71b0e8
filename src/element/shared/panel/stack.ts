// Panels, the review and the summary lie on one another. The top one has the keys.

type Close = () => void;

class Stack {
  #open: Close[] = [];

  constructor(root: EventTarget) {
    root.addEventListener('keydown', (event) => {
      const { key, isComposing } = event as KeyboardEvent;
      const close = this.#open.at(-1);
      // An input method ends its composition with Escape.
      if (!close || key !== 'Escape' || isComposing) return;
      // Or it would also close a dialog that the game is in.
      event.preventDefault();
      event.stopPropagation();
      close();
    });
  }

  /** Each is known by the function that closes it. */
  add(close: Close): void {
    if (!this.#open.includes(close)) this.#open.push(close);
  }

  delete(close: Close): void {
    this.#open = this.#open.filter((each) => each !== close);
  }

  get isEmpty(): boolean {
    return this.#open.length === 0;
  }

  isTop(close: Close): boolean {
    return this.#open.at(-1) === close;
  }
}

const stacks = new WeakMap<EventTarget, Stack>();

export function stackOf({ renderRoot }: { renderRoot: EventTarget }): Stack {
  const stack = stacks.get(renderRoot) ?? new Stack(renderRoot);
  stacks.set(renderRoot, stack);
  return stack;
}
