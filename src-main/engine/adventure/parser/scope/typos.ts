import { COMMON_WORDS } from '../../../core/commonCommands';
import { nearestWords } from '../../../core/text/spelling';
import { DIRECTIONS } from '../../language/directions';
import type { Name } from '../../language/name';
import type { Scope } from './scope';

/** The verbs that are offered by completion, and the only stock ones that a typo is mended into. */
// prettier-ignore
const EVERYDAY_VERBS: readonly string[] = [
  'move', 'go', 'look', 'examine', 'pick', 'take', 'get', 'drop', 'attack', 'kill', 'use', 'read', 'open', 'close',
  'unlock', 'inventory', 'back', 'wait', 'talk', 'ask', 'give', 'show', 'put', 'push', 'pull', 'turn', 'search',
  'listen', 'smell', 'touch', 'climb', 'enter', 'exits', 'throw', 'wear', 'drink', 'follow', 'where',
];

export const FIRST_WORDS: readonly string[] = [...EVERYDAY_VERBS, ...DIRECTIONS, ...COMMON_WORDS];

const SMALL_WORDS = [
  ...DIRECTIONS,
  ...'with under behind about around through into from all except everything the back'.split(' '),
];

/** The known words nearest to a slip, of those that the player has had a chance to learn. */
export function nearestKnown(word: string, isFirst: boolean, scope: Scope): string[] {
  if (word.length < 3) return [];
  const near = (candidates: readonly string[]): string[] =>
    nearestWords(word, candidates, word.length < 8 ? 1 : 2).filter((known) => known !== word && isLikely(word, known));
  const wordsNaming = (...named: readonly { readonly names: Name }[]): string[] =>
    ([] as string[]).concat(...named.map(({ names }) => names.words));
  if (!isFirst)
    return near(wordsNaming(...scope.inSight, ...scope.remembered, ...scope.rooms.visited).concat(SMALL_WORDS));
  const commands = near(FIRST_WORDS);
  return commands.length > 0 ? commands : near(wordsNaming(...scope.remembered));
}

/** Three letters are one change away from too much, so they count only with a letter left out or two swapped. */
function isLikely(slip: string, word: string): boolean {
  const letters = (text: string): string => [...text].sort().join('');
  return word.length > 2 && (slip.length > 3 || word.length > slip.length || letters(slip) === letters(word));
}
