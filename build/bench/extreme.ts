// Judges one of the extreme worlds, or else one of 2,000 rooms, and prints what that took. It has a process of its own, so that its memory is its own.

import { plannerFor } from '../../src-main/engine/planners';
import { EXTREMES } from '../../test/generators/extremes';
import { quest } from '../../test/generators/quests';
import { timed } from './figure';

const game = process.argv[2] ? EXTREMES[process.argv[2]]() : quest(1, 2000, 30);
const { state } = game.start();
const { result, ms } = timed(() => plannerFor(game).judge(state));
const commands = result.kind === 'winnable' ? result.plan.length : 0;
console.log(JSON.stringify({ kind: result.kind, commands, ms, megabytes: process.resourceUsage().maxRSS / 1024 }));
