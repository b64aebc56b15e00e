import { describe, expect, it } from 'vitest';
import { HOUSE, startInMemory } from '../support/memory';
import { lastWords } from '../support/program';
import { type } from '../support/session';

const AUTOSAVE = 'saves/world-house/Autosave.dat';

async function play(program, ...lines) {
  const game = await program.open('house');
  if (lines.length > 0) await type(game, ...lines);
  game.flush();
  return game;
}

/** The turn of the game that Continue opens, and of each save on the Load screen. */
async function turnsIn(program) {
  const { session } = await startInMemory(program).open('house');
  const slots = session.slots.summaries().map(({ name, turn }) => [name, turn]);
  return { continued: session.standing.turn, ...Object.fromEntries(slots) };
}

it('a line that changes nothing writes no state', async () => {
  const program = startInMemory();
  await play(program, 'north');
  const before = program.store.files.get(AUTOSAVE);
  await play(program, 'score', 'help', 'xyzzq', 'west');
  expect(program.store.files.get(AUTOSAVE)).toBe(before);
  expect(program.store.files.get('saves/world-house/Transcript.txt')).toContain('> xyzzq');
});

it('a hint is a change, because it cannot be unseen', async () => {
  const program = startInMemory();
  await play(program, 'north');
  await play(program, 'hint');
  expect((await play(program)).session.guided).toBe(true);
});

it('help is remembered for the game that had it, through a restart, a continue and an undo', async () => {
  const program = startInMemory();
  await play(program, 'north', 'hint', 'restart', 'wait');
  expect((await play(program)).session.guided).toBe(false);
  expect((await play(program, 'undo', 'undo')).session.guided).toBe(true);
});

describe('two programs that play one game', () => {
  async function twoOpen() {
    const first = startInMemory();
    const second = startInMemory(first);
    return { first, second, games: [await first.open('house'), await second.open('house')] };
  }

  it('lose neither, and the one that finds the other’s game says how to get it back', async () => {
    const { first, second, games } = await twoOpen();
    await type(games[0], ...Array(15).fill('wait'));
    games[0].flush();
    await type(games[1], 'north');
    games[1].flush();
    expect(await turnsIn(first)).toEqual({ continued: 1, 'kept game': 15 });
    expect([first.problems, second.problems]).toEqual([[], [expect.stringMatching(/turn 15.*LOAD KEPT GAME/)]]);
    await type(games[1], 'load kept game');
    expect(games[1].session.standing.turn).toBe(15);
  });

  it('need one further save each, and are told once, however often they take turns', async () => {
    const { first, second, games } = await twoOpen();
    for (let round = 0; round < 10; round++) {
      for (const [index, game] of games.entries()) {
        await type(game, ...Array(index + 1).fill('wait'));
        game.flush();
      }
    }
    expect(await turnsIn(first)).toEqual({ continued: 20, 'kept game': 10, 'kept game 2': 18 });
    expect([first.problems.length, second.problems.length]).toEqual([1, 1]);
  });

  it('lose nothing when one writes between the other’s look and its write', async () => {
    const { first, games } = await twoOpen();
    await type(games[0], 'wait');
    games[0].flush();
    await type(games[0], 'wait');
    await type(games[1], ...Array(7).fill('wait'));
    const { write } = first.store;
    first.store.write = (...args) => {
      first.store.write = write;
      games[1].flush();
      first.store.write(...args);
    };
    games[0].flush();
    expect(await turnsIn(first)).toMatchObject({ continued: 2, 'kept game 2': 7 });
  });

  it('never overwrite a save that the player named "kept game"', async () => {
    const { first, games } = await twoOpen();
    await type(games[0], 'wait', 'save kept game', 'wait', 'wait');
    games[0].flush();
    await type(games[1], 'north', 'south');
    games[1].flush();
    expect(await turnsIn(first)).toEqual({ continued: 2, 'kept game': 1, 'kept game 2': 3 });
  });
});

