import { describe, expect, it } from 'vitest';
import { plannerFor } from '../../../../src-main/engine/planners';
import { playAhead } from '../../../../src-main/engine/adventure/planner/hints/preview';
import { quest } from '../../../generators/quests';
import { randomStates } from '../../../generators/randomPlay';
import { statesAlong } from '../../../generators/stateSpace';
import { Guide } from '../../../../src-main/engine/session/guide';
import { InlineSolver } from '../../../../src-main/app/search/inlineSolver';
import { shippedWorld } from '../../../support/games';
import { after, sketch, VAULT } from './sketches';

function adviceAfter(game, lines, noticed = []) {
  const state = after(game, ...lines);
  const planner = plannerFor(game);
  return planner.advise(state, planner.judge(state).plan, new Set(noticed));
}

const HINTED = `${VAULT}
hints:
  - { for: key, clue: fire, nudge: Something glints., goal: Fetch the key from the study. }
  - { for: won, nudge: The chest is locked., goal: Open the chest. }`;

describe('a hint', () => {
  it("is the author's once the clue has been noticed", () => {
    expect(adviceAfter(sketch(HINTED), ['east'], ['fire'])).toMatchObject({
      nudge: 'Something glints.',
      goal: 'Fetch the key from the study.',
      command: 'pick up key',
      mark: { kind: 'things', ids: ['key'] },
    });
  });

  it('points to a clue that has been seen but not noticed', () => {
    expect(adviceAfter(sketch(HINTED), ['east']).nudge).toBe('Take a closer look at the fire.');
    expect(adviceAfter(sketch(HINTED), ['east', 'west']).nudge).toBe('Take a closer look at the fire, in the study.');
  });

  it('shows the way to a clue that has not been seen, without naming it', () => {
    expect(adviceAfter(sketch(HINTED), [])).toMatchObject({
      nudge: 'There is a clue that you have not come across yet. Try going east from here.',
      mark: { kind: 'exit', direction: 'east' },
    });
  });

  it("holds back the author's nudge while it names something unseen", () => {
    const game = sketch(HINTED);
    expect(adviceAfter(game, ['east', 'take key']).nudge).toBe('There is more to find. Try going down from the hall.');
    expect(adviceAfter(game, ['east', 'take key', 'west', 'down']).nudge).toBe('The chest is locked.');
  });

  it('says where a thing is now, and not where the author put it', () => {
    expect(adviceAfter(sketch(HINTED), ['east', 'take key', 'west', 'drop key', 'east'])).toMatchObject({
      nudge: 'You will need the key.',
      goal: 'Pick up the key in the hall.',
    });
  });

  it('is made from the plan where the author wrote none', () => {
    const game = sketch(VAULT);
    expect(adviceAfter(game, []).goal).toBe('Pick up the key in the study.');
    expect(adviceAfter(game, ['east', 'take key', 'west', 'down'])).toMatchObject({
      nudge: 'There is more to be done with the chest.',
      goal: 'Open the chest.',
    });
  });

  const GAS = `
rooms:
  - { id: hall, exits: { east: yard } }
  - { id: yard, exits: { west: hall, east: lane } }
  - { id: lane, exits: { west: yard, east: pit } }
  - { id: pit, exits: { west: lane } }
things:
  - { id: torch, in: bag }
  - { id: bell, in: hall, fixed: true }
rules:
  - { on: player enters pit, needs: { carrying: torch }, end: dead }
  - { on: player enters pit, end: won }`;

  it('names what must be put down first, and not the step that would be fatal without that', () => {
    expect(adviceAfter(sketch(GAS), []).goal).toBe('Put the torch down.');
  });

  it('goes to a known room in one command', () => {
    expect(adviceAfter(sketch(GAS), ['drop torch', 'east', 'east', 'west', 'west']).command).toBe(
      'go to lane then east',
    );
  });

  it.each(['castle', 'tower'])('followed to the letter wins the %s, wherever things were left', async (name) => {
    const game = shippedWorld(name);
    for (let state of randomStates(game, 4, 3)) {
      const guide = new Guide(game, new InlineSolver(), plannerFor(game));
      const seen = new Set();
      while (state.status === 'playing') {
        const print = plannerFor(game).fingerprint(state);
        expect(seen.has(print)).toBe(false);
        seen.add(print);
        let reply;
        do reply = await guide.hint(state, new Set());
        while (reply.outcome === 'done' && !reply.command);
        state = statesAlong(game, state, reply.command.split(' then ')).at(-1);
      }
      expect(state.status).toBe('won');
    }
  });
});

describe('a plan', () => {
  const TWO_ENDINGS = `
rooms:
  - { id: hall, exits: { east: lab } }
  - { id: lab, exits: { west: hall } }
things:
  - { id: bell, in: hall, fixed: true }
  - { id: burner, in: lab, fixed: true }
  - { id: phone, in: lab }
rules:
  - { on: ring bell, needs: { unset: rung }, do: [{ set: rung }] }
  - { on: light burner, do: [{ set: alarm }] }
  - { on: use phone, needs: { set: alarm }, end: won }
  - { on: show phone to bell, needs: { set: [alarm, rung] }, end: won }`;

  it.each([
    ['two endings', sketch(TWO_ENDINGS)],
    ['the castle', shippedWorld('castle')],
    ...[1, 2, 3].map((seed) => [`quest ${seed}`, quest(seed, 20, 7)]),
  ])('sets off no rule that the win does not need: %s', (_, game) => {
    const { state } = game.start();
    const { plan } = plannerFor(game).judge(state);
    const wins = (lines) => [...playAhead(game, state, lines)].at(-1).after.status === 'won';
    const puzzles = [...playAhead(game, state, plan)].flatMap((step, at) => (step.isPlain ? [] : at));
    expect(puzzles.length).toBeGreaterThan(1);
    expect(puzzles.filter((at) => wins(plan.toSpliced(at, 1)))).toEqual([]);
  });
});
