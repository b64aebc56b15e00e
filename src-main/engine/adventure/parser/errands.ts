// Clauses that take a walk to carry out.

import { Fit } from '../language/name';
import type { Token } from '../language/words';
import { wordsOf, stemOf } from '../language/words';
import { Character } from '../model/characters';
import type { Exit } from '../model/exit';
import { Roamer } from '../model/roamer';
import type { Scene } from '../model/scene';
import { isItem, Thing } from '../model/thing';
import type { Failure } from './interpretation';
import { isPronoun, type Pronouns } from './pronouns';
import type { Scope } from './scope';
import { textOf } from './tokens';

export const CARRYING = 'take|carry|bring|return|deliver|drag|haul|lug|wheel|push|lead|escort|guide|help';
const ON_THE_WAY = 'back|over|up|down|out|through|upstairs|downstairs|inside|outside|north|south|east|west';
const DELIVERY = new RegExp(`^(?:${CARRYING}) (?!to |back )(.+?)(?: (?:${ON_THE_WAY}))* (?:in)?to (.+)$`);
const ERRAND =
  /^(?:(?:go|run|head)(?: back)?(?: up| down| over)?(?: and| to)? (?=\S+ )|(?=fetch|retrieve|(?:take|bring|carry|return) .+ to ))/;

/** "Bring Anna her bottle" as "take bottle to Anna". */
function withRecipientLast(tokens: readonly Token[], { scene }: Scope): string {
  const [verb, ...rest] = tokens.map(({ word }) => word);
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
  const [, named, destination] = DELIVERY.exec(withRecipientLast(tokens, scope)) ?? [];
  if (!named || ['me', 'us'].includes(named)) return undefined;
  const { scene } = scope;
  // After the walk, IT may mean something else.
  const load =
    pronouns
      .meaning(named, scene, (noun) => Number(isItem(noun)))
      ?.map(({ phrase }) => phrase)
      .join(' and ') || named;
  const place = destination.split(' ');
  const [thing] = [...scope.find(load.split(' ')), ...scope.loose.guess(load.split(' '))];
  const isLeftBehind = thing instanceof Character && !scene.followers.includes(thing);
  const taking = isLeftBehind
    ? [`ask ${load} to come with me`]
    : isItem(thing) && !scene.isCarried(thing)
      ? [`take ${load}`]
      : [];
  const isFixed = thing instanceof Thing && thing.fixed && thing !== scene.vehicle;
  if (isFixed || (!thing && !isPronoun(load))) return undefined;
  if (scope.rooms.find(place).fit >= Fit.head || scope.rooms.findNextDoor(place).length > 0)
    return scope.find(place).some((noun) => noun instanceof Character)
      ? undefined
      : [...taking, `go to ${destination}`];
  const [recipient] = scope.findRemembered(place);
  if (!recipient || scene.canReach(recipient)) return undefined;
  const takesGifts =
    (recipient instanceof Character && !(thing instanceof Character)) ||
    scope.rulebook.forVerb('give').some(({ trigger }) => trigger.second === recipient);
  const isGivenNext =
    /^(?:give|hand|show|offer|present|pass)\b/i.test(next) && wordsOf(next).includes(named.split(' ').at(-1) ?? '');
  const giving = takesGifts && !isPronoun(load) && !isGivenNext ? [`give ${load} to ${destination}`] : [];
  return [...taking, `go to ${destination}`, ...giving];
}

/** "Fetch the cake from the pantry", from another room. */
export function fetchingIn(tokens: readonly Token[], scope: Scope): string[] | undefined {
  const [, errand, place] =
    /^(\S+ .+) (?:from|in) (.+)$/.exec(textOf(tokens).replace(/^go (?!up |down )(?:and |to )?/, '')) ?? [];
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
  const place = absent && state.lastSeen.get(absent.id);
  if (!isItem(absent) && /^(?:fetch|retrieve) /.test(text)) return undefined;
  if (!place || !world.hasRoom(place) || place === state.room || !(hasSetOff || ERRAND.test(text))) return undefined;
  const { names, idPhrase } = world.room(place);
  const isUnique = world.rooms.every((room) => room.id === place || room.names.phrase !== names.phrase);
  return [`go to ${isUnique && !state.unlit.has(place) ? names.phrase : idPhrase}`, text.replace(ERRAND, '')];
}

function wayTakenBy(one: Character, { room, state, exits }: Scene): Exit | undefined {
  const isOnRound = one instanceof Roamer && one.isRoaming(state);
  const from = isOnRound ? one.route.at(one.stepIn(state) - 1) : state.lastSeen.get(one.id);
  return from === room.id ? exits.find(({ to }) => to === one.placeIn(state)) : undefined;
}

/** "Carry the tray upstairs". */
export function carryingIn(tokens: readonly Token[], scope: Scope): string[] | undefined {
  const [, carried, way] =
    /^(?:take|carry|bring|lug|haul|drag) (.+?)(?: back)? ((?:up|down)stairs|(?:up|down) (?:ladder|stairs|steps)|north|south|east|west)$/.exec(
      textOf(tokens),
    ) ?? [];
  const [held] = carried ? scope.find(carried.split(' ')) : [];
  if (!isItem(held)) return undefined;
  return [...(scope.scene.isCarried(held) ? [] : [`take ${carried}`]), `go ${way}`];
}
