import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { build } from 'vite';
import { expect, it } from 'vitest';
import { Random } from '../../src-main/engine/core/random';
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
  const { sit, library, problems } = startOn(path);
  const { session } = sit('rescue/field');
  const autosaved = session.standing.turn;
  expect((await type(session, 'load')).text).toMatch(/^Loaded Save.dat/);
  expect(library.data.preferences.settings.textSize).toBeGreaterThan(100);
  expect(problems).toEqual([]);
  expect(readdirSync(path, { recursive: true }).filter((name) => name.includes('damaged'))).toEqual([]);
  return { autosaved, saved: session.standing.turn };
}

it('killed while saving, 200 times, it always leaves files that load', { timeout: 900_000 }, async () => {
  const startWriter = await buildWriter();
  const random = new Random(1);
  const caughtMidWrite = await Promise.all(
    [dataFolder(), dataFolder()].map(async (path) => {
      let before = 0;
      for (let kill = 0; kill < 100; kill++) {
        const writer = startWriter(path);
        await once(writer.stdout, 'data');
        await pause(random.below(25));
        writer.kill('SIGKILL');
        await once(writer, 'exit');
        const { autosaved, saved } = await expectAllWhole(path);
        expect(autosaved).toBeGreaterThan(before);
        expect(saved - autosaved).toBeOneOf([0, 1]);
        before = autosaved;
      }
      return readdirSync(path, { recursive: true }).filter((name) => name.endsWith('.tmp')).length;
    }),
  );
  expect(Math.max(...caughtMidWrite), 'some kills must land in the middle of a write').toBeGreaterThan(0);
});

it('two programs writing to one data folder corrupt nothing', async () => {
  const startWriter = await buildWriter();
  const path = dataFolder();
  const complaints = await Promise.all(
    [startWriter(path, '100'), startWriter(path, '100')].map(({ stderr }) => text(stderr)),
  );
  expect(complaints).toEqual(['', '']);
  expect((await expectAllWhole(path)).autosaved).toBeGreaterThanOrEqual(100);
});
