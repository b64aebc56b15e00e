import { describe, expect, it } from 'vitest';
import { plannerFor } from '../../../../src-main/engine/planners';
import { EXTREMES } from '../../../generators/extremes';
import { house } from '../../../generators/houses';
import { quest } from '../../../generators/quests';
import { randomStates } from '../../../generators/randomPlay';
import { wins } from '../../../generators/stateSpace';
import { shippedWorld } from '../../../support/games';
import { after, sketch, VAULT, verdictAfter } from './sketches';

/** Enough clutter that trying every move is out of the question. */
const clutter = (room) => [...'abcdefgh'].map((letter) => `\n  - { id: junk${letter}, in: ${room} }`).join('');

describe('a winnable game', () => {
  it('is won in the castle by the shortest route', () => {
    expect(verdictAfter(shippedWorld('castle')).plan).toHaveLength(19);
  });

  it.each(['castle', 'tower'])('is found in the %s after any random play', (name) => {
    const game = shippedWorld(name);
    for (const state of randomStates(game, 12, 7)) {
      expect(wins(game, state, plannerFor(game).judge(state).plan)).toBe(true);
    }
  });

  it('is found in a large world with a thief, a small bag and one-way exits', () => {
    const game = quest(1, 300, 12);
    expect(wins(game, after(game), verdictAfter(game).plan)).toBe(true);
  });

  it('has its luggage fetched before a one-way exit', () => {
    expect(verdictAfter(sketch(VAULT)).plan).toEqual(['east', 'pick up key', 'west', 'down', 'open chest']);
  });

  it('may rest on a thief bringing something within reach', () => {
    const game = sketch(`
rooms:
  - { id: den, exits: { east: { to: safe, needs: { carrying: gem } } } }
  - { id: safe, exits: { west: den } }
things:
  - { id: gem, in: safe }
characters:
  - { id: magpie, in: den, kind: roamer, route: [den, safe], lair: den, steals: [gem] }
rules:
  - { on: rub gem, needs: { carrying: gem }, end: won }`);
    expect(verdictAfter(game).plan).toContain('wait');
  });

  it('is played round a room that kills the unprepared, and a rule that comes first', () => {
    const game = sketch(`
rooms:
  - { id: hall, exits: { east: pit, west: shed } }
  - { id: shed, exits: { east: hall } }
  - { id: pit, exits: { west: hall } }
things:
  - { id: rope, in: shed }
  - { id: fuse, in: shed, fixed: true }
  - { id: button, in: pit, fixed: true }
rules:
  - { on: player enters pit, needs: { without: rope }, end: dead }
  - { on: pull fuse, do: [{ set: safe }] }
  - { on: push button, needs: { unset: safe }, end: dead }
  - { on: push button, end: won }`);
    expect(verdictAfter(game).plan.toSorted()).toEqual([
      'east',
      'east',
      'pick up rope',
      'pull fuse',
      'push button',
      'west',
    ]);
  });

  it('may need a particular rule that an otherwise lets past a wildcard', () => {
    const game = sketch(`
rooms:
  - { id: hall, exits: {} }
things:
  - { id: bell, in: hall, fixed: true }
rules:
  - { on: push bell, needs: { set: rung }, say: Again., otherwise: { say: No. } }
  - { on: push anything, say: Nothing. }
  - { on: push bell, do: [{ set: rung }], end: won }`);
    expect(verdictAfter(game).plan).toEqual(['push bell']);
  });

  it('is typed in other words where the world has taken PICK for itself', () => {
    const game = sketch(`${VAULT}\nverbs:\n  - { id: lockpick, words: [pick], shapes: [up X] }`);
    expect(verdictAfter(game).plan).toContain('take key');
  });
});

