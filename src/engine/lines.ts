export interface Line {
  text: string;
  /** One-based, as an editor counts. */
  number: number;
  /** What was written, where `text` has been tidied. */
  typed?: string;
}

const LINE_ENDING = /\r{0,2}\n|[\r\x85\u2028\u2029]/;

/** The lines that are not empty, one at a time, whatever their endings (CR CR LF included). */
export function* untrimmedLinesOf(whole: string): Generator<Line, undefined> {
  const ending = new RegExp(LINE_ENDING, 'g');
  for (let from = 0, number = 1; from < whole.length; number++) {
    const end = ending.exec(whole);
    const text = whole.slice(from, end?.index);
    if (text) yield { text, number };
    from = end ? ending.lastIndex : whole.length;
  }
}

/** The lines that are not blank, trimmed. */
export function* linesOf(whole: string): Generator<Line, undefined> {
  for (const line of untrimmedLinesOf(whole)) {
    const text = line.text.trim();
    if (text) yield { text, number: line.number };
  }
}
