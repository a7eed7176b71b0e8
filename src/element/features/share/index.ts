// The text that a player shares.
import type { FeatureHost } from '../../shared/host.js';
import { DayStrips } from './day-strips.js';
import { shareText } from './text.js';

export function create(host: FeatureHost): { text(): Promise<string> } {
  const strips = new DayStrips(host);
  return {
    async text() {
      await strips.pending;
      return shareText(host);
    },
  };
}
