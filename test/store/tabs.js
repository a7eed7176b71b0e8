// Tabs with no browser: the element's store and storage, over a stand-in for localStorage.
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

export const { module: parts } = await runnerImport(
  fileURLToPath(import.meta.resolve('./parts.js')),
  {
    configFile: false,
  },
);

export const nameOf = (entry) => `spam-sweeper:k:${entry}`;

let nowMs = 0;
performance.now = () => nowMs;

export function passTime(ms) {
  nowMs += ms;
}

/** Its entries are its own properties, as localStorage's are. */
export class Area {
  getItem(name) {
    return Object.hasOwn(this, name) ? this[name] : null;
  }

  setItem(name, text) {
    this[name] = text;
  }

  removeItem(name) {
    delete this[name];
  }
}

/** It holds `room` characters, and takes no write that would add to more. */
export class SmallArea extends Area {
  #room = Infinity;

  get size() {
    return Object.entries(this).flat().join('').length;
  }

  /** With no argument, it is full from now on. */
  leaveRoom(characters = 0) {
    this.#room = this.size + characters;
    return this;
  }

  setItem(name, text) {
    const added = text.length - (this.getItem(name)?.length ?? -name.length);
    if (added > 0 && this.size + added > this.#room) {
      throw new DOMException('Full', 'QuotaExceededError');
    }
    super.setItem(name, text);
  }
}

export const areaWith = (entries) => Object.assign(new Area(), entries);

/** As in Chromium: each tab sees its own writes at once, and the others' only a little later. */
export class LaggingStorage {
  #writes = [];

  /** `catchUp` on the area lets it see all that has been written. */
  area() {
    const writes = this.#writes;
    const area = new (class extends Area {
      setItem(name, text) {
        writes.push([name, text]);
        super.setItem(name, text);
      }

      removeItem(name) {
        writes.push([name, null]);
        super.removeItem(name);
      }

      catchUp() {
        for (const name of Object.keys(this)) delete this[name];
        for (const [name, text] of writes) {
          if (text === null) delete this[name];
          else this[name] = text;
        }
      }
    })();
    area.catchUp();
    return area;
  }
}

export class Tab extends EventTarget {
  isConnected = true;
  errors = [];

  /** With `late`, the autosave feature has not arrived yet. */
  constructor(area, settings, { late = false } = {}) {
    super();
    Object.assign(this, { storageKey: 'k', controls: 'menu' }, settings);
    this.addEventListener('sweeper-error', ({ detail }) => this.errors.push(detail.message));
    const report = (error) => this.store.dispatchLater({ type: 'report', error });
    this.storage = new parts.GameStorage(report, () => area);
    this.store = new parts.GameStore(this, {
      saved: this.storage,
      scheduleFor: parts.dailySchedule,
    });
    this.store.subscribe(parts.recorderFor(this.storage));
    this.send({ type: 'visibility', visible: true });
    if (!late) this.loadAutosave();
  }

  loadAutosave() {
    if (!this.hasAutosave) parts.startAutosave(this.store, this.storage);
    this.hasAutosave = true;
  }

  send(command) {
    this.store.sync();
    return this.store.dispatch(command);
  }

  get session() {
    return this.store.sync();
  }

  get state() {
    return parts.stateOf(this.session);
  }

  get day() {
    return parts.dayOf(this.session.round.setup);
  }

  get view() {
    return this.session.game.view();
  }

  get records() {
    return parts.readRecords(this);
  }

  /** Opens the first cell of a new game. After that it defuses a can or, to lose, opens one. */
  step(outcome = 'win') {
    this.send({ type: 'refresh' });
    passTime(100);
    const { game } = this.session;
    const cells = game.view().join('');
    const can = [...game.layout().join('')].findIndex(
      (cell, n) => cell === '*' && cells[n] === '?',
    );
    const { columns, revealed } = game.state;
    const place = {
      row: Math.floor(Math.max(0, can) / columns),
      column: Math.max(0, can) % columns,
    };
    const move =
      revealed === 0
        ? { action: 'reveal', ...(game.awaitedStart ?? { row: 0, column: 0 }) }
        : { action: outcome === 'win' ? 'flag' : 'reveal', ...place };
    return this.send({ type: 'move', move, source: 'api' });
  }

  finish(outcome) {
    while (this.step(outcome));
    return this;
  }

  close() {
    this.send({ type: 'visibility', visible: false });
  }
}

export const figuresOf = ({ records: { played, won, streak, bestStreak } }) => [
  played,
  won,
  streak,
  bestStreak,
];

/** A new game for each outcome. */
export function play(tab, ...outcomes) {
  for (const outcome of outcomes) {
    tab.send({ type: 'new', by: 'page' });
    tab.finish(outcome);
  }
  return tab;
}

/** Gives the function that sets the date for the rest of a test. */
export function fakeDate(t, time) {
  t.mock.timers.enable({ apis: ['Date'], now: Date.parse(time) });
  return (next) => t.mock.timers.setTime(typeof next === 'string' ? Date.parse(next) : next);
}
