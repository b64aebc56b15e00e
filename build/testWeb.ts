// Plays exported pages in a real browser.

import { build, run, tool } from './tools';

build();
run(tool('vitest', 'run', '--project=web', ...process.argv.slice(2)));
