import { wordsOf } from '../../language/words';
import { Entity, type Noun } from '../../model/noun';
import { isItem } from '../../model/thing';
import type { Scope } from './scope';
import { FIRST_WORDS } from './typos';

const LONGEST_NAME = 4;

/** Whole lines that this one could grow into, made only of what the player knows. */
export function completions(line: string, scope: Scope): string[] {
  const clauseStart = Math.max(0, ...[...line.matchAll(/[.;]\s*|\bthen\s+/gi)].map((end) => end.index + end[0].length));
  const clause = line.slice(clauseStart);
  const starts = [...clause.matchAll(/(?<=^|\s)(?=\S|$)/g)].map((start) => clauseStart + start.index);
  const [first, ...later] = starts;
  const grow = (start: number, candidates: readonly string[]): string[] => {
    const typed = line.slice(start).toLowerCase();
    return candidates
      .filter((word) => word.startsWith(typed) && word !== typed)
      .map((word) => line + word.slice(typed.length));
  };
  if (later.length === 0) return [...new Set(grow(first, FIRST_WORDS))];

  const candidates = candidatesAfter(wordsOf(clause), scope);
  // The earliest start that fits, so that "golden e" grows into "golden egg" and not into "golden exit".
  for (const start of later.slice(-LONGEST_NAME)) {
    const grown = grow(start, candidates);
    if (grown.length > 0) return [...new Set(grown)];
  }
  return [];
}

function candidatesAfter([verb, next]: readonly string[], scope: Scope): string[] {
  const { scene } = scope;
  const namesOf = (nouns: readonly Noun[]): string[] => [
    ...nouns.map((noun) => noun.phrase),
    ...nouns.filter((noun) => noun instanceof Entity).map((noun) => wordsOf(noun.the).join(' ')),
    ...nouns.map((noun) => noun.phrase.slice(noun.phrase.lastIndexOf(' ') + 1)),
  ];
  const places = (): string[] => [
    ...scope.rooms.visited.filter(({ id }) => !scene.state.unlit.has(id)).map((room) => room.names.phrase),
    ...namesOf(scope.remembered),
  ];
  if (verb === 'where') return places();
  if (['go', 'move', 'walk'].includes(verb)) {
    return next === 'to' ? places() : [...scene.passableExits.map((exit) => exit.direction), 'back', 'to'];
  }
  if (['pick', 'take', 'get'].includes(verb)) return [...namesOf(scene.takeable), 'all'];
  if (verb === 'drop') return [...namesOf(scene.bag), 'all'];
  return namesOf(scope.inSight.toSorted((a, b) => Number(isItem(b)) - Number(isItem(a))));
}
