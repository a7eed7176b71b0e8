// The parts of the element that need no browser. The package does not export them.
export { dailySchedule, dayOf } from '../../src/element/daily/schedule.ts';
export { startAutosave } from '../../src/element/features/autosave/autosave.ts';
export { minutesToMidnight } from '../../src/element/shared/daily/midnight.ts';
export { openDay } from '../../src/element/shared/daily/shown-day.ts';
export { bestSpeedOf } from '../../src/element/shared/records/best-speed.ts';
export { clearRecords } from '../../src/element/shared/records/clear.ts';
export { readRecords } from '../../src/element/shared/records/read.ts';
export { readTallies } from '../../src/element/shared/records/stored-tallies.ts';
export { totalsOf } from '../../src/element/shared/records/tally.ts';
export { exportRecords, importRecords } from '../../src/element/shared/records/transfer.ts';
export { GameStorage } from '../../src/element/storage/game-storage.ts';
export { recorderFor } from '../../src/element/storage/recorder.ts';
export { GameStore } from '../../src/element/store/game-store.ts';
export { resultOf } from '../../src/element/store/round.ts';
export { stateOf } from '../../src/element/store/session.ts';
export { readGame } from '../../src/formats/read.ts';
