/** For each feature that loads on demand, the attributes of a game that can use it. */
export const FEATURE_TAGS = {
  autosave: 'storage-key="k"',
  coach: 'controls="hint"',
  daily: 'seed="daily" time-zone="Europe/Paris"',
  deal: 'no-guess',
  edges: 'size="100"',
  files: 'seed="files"',
  fit: 'fit',
  hard: 'difficulty="hard" seed="1"',
  highlight: 'readonly board="*__/___/_.*"',
  keys: 'controls="clock"',
  menu: 'controls="menu" storage-key="k"',
  odds: 'controls="odds"',
  practice: 'practice',
  records: 'storage-key="k"',
  review: 'controls="hint" board="_./*."',
  share: 'controls="share" board="_./*."',
};

/** Runs in a page: starts the feature of a game that has those attributes, and leaves it at work. */
export async function useFeature(game, feature) {
  const find = (selector) => game.shadowRoot.querySelector(selector);
  const shows = async (selector) => {
    while (!find(selector)) await new Promise(requestAnimationFrame);
  };
  const press = async (control, selector) => {
    find(`[part~=${control}]`).click();
    await shows(selector);
  };
  await game.updateComplete;
  if (feature === 'review' || feature === 'share') game.reveal(1, 0);
  else if (feature !== 'highlight') game.reveal(1, 1);
  await game.updateComplete;
  const steps = {
    coach: () => game.showHint(),
    edges: () => shows('.edges'),
    files: () => game.shareCode(),
    highlight: () => game.highlight([{ row: 0, column: 1 }], 'This one'),
    keys() {
      const init = { key: '?', bubbles: true };
      find('[role=gridcell]').dispatchEvent(new KeyboardEvent('keydown', init));
      return shows('[part=message].long');
    },
    menu: () => press('menu', '[part=panel]'),
    odds: () => press('odds', '[part~=cell-odds]'),
    records: () => game.records(),
    review: () => press('review', '#review-next:not([aria-disabled])'),
    share: () => game.shareText(),
  };
  await steps[feature]?.();
  await game.updateComplete;
}
