import type { ReactiveController, ReactiveElement } from 'lit';
import type { SweeperError } from '../../engine/error.js';
import type { Steps } from '../../engine/steps.js';
import { isOver } from '../../engine/status.js';
import type { Cell } from '../../engine/types.js';
import type { Hint } from '../../solver/types.js';
import { loadCoach } from '../game/lazy.js';
import type { Happening, Session } from '../game/session.js';
import { inSlices } from '../game/slices.js';
import type { Narrator } from '../words/narrator.js';
import type { Advice, Overlay } from './types.js';

type Coach = Awaited<ReturnType<typeof loadCoach>>;

/** Asks the coach, which loads on first use, and drops answers that the game has outrun. */
export class Adviser implements ReactiveController {
  /** The cells of a hint, or of the verdict on a loss. */
  marks: Overlay | null = null;
  odds: Overlay | null = null;
  oddsOn = false;
  readonly #host: ReactiveElement;
  readonly #session: Session;
  readonly #narrator: Narrator;
  readonly #bringIntoView: (cells: Cell[]) => void;
  #position = 0;

  constructor(
    host: ReactiveElement,
    session: Session,
    narrator: Narrator,
    bringIntoView: (cells: Cell[]) => void,
  ) {
    this.#host = host;
    this.#session = session;
    this.#narrator = narrator;
    this.#bringIntoView = bringIntoView;
    host.addController(this);
  }

  hostConnected(): void {
    if (!this.odds) this.#refreshOdds();
  }

  hostDisconnected(): void {
    this.#position++;
  }

  hostUpdate(): void {
    if (this.#session.config.controls.includes('odds')) return;
    this.oddsOn = false;
    this.odds = null;
  }

  hear({ cause }: Happening): void {
    if (cause === 'hint' || cause === 'error' || cause === 'ignored' || cause === 'mode') return;
    this.#position++;
    this.marks = this.odds = null;
    this.#refreshOdds();
    const { config, game } = this.#session;
    if (cause === 'move' && game.state.status === 'lost' && config.controls.includes('hint')) {
      this.#consult(
        (coach) => coach.verdict(game),
        (verdict) => this.#show(verdict),
      ).catch(alreadyReported);
    }
  }

  async hint(near: Cell): Promise<Hint | null> {
    const { game } = this.#session;
    if (!this.#inPlay()) return null;
    const advice = await this.#consult(
      (coach) => coach.hint(game, near),
      (found) => {
        this.#show(found);
        this.#bringIntoView([found.hint, ...found.hint.clues]);
        return this.#assist();
      },
    );
    return advice?.hint ?? null;
  }

  toggleOdds(): void {
    this.oddsOn = !this.oddsOn;
    this.odds = null;
    this.#host.requestUpdate();
    if (!this.oddsOn) this.#narrator.tell((words) => words.say('oddsOff'));
    this.#refreshOdds(true);
  }

  #inPlay(): boolean {
    const { state } = this.#session;
    return !!state && !isOver(state.status) && !state.paused && !state.dealing;
  }

  #refreshOdds(justAsked = false): void {
    if (!this.oddsOn || !this.#inPlay()) return;
    const { game } = this.#session;
    this.#consult(
      (coach) => coach.odds(game),
      ({ overlay, message }) => {
        if (!this.oddsOn) return;
        this.odds = overlay;
        if (justAsked) this.#narrator.notify(message);
        return overlay && !game.state.assisted ? this.#assist() : undefined;
      },
    ).catch(alreadyReported);
  }

  /** The game is marked at once; the page hears of it when the advice is drawn. */
  async #assist(): Promise<void> {
    this.#session.markAssisted();
    if (this.#host.isConnected) await this.#host.updateComplete;
    if (this.#session.state) this.#session.changed('hint');
  }

  #show({ overlay, message }: Advice): void {
    this.marks = overlay;
    this.#narrator.notify(message);
  }

  async #consult<Answer>(
    ask: (coach: Coach) => Steps<Answer | null>,
    use: (answer: Answer) => unknown,
  ): Promise<Answer | null> {
    const position = this.#position;
    const wanted = (): boolean => position === this.#position && !this.#session.config.error;
    try {
      const answer = await inSlices(ask(await loadCoach()), wanted);
      if (!answer || !wanted()) return null;
      this.#host.requestUpdate();
      await use(answer);
      return answer;
    } catch (error) {
      if (wanted()) this.#session.report(error as SweeperError);
      throw error;
    }
  }
}

/** For a promise that nobody awaits: its failure has reached the player and the page. */
export function alreadyReported(): void {}
