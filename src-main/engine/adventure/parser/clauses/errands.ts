// Clauses that take a walk to carry out.

import { Fit } from '../../language/name';
import { otherSensesOf } from '../../language/otherSenses';
import { FUNCTION_WORDS } from '../../language/questions';
import type { Token } from '../../language/words';
import { wordsOf, stemOf, PREPOSITIONS } from '../../language/words';
import { Character } from '../../model/characters';
import type { Exit } from '../../model/exit';
import { Roamer } from '../../model/roamer';
import type { Room } from '../../model/room';
import type { Scene } from '../../model/scene';
import { isItem, Thing } from '../../model/thing';
import type { Failure } from '../grammar/interpretation';
import { startsJourney } from '../guesses/going';
import { JourneyReader } from '../guesses/journeyReader';
import { nounsIn } from '../scope/gist';
import { isPronoun, type Pronouns } from '../scope/pronouns';
import { Scope } from '../scope/scope';
import { textOf } from '../scope/tokens';
import { walkTo } from './routes';

export const CARRYING =
  'take|carry|bring|return|deliver|drag|haul|lug|wheel|push|lead|escort|guide|help|row|drive|ferry';
const ON_THE_WAY =
  'with me|along|back|over|up|down|out|through|home|upstairs|downstairs|inside|outside|north|south|east|west';
const DELIVERY = new RegExp(`^(?:${CARRYING}) (?!to |back )(.+?)(?: (?:${ON_THE_WAY}))* (?:in)?to (.+)$`);
const CARRYING_AWAY =
  /^(take|carry|bring|lug|haul|drag) (.+?)(?: back)? ((?:up|down)(?:stairs| ladder| stairs| steps)?|(?:in|out)(?:side|doors)|north|south|east|west)(?: with me)?$/;
const ERRAND =
  /^(?:(?:go|run|head)(?: back)?(?: up| down| over)?(?: and| to)? (?=\S+ )|(?=fetch|retrieve|(?:take|bring|carry|return) .+ to ))/;

