import '../shared/start.js';
import { byId, showNote, type Note } from '../shared/dom.js';
import { stored } from '../shared/storage.js';
import { DrillBoard } from './board.js';
import { isKind, KINDS } from './kinds.js';
import { boardIn, offerLink } from './link.js';
import { chosenRules, studyGames } from './own-games.js';
import { showProgress } from './progress-dialog.js';
import { isDrillBoard, openMistakesIn, progressIn, ratingIn, readProgress } from './progress.js';
import { MISTAKES, RATED, record, setOfKind, setOfOne, type Drill, type DrillSet } from './sets.js';
import { markSeen } from './supply.js';

const BROKEN = 'That link is broken, so these are rated drills.';

interface Turn {
  drill: Drill;
  /** Its first answer was wrong, or the step was shown. */
  isFailed: boolean;
}

/** Each set's drill, by its name, so that neither a reload nor another set skips one. */
const openDrills = stored('open-drills', 'sessionStorage');
const board = new DrillBoard({ onRight, onWrong });
let rules = chosenRules();
let set = RATED;
let turn: Turn | undefined;

const say = (note: Note): void => {
  showNote(byId('outcome'), note);
};

function keep(kept: Turn | undefined): void {
  turn = kept;
  openDrills.write({ ...Object(openDrills.read()), [set.name]: kept });
}

function keptTurn(): Turn | undefined {
  const all = Object(openDrills.read()) as Record<string, Partial<Turn> | undefined>;
  const { drill, isFailed } = all[set.name] ?? {};
  if (!Array.isArray(drill?.board) || !isDrillBoard(drill.board.join('/'))) return undefined;
  const kind = isKind(drill.kind) ? drill.kind : undefined;
  const mistake = progressIn({ mistakes: [drill.mistake] }).mistakes.at(0);
  return { drill: { board: drill.board, kind, mistake }, isFailed: isFailed === true };
}

function showCounts(): void {
  const progress = readProgress();
  const { length } = openMistakesIn(progress);
  byId('rating').textContent = `Rating ${ratingIn(progress)}`;
  byId('mistakes').textContent = length > 0 ? `Your mistakes (${length})` : 'Your mistakes';
  byId('go-on').textContent = turn?.isFailed ? 'Next' : 'Skip';
  if (turn?.isFailed) board.offerOdds();
  byId('go-on').classList.toggle('main', turn?.isFailed === true);
}

function show(next: Turn | undefined): void {
  keep(next);
  for (const id of ['stage', 'show', 'go-on', 'share']) byId(id).hidden = !next;
  byId('none').hidden = Boolean(next);
  if (next) {
    board.show(next.drill, rules);
    markSeen(next.drill.board);
  }
  showCounts();
}

function showNext({ isFirst } = { isFirst: false }): void {
  const drill = isFirst || !set.hasOne ? set.next() : undefined;
  if (drill || set === MISTAKES) {
    show(drill && { drill, isFailed: false });
    return;
  }
  keep(undefined);
  history.replaceState(null, '', '#');
  followAddress();
}

const changeText = (change: number): string =>
  change === 0 ? '' : ` ${change > 0 ? '+' : '−'}${Math.abs(change)} rating.`;

function onRight(): void {
  if (!turn) return;
  const { drill, isFailed } = turn;
  const change = isFailed ? 0 : record(set, drill, { solved: true });
  const name = drill.kind ? ` (${KINDS[drill.kind].title.toLowerCase()})` : '';
  const text = isFailed
    ? 'Right, though not at the first try, so it will come back in Your mistakes.'
    : `You solved the last one${name}.${changeText(change)}`;
  const after = set.hasOne ? ' Rated drills follow.' : '';
  showNext();
  say({ text: text + after, tone: 'success' });
}

/** Returns what to say of the rating. */
function fail(): string {
  if (!turn || turn.isFailed) return '';
  const change = record(set, turn.drill, { solved: false });
  keep({ ...turn, isFailed: true });
  showCounts();
  return changeText(change);
}

function onWrong(more = 'Try again, or go on.'): void {
  say({ text: `Not that one.${fail()} ${more}`, tone: 'error' });
}

/** Undefined for an address that names no set. */
function setAt(address: URLSearchParams): DrillSet | undefined {
  const code = address.get('drill');
  if (code !== null) {
    const linked = boardIn(code);
    return linked && setOfOne(linked);
  }
  if (address.has('kind')) return setOfKind(address.get('kind'));
  return address.has('mistakes') ? MISTAKES : RATED;
}

function followAddress(): void {
  const named = setAt(new URLSearchParams(location.hash.slice(1)));
  set = named ?? RATED;
  byId('title').textContent = set.title;
  const current = { rated: set === RATED, kinds: isKind(set.name), mistakes: set === MISTAKES };
  for (const [id, isCurrent] of Object.entries(current))
    byId(id).setAttribute('aria-current', String(isCurrent));
  say(named ? { text: set.about } : { text: BROKEN, tone: 'error' });
  const kept = keptTurn();
  // A mistake that was failed again returns another way round.
  if (kept && !(kept.isFailed && set === MISTAKES)) show(kept);
  else showNext({ isFirst: true });
}

/** Another tab may have played a game, or chosen other rules. */
async function catchUp(): Promise<void> {
  if (document.hidden) return;
  const before = rules;
  rules = chosenRules();
  if (rules !== before) show(turn);
  await studyGames();
  if (turn) showCounts();
  else showNext();
}

byId('show').addEventListener('click', () => {
  say({ text: `Here is a step. Play it, or go on.${fail()}` });
  board.showStep();
});
byId('go-on').addEventListener('click', () => {
  const text = turn?.isFailed ? set.about : `Skipped.${fail()} It will come back in Your mistakes.`;
  showNext();
  say({ text });
});
byId('share').addEventListener('click', () => {
  if (turn) offerLink(turn.drill.board);
});
for (const id of ['rating', 'kinds']) byId(id).addEventListener('click', showProgress);
addEventListener('hashchange', followAddress);
document.addEventListener('visibilitychange', () => void catchUp());
followAddress();
byId('stage').append(board.element);
void catchUp();
