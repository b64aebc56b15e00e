import { spawn } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { build } from 'vite';
import { expect, it } from 'vitest';
import { put, startOn } from '../support/disk';
import { scratchFolder } from '../support/scratch';
import { type } from '../support/session';

const FIELD = ['60 60 1000000', `PHE${'.'.repeat(57)}`, ...Array(59).fill('.'.repeat(60))].join('\n');

async function buildWriter() {
  const outDir = scratchFolder();
  const output = { entryFileNames: 'writer.mjs', chunkFileNames: '[hash].mjs' };
  await build({
    configFile: false,
    logLevel: 'silent',
    ssr: { noExternal: true },
    build: { ssr: 'test/faults/writer.ts', outDir, rollupOptions: { output } },
  });
  return (...args) => spawn(process.execPath, [join(outDir, 'writer.mjs'), ...args]);
}

function dataFolder() {
  const path = scratchFolder();
  put(join(path, 'data/maps/field.txt'), FIELD);
  return join(path, 'data');
}

/** Starts the program afresh, and returns the turns of the autosave and of Save.dat. */
async function expectAllWhole(path) {
  const { open, data, problems } = startOn(path);
  const { session } = await open('rescue/field');
  const autosaved = session.standing.turn;
  expect((await type(session, 'load')).text).toMatch(/^Loaded Save.dat/);
  expect(data.preferences.settings.textSize).toBeGreaterThan(100);
  expect(problems).toEqual([]);
  expect(readdirSync(path, { recursive: true }).filter((name) => name.includes('damaged'))).toEqual([]);
  return { autosaved, saved: session.standing.turn };
}

it('killed at any call to the disk, it leaves files that load and loses one turn at most', async () => {
  const startWriter = await buildWriter();
  const path = dataFolder();
  const finishes = async (...args) => (await text(startWriter(path, '1', ...args).stdout)) !== '';
  await finishes();
  let before = await expectAllWhole(path);
  let fatalCall = 1;
  for (; !(await finishes(String(fatalCall))); fatalCall++) {
    const after = await expectAllWhole(path);
    expect(after.autosaved - before.autosaved).toBeOneOf([0, 1]);
    expect(after.saved).toBeOneOf([before.saved, before.autosaved + 1]);
    before = after;
  }
  expect(fatalCall, 'three files are written, renamed and backed up').toBeGreaterThan(12);
});

it('two programs writing to one data folder corrupt nothing, and lose neither game', async () => {
  const startWriter = await buildWriter();
  const path = dataFolder();
  const writers = [startWriter(path, '60'), startWriter(path, '90')];
  const printed = Promise.all(writers.map(({ stdout }) => text(stdout)));
  const complaints = (await Promise.all(writers.map(({ stderr }) => text(stderr)))).join('');
  expect(complaints.replace(/^The autosave held another game.*\n/gm, '')).toBe('');
  const { autosaved } = await expectAllWhole(path);
  const { session } = await startOn(path).open('rescue/field');
  const turns = [autosaved, ...session.slots.summaries().flatMap(({ name, turn }) => (name ? turn : []))];
  const lastTurns = (await printed).map(Number);
  // One that started late continued the other's game, and then holds it as its own past.
  expect(turns).toContain(Math.max(...lastTurns));
  expect(turns.includes(Math.min(...lastTurns)) || Math.max(...lastTurns) === 150).toBe(true);
});
