import 'spam-sweeper';
import { byId, create, recall, remember, showNote } from '../dom.js';
import STEPS from './steps.json';

const KEY = 'learn-progress';

function doneSteps(): unknown[] {
  const stored = recall(KEY);
  return Array.isArray(stored) ? stored : [];
}

const done = new Set(doneSteps());

function showProgress(current: number): void {
  const links = STEPS.map(({ title }, n) => {
    const isDone = done.has(title);
    const link = create('a', {
      href: `#${n + 1}`,
      textContent: isDone ? '✓' : `${n + 1}`,
      className: isDone ? 'done' : '',
    });
    link.setAttribute('aria-label', `${n + 1}. ${title}${isDone ? ', done' : ''}`);
    if (n === current) link.setAttribute('aria-current', 'step');
    return link;
  });
  byId('steps').replaceChildren(...links);
}

function showStep(): void {
  const asked = Number(location.hash.slice(1)) - 1;
  const at = STEPS[asked]
    ? asked
    : Math.max(
        0,
        STEPS.findIndex(({ title }) => !done.has(title)),
      );
  const { title, text, diagram, task, board, choices } = STEPS[at];
  const isLast = at === STEPS.length - 1;
  const next = byId<HTMLAnchorElement>('next');
  const succeed = (words: string): void => {
    // Another tab may have finished other steps.
    for (const step of [...doneSteps(), title]) done.add(step);
    remember(KEY, [...done]);
    showProgress(at);
    showNote('outcome', words, 'success');
    next.classList.add('main');
    // Not for a step that was already won when the page opened.
    if (document.activeElement?.closest('#exercise')) next.scrollIntoView({ block: 'nearest' });
  };

  showProgress(at);
  showNote('outcome', '');
  byId('title').textContent = `${at + 1}. ${title}`;
  byId('text').textContent = text;
  byId('task').textContent = task;
  byId('diagram').replaceChildren(
    create('spam-sweeper', { board: diagram, readOnly: true, controls: 'none' }),
  );
  if (choices) {
    const buttons = choices.map(({ label, reply, right }) =>
      create('button', {
        textContent: label,
        onclick: () => (right ? succeed(reply) : showNote('outcome', reply)),
      }),
    );
    byId('exercise').replaceChildren(...buttons);
  } else {
    const game = create('spam-sweeper', {
      board,
      practice: true,
      controls: 'counter mode hint new',
      storageKey: `learn-${at + 1}`,
    });
    game.addEventListener(
      'sweeper-change',
      ({ detail }) => detail.state.status === 'won' && succeed('Well done.'),
    );
    byId('exercise').replaceChildren(game);
  }
  Object.assign(byId('back'), { href: `#${at}`, hidden: at === 0 });
  Object.assign(next, {
    href: isLast ? 'index.html' : `#${at + 2}`,
    textContent: isLast ? 'Play a game' : 'Next',
    className: 'button',
  });
}

addEventListener('hashchange', () => {
  showStep();
  byId('title').focus();
});
showStep();
