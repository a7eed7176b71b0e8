/** For a button. Where the game is inside a link, the click would otherwise follow that. */
export const clickHandler =
  (press: () => unknown) =>
  (event: Event): void => {
    event.preventDefault();
    press();
  };
