// Clauses that stand for several commands.

import { readCommonCommand } from '../../core/commonCommands';
import type { Reading } from '../../core/game';
import { refusal } from '../../core/text/passage';
import { DIRECTION_BY_WORD } from '../language/directions';
import { Fit } from '../language/name';
import { readCardinal, ROUGH_COUNTS } from '../language/numbers';
import { stemOf, tokenise, type Token } from '../language/words';
import { Character } from '../model/characters';
import type { Command } from '../model/command';
import type { Exit } from '../model/exit';
import { Entity, type Noun } from '../model/noun';
import { Roamer } from '../model/roamer';
import type { Scene } from '../model/scene';
import { isHolder, isItem, Thing } from '../model/thing';
import { Dialogue, isSpeaker } from '../rules/dialogue';
import { DryRun } from './dryRun';
import type { ParseAttempt } from './parseAttempt';
import type { Failure } from './interpretation';
import { isPronoun, type Pronouns } from './pronouns';
import type { Scope } from './scope';
import { significantTokens, textOf } from './tokens';

const MOST_REPEATS = 50;

const MAY_BE_SEVERAL =
  /all the way|as far|twice|thrice|times|rooms|steps|paces|floors|flights|x ?\d|\b(?:take|carry|bring|drag|haul|lug|wheel|push|lead|escort|guide) .+ (?:into|to|his|her|their) |to the (?:top|bottom)|\buntil\b|\bask .+ and |^(?:shine|point) |\b(?:take|get|grab) some /i;
const COUNTS = new Map([['twice', 2], ['thrice', 3], ...ROUGH_COUNTS]);
const ENDS = new Map(Object.entries({ top: 'up', bottom: 'down' }));
const REPEATS = [
  /^(?<command>.+?) (?:(?<count>twice|thrice)(?: more| over)?|x ?(?<figure>\d+))$/,
  /^(?<command>.+?) (?<count>\S+)(?: of)?(?: more)? (?:times|rooms|steps|paces)$/,
  /^(?:go|walk|run|move|head) (?<count>\S+) (?:rooms|steps|paces|times|floors|flights) (?:to )?(?<command>\S+)$/,
];
const DELIVERY =
  /^(?:take|carry|bring|return|deliver|drag|haul|lug|wheel|push|lead|escort|guide) (?!to |back )(.+?)(?: back| over| up| down| out| through| upstairs| downstairs| inside| outside| north| south| east| west)* (?:in)?to (.+)$/;
const RECIPIENT_FIRST = /^(?:take|bring) (.+) (?:his|her|their) (.+?)(?: back)?$/;
const ERRAND =
  /^(?:(?:go|run|head)(?: back)?(?: up| down| over)?(?: and| to)? (?=\S+ )|(?=fetch|retrieve|(?:take|bring|carry|return) .+ to ))/;

/**
 * The commands that a clause stands for, if it is more than one.
 * @param attempt what it came to as a single command
 * @param before what the clause before it did, if that is part of the same sentence: "go down and ask the cook"
 */
export function chainFor(
  clause: string,
  attempt: ParseAttempt,
  scope: Scope,
  pronouns: Pronouns,
  before: Command | undefined,
): Reading<never> | undefined {
  const { result } = attempt;
  const { scene } = scope;
  if (result.kind !== 'failure' && !MAY_BE_SEVERAL.test(clause)) return undefined;
  const tokens = significantTokens(tokenise(clause));
  const words = tokens.map(({ word }) => word);
  const chain = (clauses: readonly string[]): Reading<never> => ({ kind: 'chain', clauses, passages: [] });
  if (words.length > 1 && words.every((word) => DIRECTION_BY_WORD.has(word))) return chain(words);

  // WAIT counts its own turns, and a name may end in such a word: "read the Times".
  const { verb, noun, room } = result.kind === 'understood' ? result.command : {};
  const steps = room ? [] : stepsToTheEnd(words, scene);
  const parts = topicsIn(attempt, scope) ?? shiningIn(tokens, scope) ?? openingIn(tokens, scope, before);
  if (parts) return chain(parts);
  if (steps.length > 1) return chain(steps);
  const isWhole = verb?.id === 'wait' || noun?.phrase.endsWith(words[words.length - 1]);
  const repetition = isWhole ? undefined : repetitionIn(textOf(tokens));
  if (repetition && repetition.count > MOST_REPEATS) {
    const text = scene.world.wording.of('too-many-repeats', { limit: MOST_REPEATS });
    return { kind: 'unclear', outcome: 'refused', passages: [refusal(text)] };
  }
  if (repetition && canBeRepeated(repetition.command)) return chain(Array(repetition.count).fill(repetition.command));
  if (result.kind === 'understood' && new DryRun(result.command, scope).hasRuleWithEffects) return undefined;
  const errand =
    deliveryIn(tokens, scope, pronouns) ??
    (result.kind === 'failure'
      ? (errandIn(tokens, result, scene, isStep(before)) ??
        unpackingIn(tokens, scope) ??
        fetchingIn(tokens, scope) ??
        listIn(tokens, scope))
      : undefined);
  return errand && chain(errand);
}

