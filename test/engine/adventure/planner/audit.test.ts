import { describe, expect, it } from 'vitest';
import { plannerFor } from '../../../../src-main/engine/planners';
import { shippedWorld } from '../../../support/games';
import { after, lineOf, sketch, VAULT, verdictAfter } from './sketches';

const SOUND = `
rooms:
  - { id: hall, exits: { east: yard } }
  - { id: yard, exits: { west: hall } }
things:
  - { id: bell, in: yard, fixed: true }
rules:
  - { on: rub bell, do: [{ set: shiny }] }
  - { on: ring bell, needs: { set: shiny }, end: won }`;

function findingOn(game, text) {
  return plannerFor(game)
    .audit()
    .find(({ line }) => line === lineOf(game, text));
}

describe('an audit', () => {
  it('finds nothing in a sound world', () => {
    expect(plannerFor(sketch(SOUND)).audit()).toEqual([]);
  });

  const lockedOut = (door, more = '') => `
rooms:
  - { id: hall, exits: { east: { to: yard, ${door} } } }
  - { id: yard, exits: { east: shed } }
  - { id: shed, exits: { west: yard } }
things:
  - { id: bell, in: shed, fixed: true }
  ${more}
rules:
  - { on: ring bell, do: [{ set: rung }], end: won }`;

  it.each([
    ['door: gate', '- { id: gate, door: true, locked: true }', '"gate" is locked, and has no key and no rule'],
    [
      'door: gate',
      '- { id: gate, door: true, locked: true, key: key }\n  - { id: key, in: shed }',
      'can never get its key, "key", which starts in "shed"',
    ],
    ['needs: { set: rung }', '', 'it is never true that "rung" is set'],
  ])('names the cause when an exit with %s shuts off the win, and marks the rest as secondary', (door, more, cause) => {
    const findings = plannerFor(sketch(lockedOut(door, more))).audit();
    expect(findings.length).toBeGreaterThan(4);
    expect(findings.filter(({ isSecondary }) => !isSecondary)).toMatchObject([
      { severity: 'error' },
      { message: expect.stringContaining(cause) },
    ]);
  });

  it('marks neither of two rooms as secondary when they lead only to each other', () => {
    const world = SOUND.replace(
      'things:',
      '  - { id: a, exits: { up: b } }\n  - { id: b, exits: { down: a } }\nthings:',
    );
    expect(plannerFor(sketch(world)).audit()).toMatchObject([{ isSecondary: false }, { isSecondary: false }]);
  });

  it.each(['castle', 'tower'])('finds nothing in the %s', (name) => {
    expect(plannerFor(shippedWorld(name)).audit()).toEqual([]);
  });

  it('finds a room that cannot be reached, and what is in it', () => {
    const game = sketch(
      SOUND.replace('things:', '  - { id: attic, exits: { down: hall } }\nthings:\n  - { id: hat, in: attic }'),
    );
    expect(findingOn(game, 'id: attic')).toMatchObject({
      severity: 'warning',
      file: 'World.yaml',
      message: 'Room "attic" can never be reached: no exit leads to it.',
    });
    expect(findingOn(game, 'id: hat').message).toBe(
      '"hat" can never be reached: it starts in "attic", which is out of reach.',
    );
  });

  it.each([
    ['{ on: rub bell, needs: { set: shiny }, say: Odd. }', /never fire: the rule on line 10 comes first/],
    ['{ on: kick bell, needs: { set: shiny, unset: shiny }, say: Odd. }', /never fire: its needs cannot all hold/],
    ['{ on: kick bell, needs: { set: bent }, do: [{ set: bent }], say: Odd. }', /never true that "bent" is set/],
    ['{ on: kick bell, needs: { in: hall }, say: Odd. }', /never fire: its needs never hold at a time/],
    ['{ on: player enters outside, say: Odd. }', /never fire: no exit leads outside/],
    ['{ on: kick bell, say: Odd., otherwise: { say: No. } }', /"otherwise" of this rule can never happen/],
  ])('says why %s is idle', (rule, message) => {
    expect(findingOn(sketch(`${SOUND}\n  - ${rule}`), 'Odd.').message).toMatch(message);
  });

  it.each([
    [
      '  - { id: gem, in: safe }\n  - { id: safe, in: hall, container: true, locked: true }',
      /"safe", which can never be opened/,
    ],
    ['  - { id: gem, in: cave }', /"cave", which can never be lit/],
  ])('says what keeps a thing from being reached', (things, message) => {
    const cave = SOUND.replace(
      '{ west: hall } }',
      '{ west: hall, down: cave } }\n  - { id: cave, exits: { up: yard }, dark: true }',
    );
    expect(findingOn(sketch(cave.replace('things:', `things:\n${things}`)), 'id: gem').message).toMatch(message);
  });

  it('finds the dead end in eating what is needed', () => {
    const game = sketch(VAULT.replace('key, in: study', 'key, in: study, edible: true'));
    expect(findingOn(game, 'id: key').message).toMatch(/Dead end.*eat key$/);
  });

  it('makes an error of a game that cannot be won', () => {
    const locked = sketch(SOUND.replace('on: rub bell,', 'on: rub bell, needs: { set: shiny },'));
    expect(findingOn(locked, 'end: won')).toMatchObject({
      severity: 'error',
      message: expect.stringContaining('cannot be won'),
    });
    const endless = sketch(SOUND.replace('end: won', 'say: Dong.'));
    expect(plannerFor(endless).audit()).toMatchObject([
      { severity: 'error', message: expect.stringContaining('no rule has') },
    ]);
  });

  it.each(['put key in fire', 'down: vault'])('finds the dead end at "%s", with commands that lead into it', (text) => {
    const game = sketch(VAULT);
    const commands = findingOn(game, text).message.split('type: ')[1].split('. ');
    expect(after(game, ...commands).status).toBe('playing');
    expect(verdictAfter(game, ...commands).kind).toBe('lost');
    expect(verdictAfter(game, ...commands.slice(0, -1)).kind).toBe('winnable');
  });

  it('blames the one thing that was left behind, of all that could be', () => {
    const game = sketch(`
rooms:
  - { id: hut, exits: { north: { to: ridge, needs: { wearing: boots } } } }
  - { id: ridge, exits: { south: hut } }
things:
  - { id: boots, in: hut, wearable: true }
  - { id: map, in: bag }
  - { id: apple, in: bag }
  - { id: flag, in: nowhere }
  - { id: pole, in: hut, fixed: true }
  - { id: cairn, in: ridge, fixed: true }
rules:
  - { on: dig cairn, needs: { unset: dug }, do: [{ set: dug }, { move: flag, to: hut }] }
  - { on: tie flag to pole, do: [{ set: flown }] }
  - { on: touch cairn, needs: { set: flown }, end: won }`);
    const messages = plannerFor(game)
      .audit()
      .map(({ message }) => message);
    expect(messages).toEqual([expect.stringMatching(/You need the boots, .* drop boots\. south$/)]);
    expect(messages[0]).not.toMatch(/drop (?:map|apple)/);
  });

  it('finds a dead end that only a player who puts something down can walk into', () => {
    const game = sketch(VAULT.replace('key, in: study', 'key, in: bag'));
    expect(findingOn(game, 'down: vault').message).toMatch(/type: drop key\. down$/);
  });

  it('blames the rule that a step sets off, and not the exit', () => {
    const game = sketch(`${VAULT.replace('key, in: study', 'key, in: hall')}
  - { on: player enters study, needs: { carrying: key }, do: [{ move: key, to: nowhere }] }`);
    expect(findingOn(game, 'player enters study').message).toMatch(
      /The key is gone for good.*type: pick up key\. east$/,
    );
  });
});
