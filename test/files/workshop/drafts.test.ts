import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { InlineSolver } from '../../../src-main/app/search/inlineSolver';
import { appraise } from '../../../src-main/engine/authoring/draftVerdict';
import { SaveError } from '../../../src-main/engine/core/errors';
import { Drafts } from '../../../src-main/files/workshop/drafts';
import { programOn } from '../../support/program';
import { player } from '../../support/workshop';

function designer() {
  const program = player();
  const draft = (fields = {}) => ({ id: '0123456789abcdef', name: 'Short Walk', limit: 5, grid: ['PH.E'], ...fields });
  return { ...program, drafts: new Drafts(program.folder), draft, maps: program.files.mapsFolder };
}

test('an unfinished draft is there after a restart, and cannot be saved as a map', () => {
  const { folder, drafts, draft } = designer();
  const unfinished = draft({ grid: ['P.1.'] });
  drafts.keep(unfinished);
  expect(new Drafts(folder).list()).toEqual([unfinished]);
  expect(() => drafts.save(unfinished)).toThrow(/no exit[^]*Row 1: Warp 1/);
  drafts.drop(unfinished.id);
  expect(drafts.list()).toEqual([]);
});

test('a damaged draft comes back as it was one change earlier, and the player is told once', () => {
  const { folder, drafts, draft, problems } = designer();
  const first = draft();
  drafts.keep(first);
  drafts.keep({ ...first, limit: 6 });
  writeFileSync(join(folder.path, 'drafts', `${first.id}.json`), '{"form');
  expect([drafts.list(), drafts.list()]).toEqual([[first], [first]]);
  expect(problems).toEqual([expect.stringContaining('Its backup is used')]);
});

test('a draft that cannot be read just now is left as it is', () => {
  const { folder, drafts, draft, problems } = designer();
  drafts.keep(draft());
  const read = vi.spyOn(folder.catalog.data.store, 'read').mockImplementation(() => {
    throw new SaveError('unreadable', 'another program is using the file');
  });
  expect([drafts.list(), problems]).toEqual([[], [expect.stringContaining('cannot be read just now')]]);
  read.mockRestore();
  expect(drafts.list()).toEqual([draft()]);
});

test('a draft in the first format still knows which map it was saved as', () => {
  const { folder, drafts, draft } = designer();
  const { id } = draft();
  drafts.keep(draft({ id }));
  const frozen = `{"format":1,"id":"${id}","name":"Old","limit":7,"grid":["P.E"],"file":"Old"}`;
  writeFileSync(join(folder.path, 'drafts', `${id}.json`), frozen);
  expect(drafts.list()).toEqual([{ id, name: 'Old', limit: 7, grid: ['P.E'], file: 'Old' }]);
});

test('a maze is saved in the original’s format, over itself and never over another', () => {
  const { drafts, draft, maps } = designer();
  const file = drafts.save(draft());
  const other = drafts.save(draft({ name: 'short walk', limit: 8 }));
  drafts.save(draft({ file, limit: 6 }));
  drafts.save(draft({ file: other, name: 'short walk', limit: 9 }));
  expect(readdirSync(maps).sort()).toEqual(['Short-Walk.txt', 'short-walk-2.txt']);
  expect(readFileSync(join(maps, 'Short-Walk.txt'), 'utf8')).toBe('1 4 6\nPH.E\n');
  expect(readFileSync(join(maps, 'short-walk-2.txt'), 'utf8')).toBe('1 4 9\nPH.E\n');
});

test('renaming a maze renames its file, and a name is never a path', () => {
  const { drafts, draft, maps } = designer();
  drafts.save(draft({ file: drafts.save(draft()), name: '../Long Walk' }));
  drafts.save(draft({ file: '../../settings', name: '' }));
  expect(readdirSync(maps).sort()).toEqual(['Long-Walk.txt', 'Maze.txt']);
});

test('editing one’s own maze takes up its unsaved draft, and editing ours makes a copy', async () => {
  const { folder, drafts, draft } = designer();
  const file = drafts.save(draft());
  const own = folder.files.mazes().find((maze) => maze.own);
  const begun = await drafts.begin(own);
  expect(begun).toMatchObject({ file, name: 'Short Walk', grid: ['PH.E'] });
  drafts.keep({ ...begun, limit: 99 });
  expect((await drafts.begin(own)).limit).toBe(99);
  expect(await drafts.begin(folder.files.mazes()[0])).toMatchObject({
    file: undefined,
    name: expect.stringMatching(/^My /),
  });
});

test('a test game joins no list, sets no record and is not what Continue opens', async () => {
  const { folder, drafts, draft } = designer();
  const game = await programOn(folder.catalog).open(drafts.forTrial(draft()).key, 'trial');
  await game.submit('r r r');
  await new Promise((resolve) => setTimeout(resolve));
  expect(game.session.standing.status).toBe('won');
  expect([
    folder.files.mazes().some((maze) => maze.own),
    folder.catalog.data.records.all().size,
    folder.catalog.lastPlayed(),
  ]).toEqual([false, 0, undefined]);
});

test.each([
  [{}, { kind: 'winnable', headline: 'Can be won in 3 steps', fairLimit: undefined }],
  [{ limit: 500 }, { kind: 'winnable', fairLimit: 5 }],
  [
    { limit: 2 },
    { kind: 'lost', headline: 'Cannot be won within 2 steps', details: ['It can be won in 3.'], fairLimit: 5 },
  ],
  [{ grid: ['PXHE'] }, { kind: 'lost', headline: 'Cannot be won' }],
  [{ grid: ['..HE'] }, { kind: 'faulty', details: [expect.stringContaining('no player')] }],
  [
    { grid: ['P1X1E'] },
    {
      trail: [
        [0, 1],
        [3, 4],
      ].map((leg) => leg.map((column) => ({ row: 0, column }))),
    },
  ],
])('the editor appraises %j', async (fields, expected) => {
  expect(await appraise(designer().draft(fields), new InlineSolver())).toMatchObject(expected);
});

test('the empty room that a new maze starts from can be won', async () => {
  expect((await appraise(await designer().drafts.begin(), new InlineSolver())).kind).toBe('winnable');
});

test('a changed maze opens afresh with no record, and its game under way becomes a save', async () => {
  const { folder, drafts, draft } = designer();
  const file = drafts.save(draft());
  const entry = async () => (await programOn(folder.catalog).mazes()).find((maze) => maze.own);
  const game = await programOn(folder.catalog).open((await entry()).key, 'new');
  for (const line of ['r r r', 'cz']) await game.submit(line);
  game.flush();
  drafts.save(draft({ file }));
  expect(await entry()).toMatchObject({ record: { steps: 3 }, progress: { turn: 2 } });
  drafts.save(draft({ file, grid: ['P.HE'] }));
  expect(await entry()).toMatchObject({ record: undefined, progress: undefined });
  const changed = await programOn(folder.catalog).open((await entry()).key);
  await changed.submit('load kept game');
  expect(changed.session.report.grid).toEqual(['..PE']);
});