/** "Take the potato to the galley", "take the milk back to the cook", who is elsewhere. */
function deliveryIn(tokens: readonly Token[], scope: Scope, pronouns: Pronouns): string[] | undefined {
  const [, named, destination] = DELIVERY.exec(textOf(tokens).replace(RECIPIENT_FIRST, 'take $2 to $1')) ?? [];
  if (!named || ['me', 'us'].includes(named)) return undefined;
  const { scene } = scope;
  // After the walk, IT may mean something else.
  const load =
    pronouns
      .meaning(named, scene, (noun) => Number(isItem(noun)))
      ?.map(({ phrase }) => phrase)
      .join(' and ') || named;
  const place = destination.split(' ');
  const [thing] = scope.find(load.split(' '));
  const taking = isItem(thing) && !scene.isCarried(thing) ? [`take ${load}`] : [];
  if (!thing && !isPronoun(load)) return undefined;
  if (scope.findRoom(place).fit >= Fit.head || scope.findRoomsNextDoor(place).length > 0)
    return scope.find(place).some((noun) => noun instanceof Character)
      ? undefined
      : [...taking, `go to ${destination}`];
  const [recipient] = scope.findRemembered(place);
  if (!recipient || scene.canReach(recipient)) return undefined;
  const giving = recipient instanceof Character && !isPronoun(load) ? [`give ${load} to ${destination}`] : [];
  return [...taking, `go to ${destination}`, ...giving];
}

/** "Ask him about the radio, the gas and the rope". */
function topicsIn({ result }: ParseAttempt, { rulebook, scene }: Scope): string[] | undefined {
  const { verb, noun, words = [] } = result.kind === 'understood' ? result.command : {};
  if (verb?.id !== 'ask' || !isSpeaker(noun, rulebook)) return undefined;
  const dialogue = new Dialogue(rulebook, noun, scene);
  if (dialogue.quotedBy(words) ?? dialogue.open.find((topic) => topic.isNamed(words))) return undefined;
  const parts = words.join(' ').split(/ (?:, and|and|,) /);
  const topics = parts.map((part) => dialogue.find(part.split(' ')));
  const distinct = parts.filter((_, at) => topics[at] && topics.indexOf(topics[at]) === at);
  return distinct.length > 1 ? distinct.map((part) => `ask ${asTyped(noun)} about ${part}`) : undefined;
}

/** "Fetch the cake from the pantry", from another room. */
function fetchingIn(tokens: readonly Token[], scope: Scope): string[] | undefined {
  const [, errand, place] = /^(\S+ .+) (?:from|in) (.+)$/.exec(textOf(tokens).replace(/^go (?:and |to )?/, '')) ?? [];
  const { rooms, fit } = scope.findRoom(place?.split(' ') ?? []);
  const isElsewhere = errand && fit >= Fit.head && rooms.length === 1 && rooms[0] !== scope.scene.room;
  const verb = scope.scene.world.verbs.meaningOf(errand?.split(' ')[0]);
  return isElsewhere && verb && !verb.traits.outOfWorld && scope.find(place.split(' ')).length === 0
    ? [`go to ${place}`, errand]
    : undefined;
}

/** "Take the torch from the locker", which is shut, or from where only a search would turn it up. */
function unpackingIn(tokens: readonly Token[], scope: Scope): string[] | undefined {
  const text = textOf(tokens);
  const [, source] =
    /^(?:take|get|grab|fetch|remove|borrow|pull|pluck|steal|fish|dig) .+ (?:from|out of|off|in|inside) (.+)$/.exec(
      text,
    ) ?? [];
  const [holder] = source ? scope.find(source.split(' ')) : [];
  if (!holder) return undefined;
  if (isHolder(holder)) return holder.grants('sight', scope.scene.state) ? undefined : [`look in ${source}`, text];
  const search = new DryRun({ verb: scope.scene.world.verbs.verb('search'), noun: holder }, scope);
  return search.hasRuleWithEffects && !search.isFinal ? [`search ${source}`] : undefined;
}

/** "Unlock the bin and get some flour". */
function openingIn(tokens: readonly Token[], scope: Scope, before: Command | undefined): string[] | undefined {
  if (before?.verb.id !== 'unlock') return undefined;
  const { scene } = scope;
  const [, named] = /^(?:take|get|grab) (?:out )?(.+?)(?: out)?$/.exec(textOf(tokens)) ?? [];
  const [thing] = named ? scope.findAmong(scene.world.things.filter(isItem), named.split(' ')) : [];
  const holder = thing instanceof Entity ? scene.world.holderOf(thing, scene.state) : undefined;
  const isShut = isHolder(holder) && holder.isClosed(scene.state) && !holder.is('locked', scene.state);
  return isShut && holder === before.noun ? [`open ${asTyped(holder)}`, `take ${asTyped(thing)}`] : undefined;
}

