export interface Line {
  /** Trimmed, and never empty. */
  text: string;
  /** One-based, as an editor counts. */
  number: number;
  /** Where the line starts in the whole text. */
  offset: number;
}

export const LINE_ENDING = /\r{0,2}\n|[\r\x85\u2028\u2029]/;

/** The lines that are not blank, one at a time, whatever their endings (CR CR LF included). */
export function* linesOf(text: string): Generator<Line, undefined> {
  const ending = new RegExp(LINE_ENDING, 'g');
  for (let from = 0, number = 1; from < text.length; number++) {
    const end = ending.exec(text);
    const line = text.slice(from, end?.index).trim();
    if (line) yield { text: line, number, offset: from };
    from = end ? ending.lastIndex : text.length;
  }
}
