/** What the page has put in the slot of this name. */
export const slottedIn = (host: Element, name?: string): Element | undefined =>
  [...host.children].find(({ slot }) => slot === name);
