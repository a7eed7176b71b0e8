// Which of the code that features share goes into one file.
//
// Left alone, the bundler makes a file for each set of features that share anything, many of them
// tiny. Each is a request, and a page's own bundler names them all in the first load.
import type { Rolldown } from 'vite';

/** The first that matches a module takes it. */
const GROUPS = {
  helpers:
    /element\/shared\/(assist|click-handler|date-format|direction|forward-key|listed|neighbours|percent|progress|view-place|panel\/next-drawing|controls\/|best-time\/)/,
  work: /element\/shared\/(slices|work|limit\/|dealing\/(?!dealer))/,
  panel: /element\/shared\/(panel\/|modal-stack|close-requests)/,
  records:
    /element\/shared\/(daily\/|stored\/(?!kept-views)|records\/(?!transfer|records-file|clear))/,
  words: /element\/shared\/(levels|sharing|keys)\//,
  code: /formats\/(code|recorded)\.ts/,
  position: /formats\/(pasted|position|title|total-line)\.ts/,
  steps: /engine\/steps|solver\/(budget|knowledge|deal\/trial|advice\/game-position)/,
  odds: /solver\/(count\/(?!opening-risk)|symbols|position|deal\/deep-round)/,
  hint: /solver\/advice\/(chain|proof|argument|endgame|guess|hint|game-hint)/,
};

export const codeSplitting: Rolldown.OutputOptions['codeSplitting'] = {
  includeDependenciesRecursively: false,
  groups: [
    // With any group named, the first load too would be cut up by the features that use each part.
    // The entry stays apart, or it would export all that features take from the first load.
    { name: 'element', test: /src\/element\/(?!index)/, tags: ['$initial'] },
    ...Object.entries(GROUPS).map(([name, test]) => ({ name, test })),
  ],
};
