import { readdirSync } from 'node:fs';
import { testExamples } from '../support/examples';

for (const name of readdirSync('test/mechanics')) if (name.endsWith('.md')) testExamples(`test/mechanics/${name}`);

testExamples('docs/cookbook.md');
