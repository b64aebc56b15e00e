// Tests what `npm run package` left in dist/, and what `npm pack` makes.

import { run, screenPrefix, tool } from './tools';

run([...(screenPrefix() ?? []), ...tool('vitest', 'run', '--project=shipping', ...process.argv.slice(2))]);
