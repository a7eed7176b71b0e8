// What the summary offers. It is only what the page's controls allow.
import { isOver } from '../../../engine/status.js';
import { waitText } from '../../shared/daily/midnight.js';
import { isOtherDay, offersToday, shownDay } from '../../shared/daily/shown-day.js';
import { dailyPhrase } from '../../shared/daily/words.js';
import type { FeatureHost } from '../../shared/host.js';
import { panelPhrase, type PanelButton } from '../../shared/panel/pieces.js';
import type { GameStore } from '../../store/game-store.js';
import { hasMenu } from '../../store/page-settings.js';
import { repeats } from '../../store/setup.js';
import type { ControlName } from '../../store/types.js';
import { phrase as corePhrase } from '../../text/phrases.js';
import type { Text } from '../../text/translator.js';
import type { Sharing } from './sharing.js';
import { phrase } from './words.js';

export interface NextSteps {
  /** The last is the main one. */
  buttons: PanelButton[];
  /** Takes the place of `wait` at midnight, so that no button moves. */
  today?: PanelButton;
  wait?: Text;
  links: PanelButton[];
}

const offered = (actions: (PanelButton | false)[]): PanelButton[] =>
  actions.filter((each) => each !== false);

function nextPuzzle({ store }: FeatureHost): Pick<NextSteps, 'today' | 'wait'> {
  if (offersToday(store)) {
    const press = (): unknown => store.dispatch({ type: 'open-day', day: null });
    return { today: { label: dailyPhrase('newDay'), press } };
  }
  return { wait: waitText(store) };
}

const pressing = ({ pressControl }: FeatureHost, name: ControlName, label?: Text): PanelButton => ({
  label: label ?? corePhrase(name),
  press: () => {
    pressControl(name);
  },
});

const offersRetry = ({ page }: GameStore): boolean =>
  page.controls.includes('retry') || hasMenu(page);

function offersNew(store: GameStore): boolean {
  const hasControl = store.page.controls.includes('new');
  if (!repeats(store.round.setup.settings)) return hasControl || hasMenu(store.page);
  // On a seed or a fixed board, it would do what another button does.
  return hasControl && !offersRetry(store) && !isOtherDay(store);
}

function buttonsOf(host: FeatureHost, sharing: Sharing): PanelButton[] {
  const { store, start } = host;
  const has = (name: ControlName): boolean => store.page.controls.includes(name);
  const copy: PanelButton = {
    label: phrase('copy'),
    press: () => {
      start(() => sharing.copy());
    },
  };
  const hasEnded = isOver(store.game.state.status);
  return offered([
    hasEnded && (has('review') || has('hint')) && pressing(host, 'review'),
    has('share') && copy,
    has('share') && pressing(host, 'share'),
    hasEnded && offersNew(store) && pressing(host, 'new'),
  ]);
}

export function nextSteps(host: FeatureHost, sharing: Sharing): NextSteps {
  const { store } = host;
  const buttons = buttonsOf(host, sharing);
  const isDaily = shownDay(store) !== null;
  const canRetry = isOver(store.game.state.status) && offersRetry(store);
  const retry = canRetry && pressing(host, 'retry', panelPhrase('playAgain'));
  if (retry && buttons.length === 0 && !isDaily) return { buttons: [retry], links: [] };
  const archive = isDaily && hasMenu(store.page) && pressing(host, 'menu', phrase('pastPuzzles'));
  return { buttons, ...nextPuzzle(host), links: offered([archive, retry]) };
}
