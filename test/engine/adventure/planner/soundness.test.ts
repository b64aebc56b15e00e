import { beforeAll, describe, expect, it } from 'vitest';
import { FEATURES, smallWorlds } from '../../../generators/smallWorlds';
import { Scene } from '../../../../src-main/engine/adventure/model/scene';
import { PuzzleChart } from '../../../../src-main/engine/adventure/planner/audit/puzzleChart';
import { RelaxedPlanningGraph } from '../../../../src-main/engine/adventure/planner/relaxation/planningGraph';
import { RelaxedReachability } from '../../../../src-main/engine/adventure/planner/relaxation/reachability';
import { UnsolvabilityProver } from '../../../../src-main/engine/adventure/planner/relaxation/unsolvabilityProver';
import { budgetFor } from '../../../../src-main/engine/adventure/planner/search/budgetFor';
import { MoveGenerator } from '../../../../src-main/engine/adventure/planner/search/moveGenerator';
import { keyOf, ruleAwardsOf, Simulator } from '../../../../src-main/engine/adventure/planner/search/stateNode';
import { Budget } from '../../../../src-main/engine/core/budget';
import { Random } from '../../../../src-main/engine/core/random';
import { plannerFor } from '../../../../src-main/engine/planners';

// SOUNDNESS="1000 400" tries 400 worlds from seed 1000.
const [FIRST, COUNT] = (process.env.SOUNDNESS ?? '0 32').split(' ').map(Number);

describe('against a search that types its way to every state of small worlds', () => {
  const worlds = [];
  beforeAll(() => {
    for (const world of smallWorlds(FIRST)) if (worlds.push(world) === COUNT) break;
  }, 3_600_000);

  it('the worlds use every feature of the format', () => {
    expect(new Set(worlds.flatMap(({ features }) => features))).toEqual(new Set(FEATURES));
  });

  it('every verdict is right, and none is unknown', () => {
    const random = new Random(1);
    const kinds = new Set();
    for (const { seed, game, space } of worlds) {
      for (const state of space.sample(4, random)) {
        const verdict = plannerFor(game).judge(state);
        expect.soft(space.isWrong(state, verdict) ? 'wrong' : verdict.kind, `world ${seed}`).toMatch(/winnable|lost/);
        kinds.add(verdict.kind);
      }
    }
    expect(kinds).toEqual(new Set(['winnable', 'lost']));
  });

  it('a puzzle chart ends in the win, and each other step of it is needed by a later one', () => {
    const wins = worlds.map((world) => ({ ...world, ...plannerFor(world.game).judge(world.game.start().state) }));
    for (const { seed, game, plan } of wins.filter(({ kind }) => kind === 'winnable')) {
      const puzzles = new PuzzleChart(game, plan).puzzles();
      const needed = puzzles.flatMap(({ step, needs }) => needs.filter((need) => need < step));
      expect(new Set([...needed, plan.length - 1]), `world ${seed}`).toEqual(new Set(puzzles.map(({ step }) => step)));
    }
    expect.hasAssertions();
  });

  it('whatever a line makes true can be reached in the relaxation of the state before it', () => {
    for (const { seed, game, space } of worlds) {
      const graph = new RelaxedPlanningGraph(game.rulebook, game.start().state);
      // Every fact is made first, so that each pass covers them all.
      for (const state of space.successors.keys()) graph.truthsIn(new Scene(game.world, state));
      const missed = [...space.successors].flatMap(([state, successors]) => {
        const reach = RelaxedReachability.from(graph, new Scene(game.world, state), new Budget(Infinity));
        const truthsIn = (next) =>
          next.status === 'won' ? [graph.facts.won] : graph.truthsIn(new Scene(game.world, next));
        const inPlay = successors.filter(({ status }) => status === 'playing' || status === 'won');
        return inPlay.flatMap(truthsIn).filter((fact) => !reach.reaches(fact));
      });
      const names = missed.map(({ meaning: { kind, entity, variable, place, room } }) =>
        [kind, entity?.id, variable?.id, place, room].join(' '),
      );
      expect.soft([...new Set(names)], `world ${seed}`).toEqual([]);
    }
  });

  it("the planner's moves reach every state that typing does", () => {
    for (const { seed, game, space } of worlds) {
      const generator = new MoveGenerator(game.rulebook);
      const start = new Simulator(game.rulebook).nodeAt(game.start().state);
      const nodes = new Map([['', start]]);
      for (const node of nodes.values()) {
        for (const move of node.isWon ? [] : generator.all(node.scene)) {
          const next = node.after(move, new Budget(Infinity));
          if (next && !nodes.has(next.key + ruleAwardsOf(next.state)))
            nodes.set(next.key + ruleAwardsOf(next.state), next);
        }
      }
      const reached = new Set([...nodes.values()].map(({ state }) => keyOf(game.world, state)));
      const typed = [...space.successors.keys()].map((state) => keyOf(game.world, state));
      expect.soft(typed.filter((key) => !reached.has(key)).slice(0, 2), `world ${seed}`).toEqual([]);
    }
  });

  // A verdict asks for this proof only when it finds no win, which would hide a false one.
  it('the unsolvability prover calls no winnable state lost', () => {
    const random = new Random(2);
    for (const { seed, game, space } of worlds) {
      for (const state of space.sample(8, random).filter((one) => space.winnable.includes(one))) {
        const prover = new UnsolvabilityProver(
          new RelaxedPlanningGraph(game.rulebook, state),
          budgetFor(game.rulebook),
        );
        expect.soft(prover.provesLoss(new Scene(game.world, state)), `world ${seed}`).toBe(false);
      }
    }
  });

  it('an audit calls nothing unreachable that some state has in sight, and no winnable game unwinnable', () => {
    for (const { seed, game, space } of worlds) {
      const findings = plannerFor(game).audit({ effort: 0.2 });
      const text = findings.map(({ message }) => message).join('\n');
      const states = [...space.successors.keys()];
      const met = new Set(
        states.flatMap((state) => [`Room "${state.room}"`, ...[...state.lastSeen.keys()].map((id) => `"${id}"`)]),
      );
      expect
        .soft(
          [...met].filter((name) => text.includes(`${name} can never be reached`)),
          `world ${seed}`,
        )
        .toEqual([]);
      const hasError = findings.some(({ severity }) => severity === 'error');
      expect.soft(hasError, `world ${seed}`).toBe(space.winnable.length === 0);
    }
  });
});
