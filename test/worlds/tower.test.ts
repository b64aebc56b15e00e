import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { plainText } from '../../src-main/engine/core/text/passage';
import { bestCase } from '../support/bestCase';
import { clickFor } from '../support/clicks';
import { MemorySaves, sessionOf, type } from '../support/session';
import { shippedWorld } from '../support/games';
import { transcriptsOf } from '../support/transcripts';
import { flagsIn } from '../support/worlds';

const tower = shippedWorld('tower');
const { world } = tower;
const written = parse(tower.source.files['World.yaml'].text);
const [fettle] = world.roamers;
const items = world.things.filter((thing) => !thing.fixed);
const commandsOf = (name) => transcriptsOf('tower').find((transcript) => transcript.name === `${name}.txt`).commands;
const WIN = commandsOf('full-score');
const THROUGH_THE_GATE = ['drop sword', 'take parcel', 'show parcel to gargoyle', 'north'];

const isNeeded = (id) => !bestCase(written, [id]).has('won');

async function after(commands, options) {
  const session = sessionOf(tower, options);
  await type(session, ...commands);
  return session;
}

/** The state after each command. */
async function statesOf(commands) {
  const session = sessionOf(tower);
  const states = [];
  for (const command of commands) {
    await session.submit(command);
    states.push(session.state);
  }
  return states;
}

describe('the object', () => {
  test('the first screen says what to do, and doing it wins', async () => {
    expect(plainText(tower.start().passages)).toContain('let the morning out');
    expect(bestCase(written)).toContain('won');
    expect((await after(WIN)).standing.status).toBe('won');
  });

  test('the tower can be won with only what a mouse can send', async () => {
    const session = sessionOf(tower);
    for (const line of WIN) {
      const click = clickFor(session, line);
      expect(click, `a click for "${line}"`).toBeDefined();
      await session.submit(click.command);
    }
    expect(session.standing).toMatchObject({ status: 'won', score: world.scoring.maximum });
  });
});

describe('the size', () => {
  test('a winning game visits 16 rooms or more, on several floors', async () => {
    const { visited } = (await after(WIN)).state;
    expect(visited.size).toBe(world.rooms.length);
    expect(visited.size).toBeGreaterThanOrEqual(16);
    expect((await after(WIN)).view.floors.length).toBeGreaterThanOrEqual(3);
  });

  test('10 things or more can be carried, and 12 or more cannot', async () => {
    const states = [tower.start().state, ...(await statesOf(WIN))];
    expect(items.filter((item) => states.some((state) => item.isInBag(state))).length).toBeGreaterThanOrEqual(10);

    const staysPut = (thing) => {
      const { state } = tower.apply(
        { ...states[0], room: thing.start },
        { verb: world.verbs.verb('pick'), noun: thing },
      );
      return !thing.isInBag(state);
    };
    expect(world.things.filter((thing) => world.hasRoom(thing.start) && staysPut(thing)).length).toBeGreaterThanOrEqual(
      12,
    );
  });
});

describe('the puzzles', () => {
  const puzzles = world.variables
    .ofKind('flag')
    .map(({ id }) => id)
    .filter(isNeeded);

  test('8 or more that score have to be solved, and each has a hint', async () => {
    const states = await statesOf(WIN);
    const scoring = states.filter((state, at) => {
      const before = states[at - 1] ?? tower.start().state;
      return (
        state.awards.size > before.awards.size &&
        puzzles.some((flag) => flagsIn(tower, state).has(flag) && !flagsIn(tower, before).has(flag))
      );
    });
    expect(scoring.length).toBeGreaterThanOrEqual(8);

    const hinted = world.hints.map((hint) => hint.for);
    const setTogether = (flag) => {
      const at = states.findIndex((state) => flagsIn(tower, state).has(flag));
      return [...flagsIn(tower, states[at])].filter((other) => !flagsIn(tower, states[at - 1]).has(other));
    };
    expect(puzzles.filter((flag) => !setTogether(flag).some((other) => hinted.includes(other)))).toEqual([]);
  });

  test('the first is solved within three commands', async () => {
    const flags = flagsIn(tower, (await after(THROUGH_THE_GATE.slice(0, 3))).state);
    expect(puzzles.filter((flag) => flags.has(flag))).toHaveLength(1);
  });

  test.each([
    ['downstairs', ['crowed', 'well-full', 'funnel-down']],
    ['upstairs', ['maud-open', 'book-caught', 'sock-found']],
  ])('three are open at once %s: each can be solved before the others', (_, open) => {
    expect(puzzles).toEqual(expect.arrayContaining(open));
    for (const flag of open)
      expect(
        bestCase(
          written,
          open.filter((other) => other !== flag),
        ),
      ).toContain(flag);
  });
});

describe('the carry limit', () => {
  const needed = items.filter(({ id }) => isNeeded(id));

  test('the puzzles need more things than the bag holds', () => {
    expect([4, 5]).toContain(world.bagHolds);
    expect(needed.length).toBeGreaterThan(world.bagHolds);
  });

  test('with the bag full of things still needed, one more is refused', async () => {
    const session = await after([
      ...WIN.slice(0, WIN.indexOf('pull maud') + 1),
      'drop diamond. east. look under bed. take sock. west. west. take candle. search dictionary. take worm',
      'east. up. east. turn telescope',
    ]);
    const { bag } = session.report;
    expect(bag).toHaveLength(world.bagHolds);
    expect(needed.map(({ id }) => id)).toEqual(expect.arrayContaining([...bag, 'violet']));
    expect((await type(session, 'take violet')).outcome).toBe('refused');
    expect(session.report.bag).toEqual(bag);
  });

  test('no room can be too full for a thing', () => {
    expect(world.roomHolds).toBeGreaterThanOrEqual(items.length);
  });
});

