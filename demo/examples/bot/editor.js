// The editor: its line numbers, and the code that it keeps for every tab.
/* exported startEditor */

const DRAFT_KEY = 'spam-sweeper-bot';

/**
 * @param {HTMLTextAreaElement} editor
 * @param {HTMLElement} numbers
 * @param {(change: { byOtherTab: boolean }) => void} onChange
 */
function startEditor(editor, numbers, onChange) {
  /** The stored code, as this tab last saw it. */
  let known = null;

  function showNumbers() {
    numbers.textContent = editor.value
      .split('\n')
      .map((_, n) => n + 1)
      .join('\n');
    numbers.scrollTop = editor.scrollTop;
  }

  /** @returns {boolean} Whether another tab had written something newer. */
  function takeStored() {
    const stored = localStorage.getItem(DRAFT_KEY);
    if (stored === null || stored === known) return false;
    known = stored;
    editor.value = stored;
    showNumbers();
    return true;
  }

  function catchUp() {
    const isNewer = takeStored();
    if (isNewer) onChange({ byOtherTab: true });
    return isNewer;
  }

  editor.addEventListener('scroll', showNumbers);
  editor.addEventListener('input', () => {
    showNumbers();
    onChange({ byOtherTab: false });
    localStorage.setItem(DRAFT_KEY, editor.value);
    known = editor.value;
  });
  showNumbers();
  // Last, so that the rest works where a school's browser forbids storage.
  takeStored();
  addEventListener('storage', catchUp);
  // A tab that was asleep has heard nothing.
  editor.addEventListener('beforeinput', (event) => {
    if (catchUp()) event.preventDefault();
  });
}
