// Asks the player on behalf of a feature that has no panel of its own.
import type { FeatureHost } from '../../shared/host.js';
import { Panel } from '../../shared/panel/panel.js';
import { ask } from '../../shared/panel/question.js';
import type { Question } from '../../shared/panel/types.js';
import type { ControlName } from '../../store/types.js';

export function create(host: FeatureHost): (control: ControlName, question: Question) => void {
  /** By the button that stays usable beside it. */
  const panels = new Map<ControlName, Panel>();
  return (control, question) => {
    const panel = panels.get(control) ?? new Panel(host, control, { pauses: true });
    panels.set(control, panel);
    if (!panel.isOpen) void ask(panel, question);
  };
}
