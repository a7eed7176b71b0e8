import type { SweeperState } from '../store/types.js';

/** Older browsers have no states, or refuse names without dashes. */
const HAS_STATES = typeof CSS !== 'undefined' && CSS.supports('selector(:state(a))');

type Names = (string | false)[];

export const stateNames = (state: SweeperState | null): Names =>
  state
    ? [state.status, `${state.mode}-mode`, state.paused && 'paused', state.dealing && 'dealing']
    : ['invalid'];

/** Gives a function that sets what `:state()` selects. It takes away only what it has set itself. */
export function customStates(element: HTMLElement): (names: Names) => void {
  let shown: Names = [];
  return (names) => {
    if (!HAS_STATES) return;
    const { states } = element.attachInternals();
    for (const name of shown) if (name && !names.includes(name)) states.delete(name);
    for (const name of names) if (name) states.add(name);
    shown = names;
  };
}