describe('a winnable game of format 2', () => {
  it.each([0, 1, 2, 3])('is found in a house of locks, boxes and a recipe (seed %i)', (seed) => {
    const game = house(seed, 30);
    expect(wins(game, after(game), verdictAfter(game).plan)).toBe(true);
  });

  it('is not called lost when a flag that bars the way can be cleared', () => {
    const game = sketch(`
rooms:
  - { id: hall, exits: {} }
rules:
  - { on: jump, do: [{ set: dizzy }] }
  - { on: sit, do: [{ unset: dizzy }] }
  - { on: sing, needs: { unset: dizzy }, end: won }`);
    expect(verdictAfter(game, 'jump').plan).toEqual(['sit', 'sing']);
  });

  it('fetches a light for a dark room, and waits for a fuse', () => {
    const game = sketch(`
rooms:
  - { id: hall, exits: { down: cellar } }
  - { id: cellar, exits: {}, dark: true }
things:${clutter('nowhere')}
  - { id: lamp, in: hall, light: true, switch: off }
  - { id: valve, in: cellar, fixed: true }
rules:
  - { on: turn valve, do: [{ start: flood, turns: 2 }] }
  - { on: flood runs out, end: won }`);
    expect(verdictAfter(game).plan.toSorted()).toEqual([
      'down',
      'pick up lamp',
      'turn on lamp',
      'turn valve',
      'wait',
      'wait',
    ]);
  });

  it('names in a command such as FIND only what has been seen', () => {
    const game = sketch(`
rooms:
  - { id: hall, exits: { south: attic } }
  - { id: attic, exits: {} }
things:
  - { id: key, in: attic }
rules:
  - { on: find key, end: won }`);
    expect(verdictAfter(game).plan).toEqual(['south', 'find key']);
  });

  it('is typed as the trigger has it where a rule takes words and a noun', () => {
    const game = sketch(`
rooms:
  - { id: hall, exits: {} }
things:
  - { id: coin, in: hall }
  - { id: lamp, in: hall }
rules:
  - { on: say plover to coin, needs: { carrying: lamp }, end: won }`);
    expect(verdictAfter(game).plan).toEqual(['pick up lamp', 'say plover to coin']);
  });

  it('holds no move that the win does not need', () => {
    const game = sketch(`
rooms:
  - { id: hall, exits: {} }
variables: { small: { to: 3 }, big: { to: 5 } }
rules:
  - { on: jump, do: [{ let: small, be: 3 }] }
  - { on: laugh, do: [{ let: big, be: 5 }] }
  - { on: dance, do: [{ transfer: small, to: big }] }
  - { on: nod, do: [{ transfer: big, to: small }] }
  - { on: sit, do: [{ let: small, be: 0 }] }
  - { on: cry, do: [{ let: big, be: 0 }] }
  - { on: sing, needs: { is: { big: 4 } }, end: won }`);
    const { plan } = verdictAfter(game);
    expect(plan.filter((_, at) => wins(game, after(game), plan.toSpliced(at, 1)))).toEqual([]);
    expect(plan.length).toBeLessThanOrEqual(9);
  });

  it('is found at the end of 1,000 chained rules', () => {
    expect(verdictAfter(EXTREMES['1,000 chained rules']()).plan).toHaveLength(1001);
  });
});

describe('a lost game of format 2', () => {
  const cluttered = (body) =>
    sketch(
      `\nroomHolds: 20\nrooms:\n  - { id: hall, exits: { east: yard } }\n  - { id: yard, exits: { west: hall } }\nthings:${clutter('hall')}${body}`,
    );

  it.each([
    [5, 'lost'],
    [6, 'winnable'],
  ])('turns on whether %i coins buy two things at three each', (start, kind) => {
    const game = cluttered(`
variables: { gold: { to: 9, start: ${start} } }
rules:
  - { on: jump, needs: { atLeast: { gold: 3 } }, do: [{ add: -3, to: gold }, { set: bread }] }
  - { on: dance, needs: { atLeast: { gold: 3 } }, do: [{ add: -3, to: gold }, { set: wine }] }
  - { on: sing, needs: { set: [bread, wine] }, end: won }`);
    expect(verdictAfter(game).kind).toBe(kind);
  });

  it.each([
    [6, 'lost'],
    [5, 'winnable'],
  ])('turns on whether jugs of 3 and %i can measure 4', (size, kind) => {
    const game = cluttered(`
variables: { small: { to: 3 }, big: { to: ${size} } }
rules:
  - { on: jump, do: [{ let: small, be: 3 }] }
  - { on: dance, do: [{ transfer: small, to: big }] }
  - { on: cry, do: [{ let: big, be: 0 }] }
  - { on: sing, needs: { is: { big: 4 } }, end: won }`);
    expect(verdictAfter(game).kind).toBe(kind);
  });

  it('is proved when the key is locked in its own chest', () => {
    const game = cluttered(`
  - { id: key, in: bag }
  - { id: chest, in: hall, fixed: true, container: true, open: true, key: key }
rules:
  - { on: jump, do: [{ lock: chest }] }
  - { on: wave key, end: won }`);
    expect(verdictAfter(game, 'jump').kind).toBe('winnable');
    expect(verdictAfter(game, 'put key in chest', 'jump')).toEqual({
      kind: 'lost',
      reason: 'You cannot get the key from the chest.',
    });
  });

  it('is proved when what was needed has been eaten', () => {
    const game = cluttered(`\n  - { id: bun, in: bag, edible: true }\nrules:\n  - { on: wave bun, end: won }`);
    expect(verdictAfter(game, 'eat bun').reason).toBe('The bun is gone for good, and you needed it.');
  });
});

