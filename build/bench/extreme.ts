// Judges one of the extreme worlds and prints what that took. It has a process of its own, so that its memory is its own.

import { plannerFor } from '../../src-main/engine/planners';
import { EXTREMES } from '../../test/generators/extremes';
import { timed } from './figure';

const game = EXTREMES[process.argv[2]]();
const { state } = game.start();
const { result, ms } = timed(() => plannerFor(game).judge(state));
console.log(JSON.stringify({ kind: result.kind, ms, megabytes: process.resourceUsage().maxRSS / 1024 }));
