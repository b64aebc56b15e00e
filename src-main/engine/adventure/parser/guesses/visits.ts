import { DIRECTION_BY_WORD } from '../../language/directions';
import { stemOf, wordsOf } from '../../language/words';
import { Doorway } from '../../model/exit';
import { Detail } from '../../model/noun';
import { isItem } from '../../model/thing';
import { commandOf, type ParseAttempt } from '../grammar/parseAttempt';
import type { Scope } from '../scope/scope';
import { JourneyReader } from './journeyReader';
import { roomAcrossThreshold } from './thresholds';

const LOOKING = ['look', 'examine', 'search', 'look-through'];
const SETTING_OFF =
  /\bgo (?:and )?(?:have|take|see|look|check|explore)|^go (?:and )?\w|(?:see|find out) (?:what|where)|check out .* door|look inside (?!.*door)/;
const GOING_TO_SEE =
  /^.*?(?:\bgo (?:and )?(?:have a look|take a look|see|look|check|explore)|\b(?:see|find out) (?:what(?:['’]s| is| lies)|where)(?= .*\b(?:leads|goes|(?:up|down)stairs|north|south|east|west|through|down))\b)/i;
const EXPLORING =
  /\b(?:explore|investigate|check|look in|look for|(?:have|take)(?: \w+)? (?:look|peek)|let|lets|ill|next|first)\b/;

/** To go and look at the next room is to walk into it. LOOK EAST and EXAMINE DOOR stay where they are. */
export function goingToSee<Attempt extends ParseAttempt>(clause: string, attempt: Attempt, scope: Scope): Attempt {
  const { scene } = scope;
  const read = commandOf(attempt);
  const across = read && roomAcrossThreshold(clause, read, scene);
  if (across)
    return { ...attempt, result: { kind: 'understood', command: new JourneyReader([], scope).goingTo(across) } };
  if (
    read?.noun instanceof Doorway &&
    ['enter', 'follow'].includes(read.verb.id) &&
    / (?:to|into|towards?) /.test(clause)
  ) {
    // "Follow the path into the trees", where there are two paths.
    const way = new JourneyReader(wordsOf(clause), scope).namedWay;
    if (way?.noun instanceof Doorway && way.noun.exit.kind === read.noun.exit.kind)
      return { ...attempt, result: { kind: 'understood', command: way } };
  }
  if (read && !LOOKING.includes(read.verb.id) && read.verb.id !== 'question') return attempt;
  const { noun, direction } = read ?? {};
  const isToRoom = / room (?:to|on) the /.test(clause);
  const stated = direction ?? (isToRoom ? DIRECTION_BY_WORD.get(wordsOf(clause).at(-1) ?? '') : undefined);
  const exit = noun instanceof Doorway ? noun.exit : scene.exits.find((way) => !noun && way.direction === stated);
  const isBound =
    !exit && !isItem(noun) && GOING_TO_SEE.test(clause) && (!noun || noun instanceof Detail || /\bgo\b/i.test(clause));
  const journey = isBound
    ? new JourneyReader(['go', ...wordsOf(clause.replace(GOING_TO_SEE, ''))], scope).toPlace
    : undefined;
  if (journey) return { ...attempt, result: { kind: 'understood', command: journey }, isGist: false, isRemark: false };
  if (!exit?.isPassable(scene) || exit.leadsOutside) return attempt;
  const words = wordsOf(clause);
  const isOtherWay = (word: string): boolean =>
    word.length > 3 &&
    !['inside', 'down'].includes(word) &&
    (DIRECTION_BY_WORD.get(word) ?? exit.direction) !== exit.direction;
  if (words.some(isOtherWay)) return attempt;
  const namesRoom = words.some((word) => scene.world.room(exit.to).names.hasHead(stemOf(word)));
  const namesDoor = words.some((word) => exit.doorway.names.hasHead(stemOf(word)));
  const isOfPlace = words.includes('room') || /^(?:.* )?(?:investigate|explore|check out) .* to the /i.test(clause);
  const isVisit =
    SETTING_OFF.test(words.join(' ')) || ((namesRoom || isOfPlace) && !namesDoor && EXPLORING.test(words.join(' ')));
  const command = { verb: scene.world.verbs.verb('enter'), noun: exit.doorway };
  return isVisit ? { ...attempt, result: { kind: 'understood', command } } : attempt;
}
