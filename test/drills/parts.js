// The parts of the site's drills that need no browser.
export * from '../../demo/drills/deal.ts';
export * from '../../demo/drills/game-mistakes.ts';
export * from '../../demo/drills/kinds.ts';
export * from '../../demo/drills/position.ts';
export * from '../../demo/drills/progress.ts';
export * from '../../demo/drills/rating.ts';
export * from '../../demo/drills/turn.ts';
export * from '../../demo/drills/supply.ts';
