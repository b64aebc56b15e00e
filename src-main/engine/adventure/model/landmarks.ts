// What a room's own text says lies each way: "The office is west, and rails run north into the hill."

import { DIRECTION_BY_WORD, type Direction } from '../language/directions';
import { stemOf, wordsOf } from '../language/words';
import { notesOf } from './description';
import type { Exit } from './exit';
import type { Scene } from './scene';

const CLAUSE_END =
  /[.;:!?]|,(?! (?:to|on|in|at|off|away|over) )| and (?=(?:an?|the|to the|some|(?:north|south|east|west|up|down) to) )| (?:but|while) /;
const VERTICAL = new Map<string, Direction>([
  ['above', 'up'],
  ['overhead', 'up'],
  ['aloft', 'up'],
  ['below', 'down'],
  ['descend', 'down'],
  ['descends', 'down'],
]);

/** The words that the player has read of an exit: its own sentence and label, and the clauses that say where it goes. */
export function wordsTellingOf(exit: Exit, scene: Scene): string[] {
  if (scene.isDark) return [];
  const isItsWay = (word: string): boolean =>
    word.length > 1 &&
    word !== 'in' &&
    (DIRECTION_BY_WORD.get(word.replace(/ern$/, '')) ?? VERTICAL.get(word)) === exit.direction;
  const leadsThere = (words: readonly string[]): boolean =>
    !exit.leadsOutside &&
    words.some(
      (word, at) =>
        ['to', 'towards', 'into'].includes(words[at - 1]) && scene.world.room(exit.to).names.hasHead(stemOf(word)),
    );
  const ofScenery = [...scene.details, ...scene.fixtures].map(({ name, text }) =>
    (text.in(scene) ?? '').replace(/^(?:It|They)\b/, name),
  );
  const clauses = [scene.fill(scene.room.description), ...notesOf(scene), ...ofScenery]
    .flatMap((text) => text.split(CLAUSE_END))
    .map(wordsOf);
  return [
    ...wordsOf(`${exit.sentence(scene)} ${exit.texts.closed.in(scene) ?? ''} ${exit.label ?? ''}`),
    ...clauses.filter((words) => words.some(isItsWay) || leadsThere(words)).flat(),
  ];
}
