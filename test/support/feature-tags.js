/** For each feature that loads on demand, the attributes of a game that can use it. */
export const FEATURE_TAGS = {
  autosave: 'storage-key="k"',
  buttons: 'controls="undo pause"',
  checking: 'practice',
  coach: 'controls="hint"',
  daily: 'seed="daily" time-zone="Europe/Paris"',
  deal: 'no-guess',
  files: 'seed="files"',
  fit: 'fit',
  form: 'name="code" required',
  hard: 'difficulty="hard" seed="1"',
  highlight: 'readonly board="*__/___/_.*"',
  keys: 'controls="clock"',
  menu: 'controls="menu" storage-key="k"',
  numbers: 'controls="menu"',
  odds: 'controls="odds"',
  position: 'seed="position"',
  question: 'seed="daily" size="30" mines="200" controls="new"',
  records: 'storage-key="k"',
  retry: 'controls="retry"',
  review: 'controls="hint" board="_./*."',
  scrolling: 'rows="12" columns="100"',
  share: 'controls="share" board="_./*."',
  summary: 'controls="menu" board="_./*."',
};

/**
 * Runs in a page: starts the feature of a game that has those attributes, and leaves it at work.
 * `beforePress` is awaited just before the press or the call that opens it, if it needs one.
 */
export async function useFeature(game, feature, beforePress) {
  const find = (selector) => game.shadowRoot.querySelector(selector);
  const shows = async (selector) => {
    while (!find(selector)) await new Promise(requestAnimationFrame);
  };
  const press = async (control, selector) => {
    find(`[part~=${control}]`).click();
    await shows(selector);
  };
  await game.updateComplete;
  if (['review', 'share', 'summary'].includes(feature)) game.reveal(1, 0);
  else if (feature !== 'highlight') game.reveal(1, 1);
  await game.updateComplete;
  const steps = {
    coach: () => game.showHint(),
    files: () => game.shareCode(),
    highlight: () => game.highlight([{ row: 0, column: 1 }], 'This one'),
    keys() {
      const init = { key: '?', bubbles: true };
      find('[role=gridcell]').dispatchEvent(new KeyboardEvent('keydown', init));
      return shows('[part=message].long');
    },
    menu: () => press('menu', '[part=panel]'),
    async numbers() {
      await press('menu', '#tab-settings');
      find('#tab-settings').click();
      await shows('[name=numbers]');
      await beforePress?.();
      find('[name=numbers]').click();
    },
    odds: () => press('odds', '[part~=cell-odds]'),
    position: () => game.load('Mines: 3\n11??\n????\n????'),
    question: () => press('new', '[part=panel]'),
    records: () => game.records(),
    retry: () => press('retry', '[part~=cell-start]'),
    review: () => press('review', '#review-next:not([aria-disabled])'),
    share: () => game.shareText(),
    async summary() {
      find('.summary-opener > button').click();
      await shows('[part=summary]');
    },
  };
  if (feature === 'scrolling') await shows('.edges');
  if (steps[feature]) await beforePress?.();
  await steps[feature]?.();
  await game.updateComplete;
}
