import { countOf } from '../../core/text/english';
import { aside, prose, type Passage } from '../../core/text/passage';
import type { Scene } from '../model/scene';
import type { Noticed } from '../model/text';
import type { Rulebook } from '../rules/rulebook';
import { findsIn } from './finds';
import { Journal } from './journal';

/** What GOALS says, after the goal of the whole game. */
export function journalReport(rulebook: Rulebook, scene: Scene, noticed: Noticed): Passage[] {
  const { open, solved } = new Journal(rulebook, scene, noticed);
  const { wording } = scene.world;
  const toDo = open.map((puzzle, at) => `${at + 1}. ${puzzle.text(scene)}`);
  const done = solved.map((puzzle) => `✓ ${puzzle.text(scene)}`);
  return [
    prose(toDo.length > 0 ? [wording.of('goals-open'), ...toDo].join('\n') : wording.of('goals-none')),
    ...(done.length > 0 ? [aside([wording.of('goals-done'), ...done].join('\n'))] : []),
  ];
}

/** What FULL SCORE says, after the score. */
export function scoreReport(scene: Scene): Passage[] {
  const { world, state } = scene;
  const { scoring, wording } = world;
  const finds = findsIn(world);
  const order = new Map([...state.awards.keys()].map((id, at) => [id, at]));
  const had = finds
    .filter((find) => find.isHad(scene))
    .sort((a, b) => (order.get(a.id) ?? order.size) - (order.get(b.id) ?? order.size));
  const lines = had.map(({ id, points, reason }) =>
    wording.of('score-line', { amount: scoring.amount(state.awards.get(id) ?? points), reason }),
  );
  const passages = lines.length > 0 ? [prose(lines.join('\n'))] : [];
  if (state.status !== 'won' || finds.length === 0) return passages;
  const left = scoring.of(scene) < scoring.maximum ? finds.length - had.length : 0;
  return [...passages, aside(wording.of(left > 0 ? 'finds-left' : 'finds-none', { count: countOf(left, 'find') }))];
}
