import '../shared/start.js';
import type { SpamSweeper } from 'spam-sweeper';
import { byId, create, showNote } from '../shared/dom.js';
import { createGame } from '../shared/language.js';
import { firstOpenStep, markDone, showProgress } from './progress.js';
import STEPS from './steps.json';

type Step = (typeof STEPS)[number];
type OnSuccess = (words: string) => void;

const HOW_TO_PLAY = matchMedia('(pointer: coarse)').matches
  ? 'Hold a cell to defuse it. Tap to open it.'
  : 'Shift-click a cell to defuse it. Click to open it.';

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
  game.addEventListener('sweeper-change', ({ detail }) => {
    if (detail.state.status === 'won') onSuccess('Well done.');
  });
  return [game];
}

function showLinks(at: number): void {
  const isLast = at === STEPS.length - 1;
  Object.assign(byId('back'), { href: `#${at}`, hidden: at === 0 });
  Object.assign(byId('next'), {
    href: isLast ? 'index.html' : `#${at + 2}`,
    textContent: isLast ? 'Play a game' : 'Next',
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
  byId('how').textContent = step.board ? HOW_TO_PLAY : '';
  byId('diagram').replaceChildren(diagramOf(step));
  byId('exercise').replaceChildren(...exerciseOf(at, succeed));
}

addEventListener('hashchange', () => {
  showStep();
  scrollTo(0, 0);
  byId('title').focus();
});
showStep();
