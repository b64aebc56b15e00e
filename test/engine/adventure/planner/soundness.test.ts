import { beforeAll, describe, expect, it } from 'vitest';
import { plannerFor } from '../../../../src-main/engine/planners';
import { smallWorlds } from '../../../generators/smallWorlds';
import { budgetFor } from '../../../../src-main/engine/adventure/planner/budgetFor';
import { Chart } from '../../../../src-main/engine/adventure/planner/chart';
import { ExhaustiveSearch } from '../../../../src-main/engine/adventure/planner/exhaustiveSearch';
import { Forecast } from '../../../../src-main/engine/adventure/planner/forecast';
import { Position } from '../../../../src-main/engine/adventure/planner/position';
import { Repertoire } from '../../../../src-main/engine/adventure/planner/repertoire';
import { Random } from '../../../../src-main/engine/core/random';

describe('against a search of every state of small worlds', () => {
  let worlds;
  beforeAll(() => void (worlds = [...smallWorlds(50)]), 240_000);

  it('every verdict is right, and none is unknown', () => {
    const random = new Random(1);
    const kinds = new Set();
    for (const { seed, game, space } of worlds) {
      for (const state of space.sample(3, random)) {
        const verdict = plannerFor(game).judge(state);
        expect(space.isWrong(state, verdict), `world ${seed}`).toBe(false);
        kinds.add(verdict.kind);
      }
    }
    expect(kinds).toEqual(new Set(['winnable', 'lost']));
  });

  // A verdict asks for these proofs only when it finds no win, which would hide a false one.
  it('neither of the later proofs calls a winnable state lost', () => {
    const random = new Random(2);
    for (const { seed, game, space } of worlds) {
      for (const state of space.sample(4, random).filter((one) => space.winnable.includes(one))) {
        const { world } = game;
        const chart = new Chart(game.rulebook, state);
        expect(new Forecast(chart, budgetFor(world)).provesLoss(chart.truthsIn(state)), `world ${seed}`).toBe(false);
        const search = new ExhaustiveSearch(chart, new Repertoire(game.rulebook), budgetFor(world));
        expect(search.run(Position.at(game.rulebook, state)), `world ${seed}`).toBeInstanceOf(Position);
      }
    }
  });

  it('an audit calls no room unreachable that some state is in, and no winnable game unwinnable', () => {
    for (const { seed, game, space } of worlds) {
      const findings = plannerFor(game).audit();
      const text = findings.map(({ message }) => message).join('\n');
      for (const room of new Set([...space.winnable, ...space.lost].map((state) => state.room))) {
        expect(text, `world ${seed}`).not.toContain(`Room "${room}" can never`);
      }
      const hasError = findings.some(({ severity }) => severity === 'error');
      expect(hasError, `world ${seed}`).toBe(space.winnable.length === 0);
    }
  });
});
