// Keeps the strip of a day's result with it, so that it can be shared after its game has gone.
import { Game } from '../../../engine/game.js';
import { isOver } from '../../../engine/status.js';
import type { Judgement } from '../../../solver/types.js';
import { shownDay } from '../../shared/daily/shown-day.js';
import type { FeatureHost } from '../../shared/host.js';
import { countGuesses, judgeInSlices } from '../../shared/judged-moves.js';
import { endOf, isOutcomeOf, withStrip } from '../../shared/records/days.js';
import { readDayResult } from '../../shared/records/read.js';
import { readTallies, writeTallies } from '../../shared/records/stored-tallies.js';
import { entryOf } from '../../shared/records/tally.js';
import type { GuessCounts } from '../../shared/records/types.js';
import { tallyName } from '../../storage/names.js';
import { stripOf } from './strip.js';

/** Undefined where the day's result has only its strip. */
export function guessCountsOn(
  { store, storage }: FeatureHost,
  day: string,
): GuessCounts | undefined {
  const tally = entryOf(readTallies(storage).kinds, tallyName(store.session.round.setup));
  return tally && entryOf(tally.guessCounts ?? {}, String(endOf(tally.days[day])));
}

export class DayStrips {
  readonly #host: FeatureHost;
  /** By the round's id. */
  readonly #started = new Set<string>();
  #pending: Promise<unknown> = Promise.resolve();

  constructor(host: FeatureHost) {
    this.#host = host;
    host.store.subscribe(this.#start);
    this.#start();
  }

  /** Settles once the strips of the games that have ended are kept. */
  get pending(): Promise<unknown> {
    return this.#pending;
  }

  readonly #start = (): void => {
    const { store } = this.#host;
    const day = shownDay(store.session);
    if (day === null || !isOver(store.session.game.state.status)) return;
    const { id, setup, game } = store.session.round;
    if (this.#started.has(id)) return;
    this.#started.add(id);
    const result = readDayResult(this.#host);
    if (result?.strip !== '' || !isOutcomeOf(result, game)) return;
    // A copy, since the player may undo or play again before it has been judged.
    const kept = judgeInSlices(Game.restore(game.save())).then((judged) => {
      if (judged) this.#keep(tallyName(setup), day, judged);
    });
    this.#pending = Promise.all([this.#pending, kept]);
  };

  #keep(name: string, day: string, judged: Judgement[]): void {
    const { storage } = this.#host;
    const tallies = readTallies(storage);
    const tally = entryOf(tallies.kinds, name);
    if (!tally || !(day in tally.days)) return;
    const days = { ...tally.days, [day]: withStrip(tally.days[day], stripOf(judged)) };
    const guessCounts = { ...tally.guessCounts, [endOf(days[day])]: countGuesses(judged) };
    const kinds = { ...tallies.kinds, [name]: { ...tally, days, guessCounts } };
    writeTallies(storage, { ...tallies, kinds });
  }
}
