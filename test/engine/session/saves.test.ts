import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { applyPatch, difference } from '../../../src-main/engine/session/patch';
import { TO_MEDUSA } from '../../support/castleRoute';
import { shippedWorld } from '../../support/games';
import { maze } from '../../support/mazes';
import { MemorySaves, sessionOf, type } from '../../support/session';

const castle = shippedWorld('castle');
const yard = maze('Po..B. .X.XH. .....E', 30);

async function saveOf(game, ...lines) {
  const saves = new MemorySaves();
  await type(sessionOf(game, { saves }), ...lines, 'save');
  return saves.read(undefined);
}

async function loading(game, text) {
  const saves = new MemorySaves();
  if (text !== undefined) saves.write(undefined, text);
  const session = sessionOf(game, { saves });
  const before = session.state;
  const reply = await type(session, 'load');
  return { ...reply, session, unchanged: session.state === before && !session.canUndo };
}

describe('LOAD names what is wrong, and play goes on unchanged', async () => {
  const good = await saveOf(castle, ...TO_MEDUSA);
  const edited = (change) => JSON.stringify({ ...JSON.parse(good), ...change });

  it.each([
    ['missing', undefined, 'no such save'],
    ['empty', '', 'the file is empty'],
    ['cut short', good.slice(0, 150), 'cut short'],
    ['garbage', '\u0001PK not a save', 'not a CPeria save'],
    ['JSON of another kind', '[1, 2]', 'not a CPeria save'],
    ["another game's", await saveOf(yard, 'r'), 'another game'],
    ["a newer format's", edited({ format: 2 }), 'a newer CPeria'],
    ['without its state', edited({ state: null }), 'Could not load'],
    ['damaged inside', edited({ transcript: 7 }), '"transcript" part is damaged'],
  ])('%s', async (_, text, message) => {
    expect(await loading(castle, text)).toMatchObject({
      outcome: 'refused',
      unchanged: true,
      text: expect.stringContaining(message),
    });
  });

  it('and offers the backup when that is whole', async () => {
    const saves = new MemorySaves();
    const session = sessionOf(castle, { saves });
    await type(session, 'east', 'save one', 'east');
    saves.write('one', 'oops');
    expect((await type(session, 'load one')).text).toContain('LOAD PREVIOUS one');
    await type(session, 'load previous one');
    expect(session.report.room).toBe('2');
  });
});

describe.each([
  ['castle', castle, TO_MEDUSA],
  ['maze', yard, ['r', 'br', 'l']],
])('a damaged save of a %s', (_, game, lines) => {
  const paths = (value, path = []) => [
    path,
    ...(value && typeof value === 'object'
      ? Object.keys(value).flatMap((key) => paths(value[key], [...path, key]))
      : []),
  ];

  it('is refused whole or loads as a game that can be played', async () => {
    const good = await saveOf(game, ...lines);
    const odd = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom('1', 'bag', '__proto__', 'constructor', -1, 1e9, 0.5, undefined),
    );
    const seen = new Set();
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...paths(JSON.parse(good)).slice(1)), odd, async (path, value) => {
        const save = JSON.parse(good);
        path.slice(0, -1).reduce((part, key) => part[key], save)[path.at(-1)] = value;
        const { outcome, unchanged, session } = await loading(game, JSON.stringify(save));
        seen.add(outcome);
        expect(unchanged).toBe(outcome === 'refused');
        await type(session, 'look', 'wait', 'back', 'move south', 'save');
        expect(session.view.kind).toBe(game.source.kind);
      }),
      { seed: 1, numRuns: 600 },
    );
    expect([...seen].sort()).toEqual(['done', 'refused']);
  });

  it('is refused wherever it is cut', async () => {
    const good = (await saveOf(game, ...lines)).trimEnd();
    for (let length = 1; length < good.length; length += 7) {
      expect((await loading(game, good.slice(0, length))).text).toContain('cut short');
    }
  });
});

describe('the autosave', () => {
  it('brings back at least the last 120 undo steps, exactly', async () => {
    const session = sessionOf(castle);
    for (let lap = 0; lap < 70; lap++) await type(session, 'east. pick egg', 'drop egg', 'west', 'wait');
    const resumed = sessionOf(castle);
    resumed.resume(session.autosave());
    for (let step = 0; step <= 120; step++) {
      expect(castle.encode(resumed.state)).toEqual(castle.encode(session.state));
      await type(resumed, 'undo');
      await type(session, 'undo');
    }
  });

  it('of a large map is little larger than the map', async () => {
    const rows = Array.from({ length: 200 }, (_, row) => (row === 0 ? `P${'.'.repeat(197)}HE` : '.'.repeat(200)));
    const session = sessionOf(maze(rows.join(' '), 999));
    const atStart = session.autosave().length;
    for (let step = 0; step < 150; step++) await type(session, 'r');
    expect(session.autosave().length).toBeLessThan(atStart * 2.5);
  });

  it('is little larger after long chains than after single moves, and still undoes each line', async () => {
    const [short, long] = [sessionOf(castle), sessionOf(castle)];
    for (let lap = 0; lap < 100; lap++) await type(short, 'e', 'w');
    for (let line = 0; line < 30; line++) await type(long, 'e.w.'.repeat(100));
    expect(long.autosave().length).toBeLessThan(2 * short.autosave().length);

    const resumed = sessionOf(castle);
    resumed.resume(long.autosave());
    await type(resumed, 'undo step');
    expect(resumed.standing.turn).toBe(5999);
    for (let turn = 5800; turn >= 0; turn -= 200) {
      await type(resumed, 'undo');
      expect(resumed.standing.turn).toBe(turn);
    }
  });

  it('is written after a continue without the earlier states being decoded', async () => {
    const session = sessionOf(castle);
    for (let lap = 0; lap < 100; lap++) await type(session, 'e', 'w');
    const resumed = sessionOf(castle);
    resumed.resume(session.autosave());
    const decode = vi.spyOn(castle, 'decode');
    await type(resumed, 'e');
    expect(JSON.parse(resumed.autosave()).undo).toHaveLength(120);
    expect(decode).not.toHaveBeenCalled();
    decode.mockRestore();
  });

  it('keeps the game when an undo step is damaged', async () => {
    const session = sessionOf(castle);
    await type(session, 'east', 'east');
    const save = JSON.parse(session.autosave());
    save.undo[1].back = { head: 99 };
    const resumed = sessionOf(castle);
    resumed.resume(JSON.stringify(save));
    expect(resumed.report.room).toBe('3');
    await type(resumed, 'undo');
    expect([resumed.report.room, resumed.canUndo]).toEqual(['2', false]);
  });
});

it('a patch turns any value into any other', () => {
  const json = fc.jsonValue({ maxDepth: 3 }).map((value) => JSON.parse(JSON.stringify(value)));
  const list = fc.array(fc.integer({ min: 0, max: 2 }));
  fc.assert(
    fc.property(fc.oneof(fc.tuple(json, json), fc.tuple(fc.record({ list }), fc.record({ list }))), ([from, to]) => {
      expect(applyPatch(from, JSON.parse(JSON.stringify(difference(from, to))))).toEqual(to);
    }),
    { seed: 1, numRuns: 500 },
  );
});
