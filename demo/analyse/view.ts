/** A subject on the page. */
export interface View {
  /** What "Save or share" offers, as things stand. */
  offers(): unknown;
}

export interface Place {
  container: HTMLElement;
  name: string;
  storageKey: string;
  /** Aborts when another subject takes the place. */
  signal: AbortSignal;
}
