// A recorded game, with its result and its review. A pause says why the next move was good or bad.
import { html, render } from 'lit';
import type { Cell, Game, Move } from 'spam-sweeper/engine';
import type { Judgement } from 'spam-sweeper/solver';
import { byId } from '../../shared/dom.js';
import { reasonOf } from '../../shared/errors.js';
import { createGame } from '../../shared/language.js';
import { stored } from '../../shared/storage.js';
import { downloadsTemplate } from '../downloads.js';
import { solver } from '../solver.js';
import type { Place, View } from '../view.js';
import { controlsTemplate } from './controls.js';
import { countsTemplate, isMoment } from './moments.js';
import { Playback } from './playback.js';
import { bbbvNote, figuresText, outcomeText } from './result.js';

const NEXT_MOVES: Record<Move['action'], string> = {
  reveal: 'The next move is a click on the ringed cell.',
  flag: 'The next move is a right click on the ringed cell.',
  chord: 'The next move is a click on the ringed number.',
};

/** Where this tab has paused, for a reload. */
const lastPause = stored('replay-pause', 'sessionStorage');

export class Viewer implements View {
  readonly #element = createGame({ fit: true, readOnly: true, controls: 'counter odds' });
  readonly #game: Game;
  readonly #place: Place;
  readonly #playback: Playback;
  readonly #result: unknown;
  #counts: unknown = 'Reviewing the moves…';
  #moments: Judgement[] | null = null;
  #trackWidth = 0;

  constructor(board: string[], game: Game, place: Place) {
    const { storageKey, signal } = place;
    this.#game = game;
    this.#place = place;
    this.#result = html`<b>${outcomeText(game)}</b> · ${figuresText(game)} ${bbbvNote(game)}`;
    this.#playback = new Playback(this.#element, board, game, this.#onChange);
    const { [storageKey]: count } = Object(lastPause.read()) as Record<string, unknown>;
    this.#playback.seek(Number(count) || 0);
    this.#review();

    const observer = new ResizeObserver(([{ contentRect }]) => {
      this.#trackWidth = contentRect.width;
      this.#draw();
    });
    observer.observe(byId('marks'));
    addEventListener('pagehide', this.#notePause, { signal });
    signal.addEventListener('abort', () => {
      observer.disconnect();
      this.#playback.stop();
    });
  }

  offers(): unknown {
    return downloadsTemplate(this.#game, this.#place.name);
  }

  #review(): void {
    solver.run('review', this.#game.save(), ({ result, problem }) => {
      this.#moments = result?.filter(isMoment) ?? null;
      if (result) this.#counts = countsTemplate(result);
      else
        this.#counts = problem.code === 'limit' ? 'It is too complex to review.' : problem.message;
      this.#draw();
    });
  }

  readonly #notePause = (): void => {
    lastPause.write({ [this.#place.storageKey]: this.#playback.count });
  };

  readonly #onChange = (): void => {
    this.#draw();
    if (!this.#playback.isPlaying) void this.#explainNext();
  };

  async #explainNext(): Promise<void> {
    const { count, moves } = this.#playback;
    const next = moves.at(count);
    if (!next) {
      this.#point([], `${outcomeText(this.#game)}.`);
      return;
    }
    // The element shows an error itself.
    const judged = await this.#element.explain(next).catch(reasonOf);
    const isStillHere = !this.#playback.isPlaying && this.#playback.count === count;
    if (judged !== null || !isStillHere) return;
    const opening = `${outcomeText(this.#game)}. Press Play, or step through the moves.`;
    this.#point([next], count === 0 ? opening : NEXT_MOVES[next.action]);
  }

  /** The page has its captions in English alone. In another language the game keeps its own message. */
  #point(cells: Cell[], caption: string): void {
    this.#element.highlight(cells, this.#element.lang.startsWith('en') ? caption : undefined);
  }

  #draw(): void {
    render(
      html`<div class="summary facts">
          <p id="result">${this.#result}</p>
          <p id="counts">${this.#counts}</p>
        </div>
        <div class="stage">${this.#element}</div>
        ${controlsTemplate(this.#playback, this.#moments, this.#trackWidth)}`,
      this.#place.container,
    );
  }
}