describe('an autosave that is locked as the game opens', () => {
  async function openedLocked() {
    const program = startInMemory();
    await play(program, ...Array(9).fill('wait'));
    const stored = program.store.files.get(AUTOSAVE);
    program.store.locked.add(AUTOSAVE);
    return { program, stored, game: await program.open('house') };
  }

  it('is left as it is, and the new game is saved beside it', async () => {
    const { program, stored, game } = await openedLocked();
    expect(lastWords(game)).toMatch(/another program is using the file. It is not lost/);
    for (const line of ['north', 'south']) {
      await type(game, line);
      game.flush();
    }
    expect(program.store.files.get(AUTOSAVE)).toBe(stored);
    expect(program.problems).toEqual([expect.stringMatching(/cannot be written.*LOAD KEPT GAME/)]);
    program.store.locked.clear();
    expect(await turnsIn(program)).toEqual({ continued: 9, 'kept game': 2 });
  });

  it('goes to the Load screen once it is free and play goes on', async () => {
    const { program, game } = await openedLocked();
    await type(game, 'north');
    game.flush();
    program.store.locked.clear();
    await type(game, 'south');
    game.flush();
    expect(await turnsIn(program)).toEqual({ continued: 2, 'kept game 2': 9 });
  });
});

it('an autosave from a newer release is kept whole', async () => {
  const program = startInMemory();
  const newer = '{"cperia":"save","format":99}';
  program.store.files.set(AUTOSAVE, newer);
  expect(lastWords(await program.open('house'))).toContain('a newer CPeria wrote it');
  await play(program, 'north');
  expect(program.store.files.get('saves/world-house/slot-kept game.dat')).toBe(newer);
});

describe('in a world that was edited', () => {
  it('to have another id, or another title as well, the game goes on', async () => {
    for (const yaml of [HOUSE.replace('id: house', 'id: hut'), HOUSE.replace(/house/gi, 'hut')]) {
      const program = startInMemory();
      await play(program, 'north', 'save');
      program.files.texts.house = yaml;
      const game = await program.open('house');
      expect([game.session.standing.place, lastWords(game)]).toEqual([
        'Garden',
        expect.stringContaining('id was "house"'),
      ]);
      expect((await type(game, 'load')).outcome).toBe('done');
    }
  });

  it('beyond recognition, the game is there again when the edit is undone', async () => {
    const program = startInMemory();
    await play(program, 'north', 'take bell');
    program.files.texts.house = HOUSE.replace(/house/gi, 'hut').replaceAll('bell', 'gong');
    expect(lastWords(await play(program))).toContain('belongs to another game');
    await play(program, 'wait');
    program.files.texts.house = HOUSE;
    const game = await play(program, 'load kept game');
    expect(game.session.report).toEqual({ room: 'garden', bag: ['bell'] });
    expect([...program.store.files.keys()].filter((path) => path.includes('damaged'))).toEqual([]);
  });

  it('so that a flag is gone, LOAD and Continue say what was dropped and that the game is lost', async () => {
    const yaml = HOUSE.replace(
      '  - { on: ring bell, say: It rings., end: won }',
      `  - { on: eat bell, do: [{ set: fed }, { move: bell, to: nowhere }], say: Gulp. }
  - { on: sleep, needs: { set: fed }, end: won }`,
    );
    const program = startInMemory();
    program.files.texts.house = yaml;
    await play(program, 'north', 'eat bell', 'save');
    program.files.texts.house = yaml.replaceAll('fed', 'full');
    const game = await program.open('house');
    for (const said of [lastWords(game), (await type(game, 'load')).text]) {
      expect(said).toContain('fed');
      expect(said).toContain('can no longer be won');
    }
  });
});

describe.each(['settings.json', 'records.json'])('%s, while it is locked,', (path) => {
  it('is neither set aside nor overwritten, and gets its changes once it is free', async () => {
    const program = startInMemory();
    const file = program.data.jsonFile(path);
    file.update({ old: 1 });
    const stored = new Map(program.store.files);
    program.store.locked.add(path);
    file.update({ new: 2 });
    expect([file.read(), program.store.files]).toEqual([{ new: 2 }, stored]);
    expect(program.problems[0]).toContain('cannot be read just now');
    program.store.locked.clear();
    program.data.flush();
    expect(startInMemory(program).data.jsonFile(path).read()).toEqual({ format: 1, old: 1, new: 2 });
  });
});
