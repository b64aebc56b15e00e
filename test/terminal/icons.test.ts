import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { cperia } from '../support/cperia';
import { scratchFolder } from '../support/scratch';
import { worldFolder } from '../support/worldFolder';
import { room, thing } from '../support/worlds';

const withIcons = (...icons) =>
  worldFolder({
    rooms: [room('hall')],
    things: icons.map((icon, index) => thing(`toy${index}`, 'hall', { icon })),
    rules: [{ on: 'wait', end: 'won' }],
  });

it('an exported page holds the icons that its world uses, and no others', () => {
  const out = join(scratchFolder(), 'game.html');
  expect(cperia(['export', withIcons('rocket', 'pizza', 'rocket'), '--out', out]).status).toBe(0);
  const [, contents] = /id="cperia-contents">(.*?)<\/script>/.exec(readFileSync(out, 'utf8'));
  expect(Object.keys(JSON.parse(contents).games[0].pictures)).toEqual(['icon:rocket', 'icon:pizza']);
});

it('an icon that does not exist gets a warning with its line and the nearest name', () => {
  const { stdout, stderr } = cperia(['check', withIcons('rokcet')]);
  expect(stdout + stderr).toMatch(/World.yaml:\d+: .*There is no icon "rokcet". Did you mean "rocket"\?/);
});