describe('a lost game', () => {
  it('names what was destroyed', () => {
    expect(verdictAfter(sketch(VAULT), 'east', 'take key', 'put key in fire')).toEqual({
      kind: 'lost',
      reason: 'The key is gone for good, and you needed it.',
    });
  });

  it('names what was left behind, and where', () => {
    expect(verdictAfter(sketch(VAULT), 'east', 'west', 'down').reason).toBe(
      'You need the key, and there is no way back to the study to fetch it.',
    );
  });

  it('names nothing that the player has not seen', () => {
    const { kind, reason } = verdictAfter(sketch(VAULT), 'down');
    expect(kind).toBe('lost');
    expect(reason).not.toMatch(/key|study/);
  });

  it('is proved where one coin would have to pay twice', () => {
    const game = sketch(`
roomHolds: 20
rooms:
  - { id: hall, exits: { east: yard } }
  - { id: yard, exits: { west: hall } }
things:${clutter('hall')}
  - { id: coin, in: hall }
  - { id: slot, in: hall, fixed: true }
  - { id: well, in: yard, fixed: true }
rules:
  - { on: put coin in slot, do: [{ set: paid }, { move: coin, to: nowhere }] }
  - { on: put coin in well, do: [{ set: wished }, { move: coin, to: nowhere }] }
  - { on: jump, needs: { set: [paid, wished] }, end: won }`);
    expect(verdictAfter(game).kind).toBe('lost');
  });

  it.each([
    [2, 'lost'],
    [3, 'winnable'],
  ])('turns on whether a bag of %i can take three things down a drop', (holds, kind) => {
    const metals = ['tin', 'lead', 'iron'];
    const game = sketch(`
bagHolds: ${holds}
roomHolds: 20
rooms:
  - { id: hall, exits: { down: forge } }
  - { id: forge, exits: {} }
things:${clutter('hall')}${metals.map((id) => `\n  - { id: ${id}, in: hall }`).join('')}
  - { id: pot, in: forge, fixed: true }
rules:${metals.map((id) => `\n  - { on: put ${id} in pot, do: [{ set: ${id}-in }] }`).join('')}
  - { on: push pot, needs: { set: [tin-in, lead-in, iron-in] }, end: won }`);
    expect(verdictAfter(game).kind).toBe(kind);
  });

  it('is proved by trying every move where only a full room stands in the way', () => {
    const game = sketch(`
roomHolds: 1
rooms:
  - { id: hall, exits: {} }
things:
  - { id: cup, in: bag }
  - { id: jug, in: bag }
rules:
  - { on: jump, needs: { without: [cup, jug] }, end: won }`);
    expect(verdictAfter(game)).toEqual({ kind: 'lost', reason: expect.stringContaining('tried every way') });
  });
});

describe('a search', () => {
  it('that runs out says that it cannot tell', () => {
    const game = shippedWorld('tower');
    expect(plannerFor(game).judge(after(game), { effort: 0.001 })).toEqual({ kind: 'unknown' });
  });

  it('reports progress that only rises, and never passes 1', () => {
    const game = shippedWorld('tower');
    const reports = [];
    plannerFor(game).judge(after(game), { effort: 0.01, onProgress: (spent) => reports.push(spent) });
    expect(reports.length).toBeGreaterThan(3);
    expect(reports).toEqual(reports.toSorted((a, b) => a - b));
    expect(reports.at(-1)).toBeLessThanOrEqual(1);
  });

  it('tells states apart by what rules can see, and not by the turn or the trail', () => {
    const game = sketch(VAULT);
    const print = (...lines) => plannerFor(game).fingerprint(after(game, ...lines));
    expect(print('east', 'west')).toBe(print());
    expect(print('east', 'take key', 'west')).not.toBe(print());
  });
});
