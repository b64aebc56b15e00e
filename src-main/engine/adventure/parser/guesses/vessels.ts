// Sentences about what is in a vessel, in a world that has only the vessel.
import type { Frame } from '../../language/frames';
import { otherSensesOf, phrasalSensesOf } from '../../language/otherSenses';
import { wordSet } from '../../language/words';
import { isItem } from '../../model/thing';
import type { Mention } from '../scope/mentions';
import type { Scope } from '../scope/scope';
import { Yield } from './dryRun';
import { type Proposal, proposalsOf } from './proposal';

const POURING = wordSet('pour put drop throw shift');
const FETCHING = wordSet('get take fetch draw run scoop collect gather catch grab pump');
const EMPTYING = wordSet('away out off');
const SOURCES = wordSet('from off out in inside');
const TARGETS = wordSet('in into inside on onto over down to');

/** "Tip the last pint from the jug into the pail", "draw some water", "give the cook his rum". */
export function vesselProposals(
  { verb: word, particles }: Frame,
  object: Mention,
  rest: readonly Mention[],
  { scene, rulebook }: Scope,
): Proposal[] {
  if (object.reference !== 'contents') return [];
  const verb = scene.world.verbs.meaningOf(word)?.id ?? '';
  const named = rest.filter(({ reference }) => reference === 'names');
  const vesselsFor = (id: string): Mention => ({
    ...object,
    reference: 'suggests',
    nouns: [...scene.bag, ...scene.takeable].filter((thing) =>
      rulebook.forVerb(id).some(({ trigger }) => trigger.noun === thing),
    ),
  });
  if (verb === 'give')
    return named.length > 0 ? proposalsOf('give X to Y', [vesselsFor('give'), named[0]], Yield.answer) : [];
  if (FETCHING.has(word)) {
    const source = named.find(({ preposition }) => preposition === 'from');
    const vessel = named.find((one) => one !== source && one.nouns.some(isItem)) ?? vesselsFor('fill');
    return [
      ...(source ? proposalsOf('fill X from Y', [vessel, source], Yield.effect) : []),
      ...proposalsOf('fill X', [vessel], Yield.effect),
    ];
  }
  if (!POURING.has(verb) && ![...phrasalSensesOf(word, particles), ...otherSensesOf(word)].includes('pour')) return [];
  // The IN of "put the water in the pail" is not that of "throw away the water in the pail".
  const isEmptying = particles.some((particle) => EMPTYING.has(particle));
  const source = named.find(
    ({ preposition }, at) =>
      SOURCES.has(preposition) && (preposition === 'from' || isEmptying || at < named.length - 1),
  );
  const target = named.findLast((one) => one !== source && TARGETS.has(one.preposition));
  const vessel = source ?? vesselsFor('pour');
  return target
    ? proposalsOf('pour X into Y', [vessel, target], Yield.answer)
    : proposalsOf('empty X', [vessel], Yield.answer);
}
