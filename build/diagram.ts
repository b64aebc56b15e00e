// Redraws the class diagrams in docs/design.md from the source. With --check it only fails if they are stale.
// Each diagram stands between `<!-- classes: PATH … -->` and `<!-- end -->`, and shows the classes under those
// paths of src-main that no longer path claims.

import { readFileSync, writeFileSync } from 'node:fs';
import { readClasses } from './diagram/classes';
import { classDiagram } from './diagram/mermaid';

const PAGE = 'docs/design.md';
const DIAGRAM = /<!-- classes: (.+?) -->\n[^]*?<!-- end -->/g;

const page = readFileSync(PAGE, 'utf8');
const classes = readClasses('src-main/**/*.ts');
const paths = [...page.matchAll(DIAGRAM)].flatMap((match) => match[1].split(' ')).sort((a, b) => b.length - a.length);
const claimOn = (file: string): string | undefined => paths.find((path) => file.startsWith(`src-main/${path}`));

const undrawn = classes.filter(({ file }) => claimOn(file) === undefined);
if (undrawn.length > 0) {
  console.error(`No diagram in ${PAGE} covers ${undrawn.map(({ id }) => id).join(', ')}.`);
  process.exit(1);
}

const redrawn = page.replace(DIAGRAM, (_, claimed: string) => {
  const drawn = classes.filter(({ file }) => claimed.split(' ').includes(claimOn(file) ?? ''));
  return `<!-- classes: ${claimed} -->\n${classDiagram(drawn, classes)}\n<!-- end -->`;
});

if (!process.argv.includes('--check')) {
  writeFileSync(PAGE, redrawn);
} else if (redrawn !== page) {
  console.error(`The class diagrams in ${PAGE} are stale. Run: npm run diagram`);
  process.exit(1);
}
