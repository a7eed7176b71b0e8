// Every way to fill some groups, as a layered graph. Layer n holds the states after n groups; a state
// is how many mines each half-finished clue has so far, three bits a clue in two words. Fillings
// that agree on that continue alike, so they share a node, and the graph stays small where the
// number of fillings is astronomical.
import type { Budget } from '../budget.js';
import type { Group } from './groups.js';

const SLOTS_PER_WORD = 10;
const MOST_STATES_IN_LAYER = 2 ** 17;
/** A list that grows takes up to this many times its length. */
const ROOM_TO_GROW = 2;
const STEPS_PER_EDGE = 40;

// Scratch for one layer. Nothing yields inside a layer, so interleaved counts can share it.
let table = new Int32Array(256);
const shifts = new Int32Array(9);
const inHighWord = new Uint8Array(9);
const needs = new Int32Array(9);
const rooms = new Int32Array(9);

/** For each word of a state: what one mine in a group adds, and the bits that outlast the group. */
interface Transition {
  addLow: number;
  addHigh: number;
  keepLow: number;
  keepHigh: number;
}

export class Graph {
  readonly order: Group[];
  /** Three numbers an edge: from, to, and the mines that it puts in its group. */
  readonly edges: number[] = [];
  /** Where each group's edges start, and then where the last group's end. */
  readonly edgeStarts = [0];
  /** Where each layer's nodes start, and then the number of nodes. The last node is the end. */
  readonly nodeStarts = [0, 1];
  /** The two words of each state in the newest layer. */
  private states = [0, 0];
  private freeSlots = 2 ** (2 * SLOTS_PER_WORD) - 1;

  constructor(order: Group[]) {
    this.order = order;
    for (let n = 0; n < order.length; n++) {
      const { clues } = order[n];
      for (let c = 0; c < clues.length; c++) clues[c].room = clues[c].size;
    }
  }

  /** Whether the finished graph has a way through. */
  get solvable(): boolean {
    return this.states.length > 0;
  }

  /** Adds layers until the graph is finished, when it returns true, or the caller should yield. */
  grow(budget: Budget): boolean {
    const { order, edges, edgeStarts } = this;
    while (this.solvable && edgeStarts.length <= order.length) {
      const before = edges.length;
      const fits = this.extend(order[edgeStarts.length - 1]);
      if (!fits || this.states.length > 2 * MOST_STATES_IN_LAYER) budget.giveUp();
      budget.keep((edges.length - before) * ROOM_TO_GROW);
      if (budget.spend(((edges.length - before) / 3 + 8) * STEPS_PER_EDGE)) return false;
    }
    return true;
  }

  /** Fills the scratch for the group's clues. Null if more are open than a state can hold. */
  private transitionFor({ cells, clues }: Group): Transition | null {
    const size = cells.length;
    let addLow = 0;
    let addHigh = 0;
    let keepLow = -1;
    let keepHigh = -1;
    let freed = 0;
    for (let n = 0; n < clues.length; n++) {
      const clue = clues[n];
      if (clue.room === clue.size) {
        if (this.freeSlots === 0) return null;
        clue.slot = 31 - Math.clz32(this.freeSlots & -this.freeSlots);
        this.freeSlots ^= 1 << clue.slot;
      }
      const high = clue.slot >= SLOTS_PER_WORD;
      const shift = 3 * (clue.slot % SLOTS_PER_WORD);
      shifts[n] = shift;
      inHighWord[n] = high ? 1 : 0;
      needs[n] = clue.need;
      clue.room -= size;
      rooms[n] = clue.room;
      if (clue.room === 0) {
        freed |= 1 << clue.slot;
        if (high) keepHigh &= ~(7 << shift);
        else keepLow &= ~(7 << shift);
      } else if (high) addHigh += 1 << shift;
      else addLow += 1 << shift;
    }
    this.freeSlots |= freed;
    return { addLow, addHigh, keepLow, keepHigh };
  }

  /** Adds the layer after `group`. Returns whether it could. */
  private extend(group: Group): boolean {
    const transition = this.transitionFor(group);
    if (!transition) return false;
    const { addLow, addHigh, keepLow, keepHigh } = transition;
    const { clues } = group;
    const size = group.cells.length;
    const { edges, nodeStarts } = this;
    const states = this.states;
    const firstFrom = nodeStarts[nodeStarts.length - 2];
    const firstTo = nodeStarts[nodeStarts.length - 1];
    const spareBits = Math.clz32(states.length * (size + 1));
    const mask = -1 >>> spareBits;
    if (table.length <= mask) table = new Int32Array(mask + 1);
    else for (let n = 0; n <= mask; n++) table[n] = 0;
    const next: number[] = [];
    for (let at = 0; at < states.length; at += 2) {
      let fewest = 0;
      let most = size;
      for (let n = 0; n < clues.length; n++) {
        const wanted = needs[n] - ((states[at + inHighWord[n]] >> shifts[n]) & 7);
        if (wanted < most) most = wanted;
        if (wanted - rooms[n] > fewest) fewest = wanted - rooms[n];
      }
      for (let mines = fewest; mines <= most; mines++) {
        const low = (states[at] & keepLow) + mines * addLow;
        const high = (states[at + 1] & keepHigh) + mines * addHigh;
        let bucket = Math.imul(low ^ Math.imul(high, 0x85ebca6b), 0x9e3779b1) >>> spareBits;
        let end = table[bucket];
        while (end !== 0 && (next[end - 2] !== low || next[end - 1] !== high)) {
          bucket = (bucket + 1) & mask;
          end = table[bucket];
        }
        if (end === 0) {
          end = next.push(low, high);
          table[bucket] = end;
        }
        edges.push(firstFrom + (at >> 1), firstTo + (end >> 1) - 1, mines);
      }
    }
    this.states = next;
    this.edgeStarts.push(edges.length);
    nodeStarts.push(firstTo + (next.length >> 1));
    return true;
  }
}
