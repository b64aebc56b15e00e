import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { loadGame } from '../../src-main/engine/games';
import { parseInThisThread, WorldCache } from '../../src-main/files/worldCache';
import { parserOnAnotherThread } from '../../src-main/files/workerThread';
import { sourceOf } from '../generators/worlds';
import { put } from '../support/disk';
import { HOUSE } from '../support/memory';
import { scratchFolder } from '../support/scratch';

function cacheIn(folder) {
  const parser = vi.fn(parseInThisThread);
  return { parser, load: async (yaml) => loadGame(await new WorldCache(folder, parser).parse(sourceOf(yaml, 2))) };
}

it('a text is parsed once, and an edited one again', async () => {
  const { parser, load } = cacheIn(scratchFolder());
  const titles = [];
  for (const yaml of [HOUSE, HOUSE, HOUSE.replace('The House', 'The Mouse'), HOUSE])
    titles.push((await load(yaml)).title);
  expect(titles).toEqual(['The House', 'The House', 'The Mouse', 'The House']);
  expect(parser).toHaveBeenCalledTimes(2);
});

it('a cached world keeps its warnings and its errors, by line', async () => {
  const { load } = cacheIn(scratchFolder());
  const [doubtful, broken] = [
    HOUSE.replace(/- \{ id: bell.*\}/, '- id: bell\n    name: bell\n    in: garden\n    text: Bell #1 of two.'),
    `${HOUSE}title: Again\n`,
  ];
  for (let round = 0; round < 2; round++) {
    expect((await load(doubtful)).warnings).toMatchObject([{ file: 'World.yaml', line: 11 }]);
    await expect(load(broken)).rejects.toThrow('World.yaml:11: "title" is given twice');
  }
});

it.each([
  ['empty', () => ''],
  ['cut short', (text) => text.slice(0, -20)],
  ['altered', (text) => text.replace('The House', 'The Louse')],
])('an entry that is %s costs only a parse', async (_, damage) => {
  const folder = scratchFolder();
  const { parser, load } = cacheIn(folder);
  await load(HOUSE);
  const entry = join(folder, readdirSync(folder)[0]);
  put(entry, damage(readFileSync(entry, 'utf8')));
  expect([(await load(HOUSE)).title, (await load(HOUSE)).title]).toEqual(['The House', 'The House']);
  expect(parser).toHaveBeenCalledTimes(2);
});

it('a world loads though the cache cannot be written', async () => {
  expect((await cacheIn(put(join(scratchFolder(), 'a file'), '')).load(HOUSE)).title).toBe('The House');
});

it('the cache does not grow with every edit', async () => {
  const folder = scratchFolder();
  for (let edit = 0; edit < 105; edit++) await cacheIn(folder).load(`${HOUSE}# ${edit}`);
  expect(readdirSync(folder)).toHaveLength(100);
});

it('a world that is parsed on another thread has the same faults, and they stop no other world', async () => {
  const parse = parserOnAnotherThread();
  const [bad, good] = ['rooms: [', HOUSE].map((yaml) => parse(sourceOf(yaml, 2)));
  await expect(bad).rejects.toMatchObject({ findings: [{ file: 'World.yaml', line: 1 }] });
  expect(loadGame(await good).title).toBe('The House');
});