/** "Bring Anna her bottle" as "take bottle to Anna". */
function withRecipientLast(tokens: readonly Token[], { scene }: Scope): string {
  const [verb, ...rest] = tokens.map(({ word }) => word);
  if (rest.length > 1 && rest.at(-1) === 'home' && !rest.includes('to'))
    return [verb, ...rest.slice(0, -1), 'to home'].join(' ');
  const isPerson = (word: string): boolean => scene.world.characters.some(({ names }) => names.hasHead(stemOf(word)));
  const end =
    ['take', 'bring'].includes(verb) && !rest.includes('to') ? rest.slice(0, -1).findLastIndex(isPerson) + 1 : 0;
  if (end === 0 || /['’]s$/.test(tokens[end].typed)) return textOf(tokens);
  const load = rest.slice(end).filter((word) => !['his', 'her', 'their', 'back'].includes(word));
  return ['take', ...load, 'to', ...rest.slice(0, end)].join(' ');
}

/**
 * "Take the potato to the galley", "take the milk back to the cook", who is elsewhere.
 * @param next the clause that follows, which may hand it over
 */
export function deliveryIn(
  tokens: readonly Token[],
  scope: Scope,
  pronouns: Pronouns,
  next: string,
): string[] | undefined {
  const [, named, address] = DELIVERY.exec(withRecipientLast(tokens, scope)) ?? [];
  if (!named || ['me', 'us'].includes(named)) return undefined;
  // The man in the shop is found wherever he was last seen.
  const [person] = address.split(/ (?:in|at|on) /);
  const destination = scope.findRemembered(person.split(' ')).some((one) => one instanceof Character)
    ? person
    : address;
  const { scene } = scope;
  // After the walk, IT may mean something else.
  const load =
    pronouns
      .meaning(named, scene, (noun) => Number(isItem(noun)))
      ?.map(({ phrase }) => phrase)
      .join(' and ') ||
    (scope.findVesselOf(named.split(' '))?.phrase ?? named);
  const place = destination.split(' ');
  const [thing] = [
    ...scope.find(load.split(' ')),
    ...scope.loose.guess(load.split(' ')),
    ...scope.find(load.split(' and ')[0].split(' ')),
  ];
  const isLeftBehind = thing instanceof Character && !scene.followers.includes(thing);
  const taking = isLeftBehind
    ? [`ask ${load} to come with me`]
    : isItem(thing) && !scene.isCarried(thing)
      ? [`take ${load}`]
      : [];
  const isFixed = thing instanceof Thing && thing.fixed && thing !== scene.vehicle;
  if (isFixed || (!thing && !isPronoun(load))) return undefined;
  // The chief is not the Chief's Burrow.
  const isPerson = scope
    .findRemembered(place)
    .some((one) => one instanceof Character && one.names.hasHead(stemOf(place[place.length - 1])));
  if (scope.rooms.has(place) && !isPerson)
    return scope.find(place).some((noun) => noun instanceof Character)
      ? undefined
      : [...taking, `go to ${destination}`];
  const isGivenNext =
    /^(?:give|hand|show|offer|present|pass)\b/i.test(next) && wordsOf(next).includes(named.split(' ').at(-1) ?? '');
  const [recipient] = scope.findRemembered(place);
  // "Take the can to the pump outside."
  const isInHand = !!thing && (scene.isCarried(thing) || scene.followers.some((one) => one === thing));
  const isNamedHere = scope.find(place).length > 0 || nounsIn(place, scope).length > 0;
  if (!recipient && isInHand && !isNamedHere && new JourneyReader(['go', 'to', ...place], scope).command) {
    const [second] = scope.findAmong(scene.world.characters, person.split(' '));
    const isAwaited =
      !!second && scope.rulebook.matching('give', { noun: thing, second }).some(({ trigger }) => !trigger.hasWildcard);
    return [`go to ${destination}`, ...(isAwaited && !isGivenNext ? [`give ${load} to ${person}`] : [])];
  }
  if (!recipient || scene.canReach(recipient)) return undefined;
  const takesGifts = scope.rulebook
    .forVerb('give')
    .some(
      ({ trigger }) => trigger.second === recipient && (!thing || trigger.matches({ noun: thing, second: recipient })),
    );
  const giving = takesGifts && !isPronoun(load) && !isGivenNext ? [`give ${load} to ${destination}`] : [];
  const home = scene.state.lastSeen.get(recipient.id) ?? '';
  const isRoomName = scope.rooms.has(place) && scene.world.hasRoom(home);
  return [...taking, isRoomName ? walkTo(scene.world.room(home), scene) : `go to ${destination}`, ...giving];
}

/** "Fetch the cake from the pantry", from another room. */
export function fetchingIn(tokens: readonly Token[], scope: Scope): string[] | undefined {
  const [, errand, place] =
    /^(\S+ .+) (?:from|in) (.+)$/.exec(textOf(tokens).replace(/^go (?!(?:back )?(?:up|down) )(?:and |to )?/, '')) ?? [];
  const { rooms, fit } = scope.rooms.find(place?.split(' ') ?? []);
  const isElsewhere =
    errand &&
    !/ (?:up|down|out|over)$/.test(errand) &&
    fit >= Fit.head &&
    rooms.length === 1 &&
    rooms[0] !== scope.scene.room;
  const verb = scope.scene.world.verbs.meaningOf(errand?.split(' ')[0]);
  return isElsewhere && verb && !verb.traits.outOfWorld && scope.find(place.split(' ')).length === 0
    ? [`go to ${place}`, errand]
    : undefined;
}

/** "Go get the candle": the walk to where it was last seen, and then the rest. "Follow him": the way that he has just gone. */
export function errandIn(
  tokens: readonly Token[],
  { absent }: Failure,
  scene: Scene,
  hasSetOff: boolean,
): string[] | undefined {
  const { world, state } = scene;
  const text = textOf(tokens);
  const way =
    absent instanceof Character && /^(?:follow|chase|pursue|(?:go|run) after) /.test(text) && wayTakenBy(absent, scene);
  if (way) return [`go ${way.direction}`];
  // HER may be a boat.
  const place =
    absent && !(absent instanceof Character && /^take (?:him|her)\b/.test(text)) && state.lastSeen.get(absent.id);
  if (!place || !world.hasRoom(place) || place === state.room) return undefined;
  const walk = walkTo(world.room(place), scene);
  if (!isItem(absent) && /^(?:fetch|retrieve) /.test(text)) return undefined;
  if (!hasSetOff && !ERRAND.test(text)) return undefined;
  const rest = text.replace(ERRAND, '');
  // "Go out to the tap" asks for no more than the walk.
  return /^(?:out|in|into|to|through|across|along) /.test(rest) ? [walk] : [walk, rest];
}

/** "Go and patch the boat", "go read that placard": the walk to what it names by any of its names, and then the rest. */
export function taskIn(tokens: readonly Token[], scope: Scope): string[] | undefined {
  const { scene, rooms } = scope;
  const [, task] = /^go (?:back )?(?:and )?(\S+ .+)$/.exec(textOf(tokens)) ?? [];
  const [verb, ...words] = task?.split(' ') ?? [];
  const isVerb = scene.world.verbs.has(verb) || otherSensesOf(verb).length > 0;
  if (
    !isVerb ||
    (PREPOSITIONS.has(verb) && verb !== 'open') ||
    startsJourney(verb, scope) ||
    ['find', 'see', 'look'].includes(verb)
  )
    return undefined;
  const placesOf = (word: string): Room[] => {
    if (FUNCTION_WORDS.has(word) || scope.isName([word])) return [];
    const places = scope.remembered
      .filter(({ names }) => names.hasHead(stemOf(word)))
      .map(({ id }) => scene.state.lastSeen.get(id) ?? '');
    return [
      ...places.filter((id) => scene.world.hasRoom(id)).map((id) => scene.world.room(id)),
      ...rooms.findWith([word]),
    ];
  };
  const [room, ...rivals] = new Set(words.map(placesOf).find(({ length }) => length > 0));
  return room && rivals.length === 0 && room !== scene.room ? [walkTo(room, scene), task] : undefined;
}

/** "Go back to the yard for the spade", "return to the foyer to read the poster". */
export function purposeIn(tokens: readonly Token[], scope: Scope): string[] | undefined {
  const text = textOf(tokens);
  const [, walk, wanted] = /^((?:go|head|run|nip|pop|walk|return)\b.*?) for (.+)$/.exec(text) ?? [];
  const [thing] = wanted ? scope.findRemembered(wanted.split(' ')) : [];
  if (isItem(thing) && !scope.scene.canReach(thing) && !/ (?:look|search)\w*$/.test(walk))
    return [`go to ${thing.phrase}`, `take ${thing.phrase}`];
  const [, journey, task] =
    /^((?:go|head|run|walk|return|hurry)\b.* to .+?) to ((?:read|get|fetch|take|ask|talk|give|show|fill|use) .+)$/.exec(
      text,
    ) ?? [];
  return journey ? [journey, task] : undefined;
}

function wayTakenBy(one: Character, { room, state, exits }: Scene): Exit | undefined {
  const isOnRound = one instanceof Roamer && one.isRoaming(state);
  const from = isOnRound ? one.route.at(one.stepIn(state) - 1) : state.lastSeen.get(one.id);
  return from === room.id ? exits.find(({ to }) => to === one.placeIn(state)) : undefined;
}

/** "Carry the tray upstairs", "bring it down". */
export function carryingIn(tokens: readonly Token[], scope: Scope, pronouns: Pronouns): string[] | undefined {
  const { scene } = scope;
  const [, verb, carried, way] = CARRYING_AWAY.exec(textOf(tokens)) ?? [];
  if (!verb || (verb === 'take' && /^(?:up|down|in|out)$/.test(way))) return undefined;
  const [held] = pronouns.meaning(carried, scene, (noun) => Number(isItem(noun))) ?? scope.find(carried.split(' '));
  const hasWay = !/^(?:up|down)$/.test(way) || scene.exits.some(({ direction }) => direction === way);
  if (!isItem(held) || !scene.canReach(held) || !hasWay) return undefined;
  return [...(scene.isCarried(held) ? [] : [`take "${held.name}"`]), `go ${way}`];
}