export const isStep = (command: Command | undefined): boolean =>
  ['move', 'back', 'leave'].includes(command?.verb.id ?? '');

const asTyped = ({ name }: Noun): string => `"${name}"`;

/** "Shine the torch through the grating", when it is off. */
function shiningIn(tokens: readonly Token[], scope: Scope): string[] | undefined {
  const [, named, place] =
    /^(?:shine|point) (.+?) ((?:at|on|in|into|through|down|under|behind) .+)$/.exec(textOf(tokens)) ?? [];
  const [light] = named ? scope.find(named.split(' ')) : [];
  const isOff = light instanceof Thing && light.traits.light && light.properties.on?.in(scope.scene.state) === 0;
  return isOff ? [`turn on ${asTyped(light)}`, `look ${place}`] : undefined;
}

/** "Take the crisps and the cake", of which only the cake is to be had. */
function listIn(tokens: readonly Token[], scope: Scope): string[] | undefined {
  const [, verb, list] = /^(take|get|grab|pick up|examine|look at|read) (.+ and .+)$/.exec(textOf(tokens)) ?? [];
  const names = list?.split(/ (?:, and|and|,) /) ?? [];
  const here = names.filter((name) => scope.find(name.split(' ')).length === 1);
  const missing = names.filter((name) => !here.includes(name));
  const isKnown = (name: string): boolean => scope.findAmong(scope.scene.world.entities, name.split(' ')).length > 0;
  return here.length > 0 && missing.length > 0 && missing.every(isKnown)
    ? [here, missing.slice(0, 1)].map((some) => `${verb} ${some.join(' and ')}`)
    : undefined;
}

/** "Go east twice". */
function repetitionIn(text: string): { command: string; count: number } | undefined {
  const found = REPEATS.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
  const count = found && (readCardinal(found.figure ?? found.count) ?? COUNTS.get(found.count));
  return found && count ? { command: found.command, count } : undefined;
}

/** A repetition of a repetition, or of AGAIN, could go on without limit. */
function canBeRepeated(command: string): boolean {
  return ['undo', 'redo'].includes(command) || !(repetitionIn(command) ?? readCommonCommand(command));
}

/** "Go get the candle": the walk to where it was last seen, and then the rest. "Follow him": the way that he has just gone. */
function errandIn(
  tokens: readonly Token[],
  { absent }: Failure,
  scene: Scene,
  hasSetOff: boolean,
): string[] | undefined {
  const { world, state } = scene;
  const text = textOf(tokens);
  const way =
    absent instanceof Roamer && /^(?:follow|chase|pursue|(?:go|run) after) /.test(text) && wayTakenBy(absent, scene);
  if (way) return [`go ${way.direction}`];
  const place = absent && state.lastSeen.get(absent.id);
  if (!place || !world.hasRoom(place) || place === state.room || !(hasSetOff || ERRAND.test(text))) return undefined;
  const { names, idPhrase } = world.room(place);
  const isUnique = world.rooms.every((room) => room.id === place || room.names.phrase !== names.phrase);
  return [`go to ${isUnique && !state.unlit.has(place) ? names.phrase : idPhrase}`, text.replace(ERRAND, '')];
}

function wayTakenBy(roamer: Roamer, { room, state, exits }: Scene): Exit | undefined {
  const hasJustLeft = roamer.isRoaming(state) && roamer.route.at(roamer.stepIn(state) - 1) === room.id;
  return hasJustLeft ? exits.find(({ to }) => to === roamer.placeIn(state)) : undefined;
}

/** "Climb all the way up". It stops short of a step that could not be retraced. */
function stepsToTheEnd(words: readonly string[], { world, room, state }: Scene): string[] {
  const isToTheEnd = /^(?:go|walk|climb|run|head)\b.* (?:all way|as far|to top|to bottom|until)\b/.test(
    words.join(' '),
  );
  const direction = isToTheEnd
    ? words.map((word) => DIRECTION_BY_WORD.get(ENDS.get(word) ?? word)).find(Boolean)
    : undefined;
  const sought = words.includes('until') ? words.slice(words.indexOf('until')).map(stemOf) : [];
  const passed = new Set([room.id]);
  for (let exit = direction && room.exit(direction); exit; exit = world.room(exit.to).exit(exit.direction)) {
    if (exit.leadsOutside || exit.isOneWay(world) || passed.has(exit.to) || passed.size > MOST_REPEATS) break;
    passed.add(exit.to);
    const { to } = exit;
    const there = [world.room(to), ...world.entities.filter((one) => one.placeIn(state) === to)];
    if (there.some(({ names }) => sought.some((stem) => names.hasHead(stem)))) break;
  }
  return Array<string>(passed.size - 1).fill(`go ${direction}`);
}
