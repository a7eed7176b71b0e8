import 'spam-sweeper';
import type { SpamSweeper } from 'spam-sweeper';
import { connectBot } from './bot.js';
import { byId } from './dom.js';
import { connectLog } from './event-log.js';
import { connectLooks } from './looks.js';
import { connectReplay } from './replay.js';
import { connectSettings } from './settings-form.js';
import { connectSharing } from './share.js';
import { connectShowcase } from './showcase.js';

const game = byId<SpamSweeper>('game');
const viewer = byId<SpamSweeper>('viewer');

connectLog(game);
connectSettings(game);
connectLooks(game, viewer);
connectShowcase(game);
connectBot(game);
connectSharing(game);
connectReplay(game, viewer);
