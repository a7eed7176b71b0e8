/** What the right arrow adds to an index: right-to-left text runs the other way. */
export const stepToRight = (element: Element): 1 | -1 =>
  getComputedStyle(element).direction === 'rtl' ? -1 : 1;
