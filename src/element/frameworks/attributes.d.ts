import type { SweeperEventMap, SweeperSettings } from 'spam-sweeper/element';

/** Settings under their property names or their attribute names. */
export interface SweeperAttributes extends SweeperSettings {
  'first-click'?: SweeperSettings['firstClick'];
  'no-guess'?: SweeperSettings['noGuess'];
  'time-zone'?: SweeperSettings['timeZone'];
  'share-url'?: SweeperSettings['shareUrl'];
  readonly?: SweeperSettings['readOnly'];
  'long-press'?: SweeperSettings['longPress'];
  'storage-key'?: SweeperSettings['storageKey'];
}

/** A prop for each event, named by a prefix and the event's own name. */
export type Handlers<Prefix extends string> = {
  [Name in keyof SweeperEventMap as `${Prefix}${Name}`]?: (event: SweeperEventMap[Name]) => void;
};
