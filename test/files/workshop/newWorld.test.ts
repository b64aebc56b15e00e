import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import * as z from 'zod';
import { plannerFor } from '../../../src-main/engine/planners';
import { sessionOf, type } from '../../support/session';
import { player } from '../../support/workshop';

const yamlOf = ({ path }) => readFileSync(join(path, 'World.yaml'), 'utf8');

test('the starter joins the player’s worlds, has nothing to warn of, and can be won', async () => {
  const { workshop, catalog } = player();
  const world = workshop.newWorld('Mia’s House');
  const game = await catalog.load(world);
  expect(catalog.files.worlds()).toContainEqual(world);
  expect([game.title, basename(world.path)]).toEqual(['Mia’s House', 'mias-house']);
  expect([...game.warnings, ...plannerFor(game).audit()]).toEqual([]);

  const session = sessionOf(game);
  await type(session, 'north', 'take key', 'south', 'open the chest');
  expect(session.standing.status).toBe('won');
});

test('all that is found in the empty starter is that nothing wins it yet', async () => {
  const { workshop, catalog } = player();
  const game = await catalog.load(workshop.newWorld('Mine', 'empty'));
  expect([...game.warnings, ...plannerFor(game).audit()]).toMatchObject([{ code: 'no-win' }]);
});

test('a world made from the spaceship is that game under a new title', () => {
  const original = parse(yamlOf({ path: 'resources/spaceship' }));
  const copy = player().workshop.newWorld('Mine', 'spaceship');
  expect(parse(yamlOf(copy))).toEqual({ ...original, id: 'mine', title: 'Mine' });
});

test.each(['castle', 'tower'])(
  'a copy of the %s differs only in id and title, and has saves of its own',
  async (name) => {
    const { workshop, catalog } = player();
    const original = catalog.find(name);
    const copy = workshop.newWorld('Mine', original);
    expect(parse(yamlOf(copy))).toEqual({ ...parse(yamlOf(original)), id: 'mine', title: 'Mine' });
    expect(yamlOf(copy).match(/yaml-language-server/g)).toHaveLength(1);
    expect(copy.saveName).not.toBe(original.saveName);
    expect((await catalog.load(copy)).id).not.toBe((await catalog.load(original)).id);
  },
);

test.each(['Room #9: a "tale"', '1984', 'true', '../../up', 'CON', '城', '- [x]', '!!!', '$&'])(
  'a world may be called %s',
  async (title) => {
    const { workshop, catalog } = player();
    const world = workshop.newWorld(title);
    expect((await catalog.load(world)).title).toBe(title);
    expect(catalog.files.worlds()).toContainEqual(world);
  },
);

test('a second world of the same title gets a folder of its own', () => {
  const { workshop } = player();
  expect(['Same', 'same'].map((title) => basename(workshop.newWorld(title).path))).toEqual(['same', 'same-2']);
});

test('a world needs a title, and cannot be a copy of a maze', () => {
  const { workshop, catalog } = player();
  expect(() => workshop.newWorld('  ')).toThrow('needs a title');
  expect(() => workshop.newWorld('Mine', catalog.files.mazes()[0])).toThrow('is a maze');
});

test('the schema beside a new world accepts our worlds and refuses a misspelt key', () => {
  const { workshop, catalog } = player();
  const world = workshop.newWorld('Mine');
  const [, file] = /^# yaml-language-server: \$schema=(.*)\n/.exec(yamlOf(world));
  const schema = z.fromJSONSchema(JSON.parse(readFileSync(join(world.path, file), 'utf8')));
  for (const each of catalog.files.worlds()) expect(schema.safeParse(parse(yamlOf(each))).error).toBeUndefined();
  expect(schema.safeParse(parse(yamlOf(world).replace('exits:', 'exist:'))).success).toBe(false);
  expect(schema.safeParse(parse(yamlOf(world).replace('light: day', 'light: neon'))).success).toBe(false);
});
