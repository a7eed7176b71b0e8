export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** Each edit replaces a part of the code. None may overlap another. */
export const withEdits = (code: string, edits: Edit[]): string =>
  edits
    // From the end, so that the places of the others hold.
    .toSorted((a, b) => b.start - a.start)
    .reduce((all, { start, end, text }) => all.slice(0, start) + text + all.slice(end), code);
