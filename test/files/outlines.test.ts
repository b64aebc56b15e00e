import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { prepareOutline } from '../../build/plugins/outlines';
import { DataFolder } from '../../src-main/files/dataFolder';
import { Library } from '../../src-main/files/library';
import { castleCopy, put, startOn } from '../support/disk';
import { shippedWorld } from '../support/games';
import { scratchFolder } from '../support/scratch';

/** An installed app's own files, with one edit to the castle. */
function editedCastle(from, to) {
  const resources = scratchFolder();
  const folder = castleCopy(join(resources, 'worlds', 'castle'));
  put(join(folder, 'World.yaml'), readFileSync(join(folder, 'World.yaml'), 'utf8').replace(from, to));
  return { folder, listing: new Library(new DataFolder(scratchFolder(), () => undefined), resources).find('castle') };
}

test.each(['castle', 'tower'])('the %s is the same world from its prepared outline as from its text', (name) => {
  const prepared = startOn().library.find(name).load();
  expect(prepared.source.outline).toBeDefined();
  expect(prepared.world).toEqual(shippedWorld(name).world);
});

test('an edit to a shipped world shows without a rebuild', () => {
  expect(editedCastle(/^title: .*/m, 'title: Edited').listing.load().title).toBe('Edited');
});

test('a World.yaml with a finding is not prepared, so that the finding is told at each load', () => {
  const { folder, listing } = editedCastle(/^title: .*/m, 'title: Room #9');
  expect(prepareOutline(folder)).toBeUndefined();
  expect(listing.load().warnings[0].message).toContain('The text stops at "#"');
  expect(prepareOutline(editedCastle(/^title:/m, 'titel:').folder)).toBeUndefined();
});
