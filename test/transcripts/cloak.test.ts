import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { worldIn } from '../support/games';
import { followHints, sessionOf } from '../support/session';
import { testTranscripts } from '../support/transcripts';

const FOLDER = 'test/mechanics/cloak';
const cloak = worldIn(FOLDER);

testTranscripts('cloak', cloak);

test('Cloak of Darkness takes at most 45 lines of 100 columns, and draws no warning', () => {
  const lines = readFileSync(`${FOLDER}/World.yaml`, 'utf8').trimEnd().split('\n');
  expect(lines.length).toBeLessThanOrEqual(45);
  expect(lines.filter((line) => line.length > 100)).toEqual([]);
  expect(cloak.warnings).toEqual([]);
});

test('hints alone win Cloak of Darkness', async () => {
  const session = sessionOf(cloak);
  await followHints(session);
  expect(session.standing.status).toBe('won');
});
