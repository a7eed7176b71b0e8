import '../shared/start.js';
import type { SpamSweeper, SweeperState } from 'spam-sweeper';
import { byId, create, showNote } from '../shared/dom.js';
import { createGame } from '../shared/language.js';
import { markDone } from './done.js';
import { firstOpenStep, showProgress } from './progress.js';
import STEPS from './steps.json';

type Step = (typeof STEPS)[number];
type OnSuccess = (words: string) => void;

function howToPlay(mode: SweeperState['mode']): string {
  const isTouch = matchMedia('(pointer: coarse)').matches;
  if (mode === 'flag') return `${isTouch ? 'Tap' : 'Click'} a cell to defuse it, as Defuse is on.`;
  return isTouch
    ? 'Hold a cell to defuse it. Tap to open it.'
    : 'Shift-click a cell to defuse it. Click to open it.';
}

function diagramOf({ diagram, ringed, counter }: Step): SpamSweeper {
  const game = create('spam-sweeper', {
    board: diagram,
    readOnly: true,
    controls: counter ? 'counter' : 'none',
    className: counter ? 'counted' : '',
  });
  game.highlight(ringed.map(([row, column]) => ({ row, column })));
  return game;
}

function exerciseOf(at: number, onSuccess: OnSuccess): HTMLElement[] {
  const { board, choices } = STEPS[at];
  if (choices) {
    return choices.map(({ label, reply, right }) => {
      const onclick = (): void => {
        if (right) onSuccess(reply);
        else showNote(byId('outcome'), { text: reply });
      };
      return create('button', { textContent: label, onclick });
    });
  }
  const game = createGame({
    board,
    practice: true,
    controls: 'counter mode hint new',
    storageKey: `learn-${at + 1}`,
  });
  const follow = ({ status, mode }: SweeperState): void => {
    byId('how').textContent = howToPlay(mode);
    if (status === 'won') onSuccess('Well done.');
    else showNote(byId('outcome'));
  };
  game.addEventListener('sweeper-change', ({ detail }) => {
    follow(detail.state);
  });
  return [game];
}

function showLinks(at: number): void {
  const isLast = at === STEPS.length - 1;
  Object.assign(byId('back'), { href: `#${at}`, hidden: at === 0 });
  byId('more').setAttribute('href', `drills.html#kind=${STEPS[at].drills}`);
  Object.assign(byId('next'), {
    href: isLast ? 'drills.html' : `#${at + 2}`,
    textContent: isLast ? 'Drills' : 'Next',
    className: 'button',
  });
}

function showStep(): void {
  const asked = Number(location.hash.slice(1)) - 1;
  const at = asked in STEPS ? asked : firstOpenStep();
  const step = STEPS[at];
  const succeed: OnSuccess = (text) => {
    markDone(step.title);
    showProgress(at);
    showNote(byId('outcome'), { text, tone: 'success' });
    byId('next').classList.add('main');
    // Not for a step that was already won when the page opened.
    if (document.activeElement?.closest('#exercise')) {
      byId('next').scrollIntoView({ block: 'nearest' });
    }
  };
  // So that a reload stays on this step.
  history.replaceState(null, '', `#${at + 1}`);
  showProgress(at);
  showLinks(at);
  showNote(byId('outcome'));
  byId('title').textContent = `${at + 1}. ${step.title}`;
  byId('text').textContent = step.text;
  byId('task').textContent = step.task;
  byId('how').textContent = step.board ? howToPlay('reveal') : '';
  byId('diagram').replaceChildren(diagramOf(step));
  byId('exercise').replaceChildren(...exerciseOf(at, succeed));
}

addEventListener('hashchange', () => {
  showStep();
  scrollTo(0, 0);
  byId('title').focus();
});
showStep();
