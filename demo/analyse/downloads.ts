// A game as a link and as files. Each says what it leaves out, or why it is not on offer.
import { html, type TemplateResult } from 'lit';
import { SweeperError, type Game } from 'spam-sweeper/engine';
import { writeCode, writeMbf, writeRawvf } from 'spam-sweeper/formats';
import { create } from '../shared/dom.js';
import { outcomeOf } from '../shared/errors.js';
import { copyTemplate, notOnOffer, offerTemplate } from '../shared/offers.js';
import { addressOfGame, linkTo } from './subject.js';

interface Format {
  name: string;
  extension: string;
  write: (game: Game) => string | Uint8Array;
  holds: (game: Game) => string;
  /** Why it cannot hold a game, by the subject of the error. */
  lacks?: Partial<Record<string, string>>;
}

const TOO_LARGE = 'the board is too large for MBF';

const FORMATS: Format[] = [
  {
    name: 'Share code',
    extension: 'txt',
    write: writeCode,
    holds: () => 'The board, the rules and every move.',
  },
  {
    name: 'RAWVF replay',
    extension: 'rawvf',
    write: writeRawvf,
    lacks: {
      rules: 'RAWVF holds only classic games',
      board: 'RAWVF holds only games from the first move',
    },
    holds: ({ state }) =>
      `The board and every move, for other programs.${state.start ? ' It drops the marked start.' : ''}`,
  },
  {
    name: 'MBF board',
    extension: 'mbf',
    write: writeMbf,
    lacks: { rows: TOO_LARGE, columns: TOO_LARGE },
    holds: ({ state }) =>
      state.rules === 'spam'
        ? 'Only where the cans are. It drops the moves and the Spamsweeper rules, and opens as a classic board.'
        : 'Only where the mines are. It drops the moves and any open cells.',
  },
];

/** With the time of saving, so that no two files have one name. */
function fileName(name: string, extension: string): string {
  const words = name.replace(/\.[a-z]\w{1,4}$/i, '').match(/[\p{L}\p{N}]+/gu) ?? ['game'];
  // Swedish writes a date as ISO 8601 does, and in local time.
  const time = new Date().toLocaleString('sv').replaceAll(':', '').replace(' ', '-');
  return `${words.join('-').slice(0, 60)}-${time}.${extension}`;
}

function save(content: string | Uint8Array, download: string): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart]));
  create('a', { href, download }).click();
  // Safari reads the address after the click has returned.
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}

function formatTemplate(format: Format, game: Game, gameName: string): TemplateResult {
  const { name, extension, write, holds } = format;
  const content = outcomeOf(() => write(game));
  if (content instanceof SweeperError) {
    return notOnOffer(name, format.lacks?.[content.subject ?? ''] ?? content.message);
  }
  const press = (): void => {
    save(content, fileName(gameName, extension));
  };
  return offerTemplate({ name, note: holds(game), button: { label: 'Save', press } });
}

export function downloadsTemplate(game: Game, name: string): TemplateResult {
  return html`${copyTemplate('Link', linkTo(addressOfGame(game)))}
  ${FORMATS.map((format) => formatTemplate(format, game, name))}`;
}
