import '../shared/start.js';
import type { GameInput } from 'spam-sweeper/formats';
import { closeDialog, openDialog } from '../shared/dialog.js';
import { byId, create, showNote } from '../shared/dom.js';
import { reasonOf } from '../shared/errors.js';
import { LONGEST_NAME, MOST_CHARACTERS, storageKeyFor, type Entry } from '../shared/recent.js';
import { newStorageKey } from '../shared/storage.js';
import { sentence } from '../shared/words.js';
import { showBoard } from './board.js';
import { exampleAt, FIRST_EXAMPLE, recent, showLibrary } from './library.js';
import { Comparison, isPoorlyRead } from './picture/comparison.js';
import { reader } from './picture/reader.js';
import type { ReadPicture } from './picture/types.js';
import type { Draft } from './position/draft.js';
import { showPosition } from './position/show.js';
import { Viewer } from './replay/viewer.js';
import { solver } from './solver.js';
import { connectSources } from './sources.js';
import { aboutText, addressOf, readAddress, readInput, type Subject } from './subject.js';
import type { Place, View } from './view.js';

const NAMES = { replay: 'A replay', board: 'A board', position: 'Your position' };
const BLANK: Draft = { view: Array<string>(9).fill('?'.repeat(9)), mines: null };

/** Firefox takes at most 16 MB for an entry of the history. */
const MOST_KEPT_BYTES = 8_000_000;

let shown: { entry: Entry; picture?: ReadPicture; view: View; ending: AbortController } | undefined;

const factsOf = (subject: Subject): Omit<Entry, 'name' | 'storageKey'> => ({
  content: addressOf(subject),
  about: aboutText(subject),
  openedAt: Date.now(),
});

const newKeyFor = (subject: Subject): string =>
  subject.kind === 'board'
    ? storageKeyFor({ board: subject.board, rules: subject.game.state.rules }, 'replay')
    : newStorageKey('replay');

function entryFor(subject: Subject, givenName?: string | null): Entry {
  const facts = factsOf(subject);
  const known = recent.find(facts.content);
  const name =
    givenName?.slice(0, LONGEST_NAME) ??
    (known ?? exampleAt(facts.content))?.name ??
    NAMES[subject.kind];
  return { ...facts, name, storageKey: known?.storageKey ?? newKeyFor(subject) };
}

/**
 * The address is always a link to what is shown, so a reload and the Back button return to it.
 * A picture is no part of a link, and stays with the tab's history.
 */
function keep(entry: Entry, picture?: ReadPicture): void {
  const fits = entry.content.length <= MOST_CHARACTERS;
  const state = picture && picture.bytes.byteLength <= MOST_KEPT_BYTES ? picture : null;
  history.replaceState(state, '', fits ? `#${entry.content}` : location.pathname);
  showNote(
    byId('note'),
    fits ? undefined : { text: 'This is too large to keep through a reload.' },
  );
  recent.put(entry);
  Object.assign(byId('name'), { textContent: entry.name, title: entry.name });
  showLibrary(entry.content);
}

function keepEdited(position: Draft): void {
  if (!shown) return;
  const { entry } = shown;
  const name = exampleAt(entry.content) ? NAMES.position : entry.name;
  shown.entry = { ...entry, ...factsOf({ kind: 'position', position }), name };
  keep(shown.entry, shown.picture);
}

function viewOf(subject: Subject, place: Place): View {
  if (subject.kind === 'position') {
    const comparison =
      subject.picture &&
      new Comparison(subject.picture, (picture) => {
        openPicture(picture, place.name);
      });
    return showPosition(subject.position, { ...place, onEdit: keepEdited, comparison });
  }
  if (subject.kind === 'board') return showBoard(subject.board, subject.game, place);
  return new Viewer(subject.board, subject.game, place);
}

function warningOf(subject: Subject): string | undefined {
  if (subject.kind !== 'position') return undefined;
  const { picture, unread } = subject;
  if (unread)
    return `“${unread.slice(0, LONGEST_NAME)}” was not understood, so no total is assumed. If you know it, give it below.`;
  return picture && isPoorlyRead(picture)
    ? 'Much of this picture could not be read well. Correct the cells before you trust the step.'
    : undefined;
}

function show(subject: Subject, name?: string | null): void {
  shown?.ending.abort();
  solver.stop();
  reader.stop();
  closeDialog();
  const entry = entryFor(subject, name);
  const ending = new AbortController();
  const container = create('div', { id: 'view', className: subject.kind });
  byId('view').replaceWith(container);
  const picture = subject.kind === 'position' ? subject.picture : undefined;
  keep(entry, picture);
  const warning = warningOf(subject);
  if (warning) showNote(byId('note'), { text: warning });
  shown = {
    entry,
    picture,
    ending,
    view: viewOf(subject, { ...entry, container, signal: ending.signal }),
  };
}

function scrollToView(): void {
  const work = byId('work');
  work.scrollIntoView({ block: work.offsetHeight > innerHeight ? 'start' : 'nearest' });
}

/** Returns whether the address named something that could be shown. */
function follow(address: string): boolean {
  const subject = readAddress(address);
  if (subject?.kind === 'position')
    subject.picture = (history.state as ReadPicture | null) ?? undefined;
  if (subject) show(subject, new URLSearchParams(address).get('name'));
  return subject !== null;
}

function showLast(): void {
  if (!shown) follow(recent.all().at(0)?.content ?? FIRST_EXAMPLE);
}

function followAddress(): void {
  try {
    if (follow(location.hash.slice(1))) scrollToView();
    else showLast();
  } catch (error) {
    const text = `That link could not be read. ${sentence(reasonOf(error))}`;
    showLast();
    showNote(byId('note'), { text, tone: 'error' });
  }
}

function openSubject(subject: Subject, name?: string): void {
  // So that Back returns to what was shown.
  history.pushState(null, '', location.href);
  show(subject, name);
  scrollToView();
}

function open(input: GameInput, fileName?: string): void {
  openSubject(readInput(input), fileName);
}

function openPicture(picture: ReadPicture, name: string): void {
  const position = { view: picture.reading.view, mines: null, cut: picture.cut };
  openSubject({ kind: 'position', position, picture }, name);
}

byId('draw').setAttribute('href', `#${addressOf({ kind: 'position', position: BLANK })}`);
byId('share').addEventListener('click', () => openDialog('Save or share', shown?.view.offers()));
connectSources({ open, openPicture });
addEventListener('hashchange', followAddress);
followAddress();
