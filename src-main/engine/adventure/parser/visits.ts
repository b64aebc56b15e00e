import { DIRECTION_BY_WORD } from '../language/directions';
import { stemOf, wordsOf } from '../language/words';
import { Doorway } from '../model/exit';
import type { ParseAttempt } from './parseAttempt';
import type { Scope } from './scope';

const LOOKING = ['look', 'examine', 'search', 'look-through'];
const SETTING_OFF = /^(?:go (?:and )?\w|(?:\w+ )?(?:let|lets|ill|time to) .*(?:see|find out) (?:what|where))/;
const EXPLORING = /\b(?:explore|investigate|check|(?:have|take)(?: \w+)? (?:look|peek)|let|lets|ill|next|first)\b/;

/** To go and look at the next room is to walk into it. LOOK EAST and EXAMINE DOOR stay where they are. */
export function goingToSee<Attempt extends ParseAttempt>(clause: string, attempt: Attempt, { scene }: Scope): Attempt {
  if (attempt.result.kind !== 'understood' || !LOOKING.includes(attempt.result.command.verb.id)) return attempt;
  const { noun, direction } = attempt.result.command;
  const exit = noun instanceof Doorway ? noun.exit : scene.exits.find((way) => !noun && way.direction === direction);
  if (!exit?.isPassable(scene) || exit.leadsOutside) return attempt;
  const words = wordsOf(clause);
  if (words.some((word) => word.length > 3 && (DIRECTION_BY_WORD.get(word) ?? exit.direction) !== exit.direction))
    return attempt;
  const namesRoom = words.some((word) => scene.world.room(exit.to).names.hasHead(stemOf(word)));
  const namesDoor = words.some((word) => exit.doorway.names.hasHead(stemOf(word)));
  const isVisit = SETTING_OFF.test(words.join(' ')) || (namesRoom && !namesDoor && EXPLORING.test(words.join(' ')));
  const command = { verb: scene.world.verbs.verb('enter'), noun: exit.doorway };
  return isVisit ? { ...attempt, result: { kind: 'understood', command } } : attempt;
}