describe('saving, and BACK', () => {
  test.each(['load', 'restore'])('%s brings back a saved game, which plays on to the same end', async (verb) => {
    const saves = new MemorySaves();
    const half = Math.floor(WIN.length / 2);
    await after([...WIN.slice(0, half), 'save', 'exit'], { saves });
    const restored = await after([verb, ...WIN.slice(half)], { saves });
    expect(tower.encode(restored.state)).toEqual(tower.encode((await after(WIN)).state));
  });

  test('BACK, BACK retraces two rooms after saving, quitting and restoring, a turn each', async () => {
    const saves = new MemorySaves();
    const { standing, report } = await after([...THROUGH_THE_GATE, 'east', 'east', 'save', 'exit'], { saves });
    const session = await after(['restore', 'back'], { saves });
    expect(session.report.room).toBe('garden');
    await type(session, 'back');
    expect(session.report).toEqual({ room: 'yard', bag: report.bag });
    expect(session.standing).toMatchObject({ turn: standing.turn + 2, score: standing.score });
  });

  test('BACK is refused at the foot of the chute, with the reason, and changes nothing', async () => {
    const drops = world.rooms.flatMap((room) => room.exits).filter((exit) => exit.isOneWay(world));
    const session = await after([...THROUGH_THE_GATE, 'down']);
    const { state } = session;
    expect(drops.map((exit) => exit.to)).toEqual([state.room]);
    expect(await type(session, 'back')).toMatchObject({ outcome: 'refused', text: expect.stringContaining('chute') });
    expect(session.state).toBe(state);
  });

  test('the chute strands nobody, even empty-handed', async () => {
    const session = await after([...THROUGH_THE_GATE, 'drop all. down. west. up. east. pull bolt. south. take all']);
    expect(session.report).toEqual({ room: 'yard', bag: ['parcel'] });
  });
});

describe('the score', () => {
  test('it rises with discoveries and puzzles to a maximum that can be reached', async () => {
    const scores = (await statesOf(WIN)).map((state) => tower.standing(state).score);
    expect(new Set(scores).size).toBeGreaterThan(20);
    expect(scores.at(-1)).toBe(world.scoring.maximum);
  });

  test.each([
    ['SCORE', 'playing', [...THROUGH_THE_GATE, 'score']],
    ['EXIT', 'playing', [...THROUGH_THE_GATE, 'exit']],
    ['MENU', 'playing', [...THROUGH_THE_GATE, 'menu']],
    ['winning', 'won', WIN],
    ['giving up', 'lost', [...THROUGH_THE_GATE, 'south', 'south']],
    ['death by dragon', 'dead', commandsOf('death-by-dragon')],
    ['death by wizard', 'dead', commandsOf('death-by-wizard')],
  ])('%s shows it, with the rank', async (_, status, commands) => {
    const session = sessionOf(tower);
    const { text } = await type(session, ...commands);
    expect(session.standing.status).toBe(status);
    expect(text).toMatch(new RegExp(`\\b${session.standing.score} points.*${world.scoring.maximum}.*rank`));
  });
});

describe('the roamer', () => {
  const IN_THE_KITCHEN = [...THROUGH_THE_GATE, 'down', 'west', 'up'];

  test('he walks his round through real exits, though nobody is watching', async () => {
    const rooms = (await statesOf(Array(fettle.route.length * 2).fill('wait'))).map((state) => fettle.placeIn(state));
    expect(rooms).toEqual(rooms.map((_, turn) => fettle.route[(turn + 1) % fettle.route.length]));
    const steps = rooms.slice(1).map((to, at) => [rooms[at], to]);
    expect(steps.filter(([from, to]) => from !== to && !world.room(from).exitTo(to))).toEqual([]);
  });

  test('he is heard, arrives, steals, and leaves what he took in the pantry', async () => {
    const session = await after(IN_THE_KITCHEN.slice(0, -1));
    expect((await type(session, 'up')).events).toContainEqual({ kind: 'heard', character: fettle.id });
    expect((await type(session, 'wait')).events).toContainEqual({
      kind: 'stolen',
      thing: 'parcel',
      character: fettle.id,
    });
    expect(session.report.bag).toEqual([]);
    await type(session, 'north. wait. wait. wait. take parcel');
    expect(session.report).toEqual({ room: fettle.lair, bag: ['parcel'] });
  });

  test('the game cannot be won without beating him', async () => {
    const states = await statesOf(WIN);
    const at = states.findIndex((state) => fettle.isBeaten(state));
    const [beaten] = [...flagsIn(tower, states[at])].filter((flag) => !flagsIn(tower, states[at - 1]).has(flag));
    expect(isNeeded(beaten)).toBe(true);
    expect(isNeeded(fettle.id)).toBe(true);
    expect(isNeeded('diamond')).toBe(false);
    expect(new Set(states.slice(at).map((state) => fettle.placeIn(state))).size).toBe(1);
  });
});
