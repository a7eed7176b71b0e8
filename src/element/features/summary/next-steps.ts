// What the summary offers. It is only what the page's controls allow.
import { isOver } from '../../../engine/status.js';
import { controlPhrase } from '../../shared/controls/words.js';
import { waitText } from '../../shared/daily/midnight.js';
import { isOtherDay, offersToday, openDay, shownDay } from '../../shared/daily/shown-day.js';
import { dailyPhrase } from '../../shared/daily/words.js';
import type { FeatureHost } from '../../shared/host.js';
import { panelPhrase, type PanelButton } from '../../shared/panel/pieces.js';
import { hasMenu } from '../../store/page-settings.js';
import type { Session } from '../../store/session.js';
import { repeats } from '../../store/setup.js';
import { asSweeperError } from '../../store/sweeper-error.js';
import type { ControlName } from '../../store/types.js';
import { phrase as corePhrase } from '../../text/phrases.js';
import type { Text } from '../../text/translator.js';
import type { Facts } from './facts.js';
import type { Sharing } from './sharing.js';
import { phrase } from './words.js';

export interface NextSteps {
  /** The last is the main one. */
  buttons: PanelButton[];
  /** Today's puzzle, or yesterday's to finish. It takes the place of `wait`, so that no button moves. */
  otherDay?: PanelButton;
  wait?: Text;
  links: PanelButton[];
}

const offered = (actions: (PanelButton | false)[]): PanelButton[] =>
  actions.filter((each) => each !== false);

function nextPuzzle(
  { store }: FeatureHost,
  { yesterday }: Facts,
): Pick<NextSteps, 'otherDay' | 'wait'> {
  const opening = (label: Text, day?: string): PanelButton => ({
    label,
    press: () => {
      openDay(store, day);
    },
  });
  if (offersToday(store.session)) return { otherDay: opening(dailyPhrase('newDay')) };
  if (yesterday !== null) return { otherDay: opening(dailyPhrase('finishYesterday'), yesterday) };
  return { wait: waitText(store.session) };
}

const pressing = ({ pressControl }: FeatureHost, name: ControlName, label: Text): PanelButton => ({
  label,
  press: () => {
    pressControl(name);
  },
});

const offersRetry = ({ page }: Session): boolean =>
  page.controls.includes('retry') || hasMenu(page);

function offersNew(session: Session): boolean {
  const { page, round } = session;
  const hasControl = page.controls.includes('new');
  if (!repeats(round.setup.settings)) return hasControl || hasMenu(page);
  // On a seed or a fixed board, it would do what another button does.
  return hasControl && !offersRetry(session) && !isOtherDay(session);
}

function buttonsOf(host: FeatureHost, sharing: Sharing): PanelButton[] {
  const { store } = host;
  const has = (name: ControlName): boolean => store.session.page.controls.includes(name);
  const copy: PanelButton = {
    label: phrase('copy'),
    press: () => {
      void sharing.copy().catch(asSweeperError);
    },
  };
  const hasEnded = isOver(store.session.game.state.status);
  return offered([
    hasEnded && (has('review') || has('hint')) && pressing(host, 'review', corePhrase('review')),
    has('share') && copy,
    has('share') && pressing(host, 'share', controlPhrase('share')),
    hasEnded && offersNew(store.session) && pressing(host, 'new', corePhrase('new')),
  ]);
}

export function nextSteps(host: FeatureHost, facts: Facts, sharing: Sharing): NextSteps {
  const { store } = host;
  const buttons = buttonsOf(host, sharing);
  const isDaily = shownDay(store.session) !== null;
  const canRetry = isOver(store.session.game.state.status) && offersRetry(store.session);
  const retry = canRetry && pressing(host, 'retry', panelPhrase('playAgain'));
  if (retry && buttons.length === 0 && !isDaily) return { buttons: [retry], links: [] };
  const archive =
    isDaily && hasMenu(store.session.page) && pressing(host, 'menu', phrase('pastPuzzles'));
  return { buttons, ...nextPuzzle(host, facts), links: offered([archive, retry]) };
}
