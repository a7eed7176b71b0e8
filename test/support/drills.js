// A learner at the drills, who reads only the board.
import { hint, probabilities } from 'spam-sweeper/solver';

export const positionOn = (page) =>
  page.$eval('spam-sweeper', async (game) => {
    await game.updateComplete;
    return { view: game.view(), mines: game.state.mines };
  });

export const rightMove = async (page) => hint(await positionOn(page));

/** Opening the hidden cell that is most likely a mine. */
export async function wrongMove(page) {
  const { view, mines } = await positionOn(page);
  const risks = probabilities({ view, mines }).map((risk, n) =>
    view.join('')[n] === '?' ? risk : 0,
  );
  const at = risks.indexOf(Math.max(...risks));
  return { action: 'reveal', row: Math.floor(at / view[0].length), column: at % view[0].length };
}

/** A press on the cell of the last answer would count as the second of a double press for a moment. */
export const passTime = (page) =>
  page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 1000;
  });

export const untilOtherBoard = (page, { view }) =>
  page.waitForFunction(
    (before) =>
      String(document.querySelector('spam-sweeper').view()) !== before ||
      !document.querySelector('#none').hidden,
    {},
    String(view),
  );
