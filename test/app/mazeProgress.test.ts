import { describe, expect, it } from 'vitest';
import { CORRIDOR, HOUSE, startInMemory } from '../support/memory';
import { lastWords } from '../support/program';
import { type } from '../support/session';

const SHORTER = '1 4 9\nPHE.\n';

function start() {
  const program = startInMemory();
  const play = async (...lines) => {
    const game = await program.open('corridor.txt');
    const reply = await type(game, ...lines);
    game.flush();
    return reply.text;
  };
  const record = async () => (await program.mazes())[0].record;
  return { ...program, play, record, edit: (text) => (program.files.texts['corridor.txt'] = text) };
}

/** As the first release wrote it, with no map but its position's. */
function makeOld(store) {
  for (const [path, text] of store.files) {
    if (path.endsWith('.dat'))
      store.files.set(path, JSON.stringify({ ...JSON.parse(text), edition: undefined, writer: undefined }));
  }
}

describe('a record', () => {
  it('is the shortest win without help, or failing that with it', async () => {
    const { play, record } = start();
    const after = async (...lines) => (await play(...lines)) && Object.values(await record()).slice(0, 2);
    expect(await after('hint', 'w w r r r')).toEqual([5, true]);
    expect(await after('hint', 'w r r r')).toEqual([4, true]);
    expect(await after('w w w r r r')).toEqual([6, false]);
    expect(await after('hint', 'r r r')).toEqual([6, false]);
    expect(await after('r r r')).toEqual([3, false]);
  });

  it('is not set by playing out the solution', async () => {
    const { play, record } = start();
    expect(await play('solution', 'r', 'r r')).toContain('sets no record');
    expect(await record()).toBeUndefined();
  });

  it('holds the commands of its game, unless a LOAD has hidden the first', async () => {
    const { play, record } = start();
    await play('w', 'r', 'save', 'restart', 'load', 'r r');
    expect(await record()).toEqual({ steps: 4, guided: false });
    await play('r', 'l', 'undo');
    await play('r r');
    expect((await record()).moves).toEqual(['r', 'r', 'r']);
  });

  it('stays with its map when the file is edited, and comes back with it', async () => {
    const { play, record, edit, mainMenu } = start();
    await play('r r r');
    edit(SHORTER);
    expect([await record(), (await mainMenu()).mazes.won]).toEqual([undefined, 0]);
    edit(CORRIDOR);
    expect([(await record()).steps, (await mainMenu()).mazes.won]).toEqual([3, 1]);
  });

  it.each([
    ['its exit', SHORTER, false],
    ['a wall', '2 4 9\nP.HE\n.X..\n', false],
    ['its exit, under a save of the first release', SHORTER, true],
  ])('is not set for a map by a game that was saved before %s was moved', async (_, edited, isOld) => {
    const { play, record, edit, store } = start();
    const original = edited === SHORTER ? CORRIDOR : '2 4 9\nP.HE\nX...\n';
    edit(original);
    await play('r', 'save');
    if (isOld) makeOld(store);
    edit(edited);
    expect(await play('restart', 'load')).toContain('has been edited since');
    expect(await play('r r')).toContain('no record for this one');
    expect(await record()).toBeUndefined();
    edit(original);
    expect((await record())?.steps).toBe(isOld ? undefined : 3);
  });
});

describe('a maze whose file is gone', () => {
  it.each([false, true])('is listed and played while a save of it exists (of the first release: %s)', async (isOld) => {
    const program = start();
    await program.play('r');
    await new Promise((resolve) => setTimeout(resolve));
    if (isOld) makeOld(program.store);
    delete program.files.texts['corridor.txt'];
    const [entry] = await program.mazes();
    expect(entry).toMatchObject({ title: 'Corridor', deleted: true, grid: ['P.HE'], progress: { turn: 1 } });
    expect((await program.mainMenu()).latest.key).toBe(entry.key);

    const game = await program.open(entry.key);
    expect(lastWords(game)).toContain('Continuing your game');
    await type(game, 'r r');
    game.flush();
    expect([game.session.standing.status, await program.mazes()]).toEqual(['won', []]);
  });
});

describe('a game that is renamed', () => {
  it.each([false, true])('keeps its saves and its record, as a maze (of the first release: %s)', async (isOld) => {
    const program = start();
    await program.play('r r r', 'restart', 'r', 'save one');
    if (isOld) makeOld(program.store);
    program.files.texts = { 'passage.txt': CORRIDOR };
    expect(await program.mazes()).toMatchObject([{ title: 'Passage', progress: { turn: 1 }, record: { steps: 3 } }]);
    expect(program.problems).toEqual([expect.stringContaining('Those saves are now with it')]);
    const game = await program.open('passage.txt');
    expect((await type(game, 'restart', 'load one')).outcome).toBe('done');
  });

  it('keeps its saves, as a world, and a copy does not take them', async () => {
    const program = start();
    const game = await program.open('house');
    await type(game, 'north');
    game.flush();
    program.files.texts.copy = HOUSE;
    expect((await program.open('copy')).session.standing.turn).toBe(0);
    program.files.texts = { hut: HOUSE };
    expect((await program.mainMenu()).worlds).toMatchObject([{ key: 'hut', progress: { place: 'Garden' } }]);
  });
});

it('a world that is deleted is spoken of once, and its saves wait for it', async () => {
  const program = start();
  const game = await program.open('house');
  await type(game, 'north');
  game.flush();
  await new Promise((resolve) => setTimeout(resolve));
  program.files.texts = { other: HOUSE.replace(/house/gi, 'barn') };
  await program.mainMenu();
  await program.mainMenu();
  expect(program.problems).toEqual([expect.stringMatching(/The House is no longer at .*saves are kept/)]);
  program.files.texts.house = HOUSE;
  expect((await program.open('house')).session.standing.place).toBe('Garden');
});
