import type { SweeperState } from '../store/types.js';

/** Sets what `:state()` selects. Older browsers have no states, or refuse names without dashes. */
export function showCustomStates(
  { states }: Partial<ElementInternals>,
  state: SweeperState | null,
): void {
  if (!states || typeof CSS === 'undefined' || !CSS.supports('selector(:state(a))')) return;
  const names = state
    ? [state.status, `${state.mode}-mode`, state.paused && 'paused', state.dealing && 'dealing']
    : ['invalid'];
  for (const name of states) if (!names.includes(name)) states.delete(name);
  for (const name of names) if (name) states.add(name);
}
