import { DIRECTION_BY_WORD, type Direction } from '../../language/directions';
import { keywordsOf } from '../../language/retrieval';
import { SAME_THINGS } from '../../language/thesaurus';
import { rootOf, wordSet, wordsOf } from '../../language/words';
import { AllOf } from '../../model/condition';
import { isEverywhere } from '../../model/everywhere';
import type { Exit } from '../../model/exit';
import { wordsTellingOf } from '../../model/landmarks';
import { nounsIn } from '../scope/gist';
import type { Scope } from '../scope/scope';
import { bestBy } from '../scope/suitability';

/** What each sign that a sentence means an exit counts for. The last two only break ties. */
const WEIGHT = { direction: 3, told: 2, crossing: 1.5, slope: 1, unexplored: 0.4, opened: 0.2 } as const;

const INWARD = wordSet('into inside aboard board enter');
const TALL = wordSet(
  'mast rigging ratlines shrouds tree trunk tower scaffold scaffolding cliff rope pole chimney wall ivy drainpipe',
);
const CLIMBING = wordSet('climb clamber scramble scale shin');

/**
 * The exit here that a sentence about going has most in common with. A step is easily taken back, so little is enough.
 * @param latest what the game has just said, which may have told which way something went
 */
export function likeliestExit(words: readonly string[], scope: Scope, latest: string): Exit | undefined {
  const { scene } = scope;
  const { world, state } = scene;
  const stated = words.flatMap((word, at): Direction | [] =>
    INWARD.has(word) ? 'in' : (at > 0 && word.length > 1 && word !== 'in' && DIRECTION_BY_WORD.get(word)) || [],
  );
  // The boat is told of by her name.
  const aliases = nounsIn(words.slice(1), scope).flatMap((noun) => (isEverywhere(noun) ? [] : noun.names.words));
  const landmarks = keywordsOf(
    [...words, ...aliases].filter((word) => !DIRECTION_BY_WORD.has(word) && word !== 'room'),
  );
  const sentences = [latest, scene.room.description].flatMap((text) => text.split(/[.!?\n]/)).map(wordsOf);
  const shares = (text: readonly string[]): boolean => {
    const roots = text.map(rootOf);
    return landmarks.some((root) => [root, ...SAME_THINGS.of(root)].some((one) => roots.includes(one)));
  };
  const isTall = CLIMBING.has(words[0]) && !stated.includes('down') && words.some((word) => TALL.has(word));
  const scoreOf = (exit: Exit): number => {
    const { direction, texts, needs } = exit;
    const beyond = exit.leadsOutside ? [] : world.room(exit.to).names.words;
    const crossing = [texts.passing, texts.blocked].flatMap((text) => text.variants.flatMap(({ say }) => wordsOf(say)));
    const nearby = sentences.filter((one) =>
      one.some((word) => word.length > 2 && DIRECTION_BY_WORD.get(word) === direction),
    );
    const evidence =
      Number(stated.includes(direction)) * WEIGHT.direction +
      Number(shares([...wordsTellingOf(exit, scene), ...beyond])) * WEIGHT.told +
      Number(isTall && direction === 'up' && exit.kind !== 'stairs') * WEIGHT.crossing +
      Number(shares([...crossing, ...nearby.flat()])) * WEIGHT.crossing;
    const isSlope = CLIMBING.has(words[0]) && (direction === 'up' || direction === 'down');
    const isOpened = needs !== AllOf.EMPTY && exit.isOpen(scene);
    return (
      evidence &&
      evidence +
        Number(isSlope) * WEIGHT.slope +
        Number(!state.visited.has(exit.to)) * WEIGHT.unexplored +
        Number(isOpened) * WEIGHT.opened
    );
  };
  const [exit, ...rivals] = bestBy(
    scene.exits.filter(({ leadsOutside, direction }) => !leadsOutside || stated.includes(direction)),
    scoreOf,
  );
  return exit && rivals.length === 0 && scoreOf(exit) > 0 ? exit : undefined;
}
