import type { Search } from '../../../core/planner';
import { AllOf } from '../../model/condition';
import { Scene } from '../../model/scene';
import type { AdventureState } from '../../model/state';
import { Text } from '../../model/text';
import { Consequence } from '../../rules/consequence';
import { EndGame, type Effect } from '../../rules/effect';
import { Rule } from '../../rules/rule';
import { Rulebook } from '../../rules/rulebook';
import { EveryTurnTrigger } from '../../rules/trigger';
import type { PlannedGame } from '../search/plannedGame';
import { Replay } from '../search/replay';
import { SolverPortfolio } from '../search/solverPortfolio';
import { playAhead } from './preview';
import type { Target } from './target';

const WIN = new EndGame({ id: 'won', result: 'won', text: '' });
const LOSS = new EndGame({ id: 'lost', result: 'lost', text: '' });
/** A target that takes longer than this share of a verdict's budget is given up. */
const EFFORT = 0.25;

/** The commands that meet a target, and the state that they leave. It does not ask whether that can still be won. */
export function reach(
  game: PlannedGame,
  from: AdventureState,
  target: Target,
  search?: Search,
): { lines: string[]; state: AdventureState } | undefined {
  const scene = new Scene(game.world, from);
  const condition = target.conditionFrom(scene);
  const replay = new Replay(game, from);
  if (!condition.holds(scene)) {
    const rulebook = compiled(game.rulebook, target, scene);
    const answer = new SolverPortfolio(rulebook, from, { ...search, effort: EFFORT }).answer();
    if (answer.kind !== 'found' || !answer.moves.every((move) => replay.type(move))) return undefined;
  }
  const { lines, state } = replay;
  const endings = [[], ...(target.lastLines?.(new Scene(game.world, state)) ?? []).map((line) => [line])];
  for (const ending of endings) {
    const steps = [...playAhead(game, from, [...lines, ...ending])];
    const end = steps.findIndex((step) => step.meets(target));
    if (end >= 0) return { lines: steps.slice(0, end + 1).map(({ line }) => line), state: steps[end].after };
  }
  return undefined;
}

/** Goal compilation: the same rules, but that meeting the target is the one way to win. So the one planner serves. */
function compiled({ world, rules, topics }: Rulebook, target: Target, scene: Scene): Rulebook {
  const demoted = (effect: Effect): Effect => (effect.kind === 'endGame' ? LOSS : effect);
  const recast = (consequence: Consequence): Consequence => {
    const { effects, text, ending } = consequence;
    return new Consequence(!ending && target.isMetBy?.(consequence) ? [...effects, WIN] : effects.map(demoted), text);
  };
  const recastRules = new Map(rules.map((rule) => [rule, rule.withConsequences(recast)]));
  const needs = new AllOf([target.conditionFrom(scene)]);
  const onMeeting = new Rule([new EveryTurnTrigger()], needs, new Consequence([WIN], Text.NONE), undefined, 1);
  return new Rulebook(
    world,
    [...recastRules.values(), onMeeting],
    new Map(
      [...topics].map(([character, all]) => [
        character,
        all.map((topic) => topic.withRule(topic.rule && recastRules.get(topic.rule))),
      ]),
    ),
  );
}
