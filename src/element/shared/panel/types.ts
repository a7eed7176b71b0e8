import type { Text } from '../../text/translator.js';
import type { Sentences } from '../../view/layers.js';

export interface Question {
  title: Text;
  warning: Sentences;
  /** The labels of the two buttons. */
  keep: Text;
  goOn: Text;
  proceed: () => void;
}
