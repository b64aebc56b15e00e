// Redraws the class diagrams in docs/design.md from the source. With --check it only fails if they are stale.
// Each stands between `<!-- classes: … -->` and `<!-- end -->`. The comment chooses what is drawn: `Room(name, exits)`
// is a class with two of its members, and `Game>State` a dependency. Types, inheritance and associations are the source's.

import { readFileSync, writeFileSync } from 'node:fs';
import { type ClassInfo, readClasses } from './diagram/classes';
import { classDiagram } from './diagram/mermaid';

const PAGE = 'docs/design.md';
const MOST_LINES = 400;
const DIAGRAM = /(<!-- classes:([^]+?)-->\n)[^]*?<!-- end -->/g;

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

const { classes, homes } = readClasses(['src-main/**/*.ts', 'src-renderer/**/*.ts']);
for (const [name, files] of homes) if (files.length > 1) fail(`${files.join(' and ')} both export a ${name}.`);

function choose(choices: string): ClassInfo[] {
  const dependencies = [...choices.matchAll(/(\w+)>(\w+)/g)];
  return [...choices.replace(/\w+>\w+/g, '').matchAll(/(\w+)(?:\((.*?)\))?/g)].map(([, name, wanted = '']) => {
    const whole = classes.get(name)?.() ?? fail(`${PAGE} draws ${name}, which is no class or interface.`);
    const members = (wanted.match(/\w+/g) ?? []).map(
      (member) =>
        whole.members.find((own) => own.name === member) ??
        fail(`${PAGE} draws ${name}.${member}, which is not there.`),
    );
    const uses = dependencies
      .filter(([, from]) => from === name)
      .map(([, , target]) => ({ kind: 'uses', target }) as const);
    return { ...whole, members, relations: [...whole.relations, ...uses] };
  });
}

const page = readFileSync(PAGE, 'utf8');
const redrawn = page.replace(
  DIAGRAM,
  (_, comment: string, choices: string) => `${comment}${classDiagram(choose(choices))}\n<!-- end -->`,
);

if (!process.argv.includes('--check')) writeFileSync(PAGE, redrawn);
else if (redrawn !== page) fail(`The class diagrams in ${PAGE} are stale. Run: npm run diagram`);
if (redrawn.split('\n').length > MOST_LINES) fail(`${PAGE} is longer than ${MOST_LINES} lines. Draw less.`);
