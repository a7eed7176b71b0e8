// Line drawings, for when the labels do not fit.
import type { Session } from '../../store/session.js';
import type { ControlName } from '../../store/types.js';

const ICONS = {
  scissors: 'M8.5 8.5 20 19M8.5 15.5 20 5M6.5 4a2.7 2.7 0 1 0 .1 0m-.1 10.6a2.7 2.7 0 1 0 .1 0',
  flag: 'M6 21V4l12 4.5L6 13',
  bulb: 'M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  magnifier: 'm15 15 5.5 5.5M10 3.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13',
  restart: 'M19.5 13.5a7.6 7.6 0 1 1-2-6.7L20 9m0-5v5h-5',
  share: 'M12 15V4M8 7.5l4-4 4 4M5 13v7h14v-7',
  percent: 'M19 5 5 19M7 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4m10 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4',
  undo: 'M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  pause: 'M8.5 5v14m7-14v14',
  play: 'M8 5v14l11-7z',
  lines: 'M4 6h16M4 12h16M4 18h16',
  repeat: 'm17 3 3 3-3 3m3-3H9a5 5 0 0 0-5 5m3 10-3-3 3-3m-3 3h11a5 5 0 0 0 5-5',
};

export function iconOf(name: ControlName, { game }: Session): string {
  const paths: Record<ControlName, string> = {
    mode: game.settings.rules === 'spam' ? ICONS.scissors : ICONS.flag,
    hint: ICONS.bulb,
    review: ICONS.magnifier,
    share: ICONS.share,
    odds: ICONS.percent,
    undo: ICONS.undo,
    pause: game.state.paused ? ICONS.play : ICONS.pause,
    menu: ICONS.lines,
    retry: ICONS.repeat,
    new: ICONS.restart,
  };
  return paths[name];
}
