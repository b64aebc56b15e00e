// Clauses that stand for several commands.

import { readCommonCommand } from '../../core/commonCommands';
import type { Reading } from '../../core/game';
import { refusal } from '../../core/text/passage';
import { DIRECTION_BY_WORD } from '../language/directions';
import { Fit } from '../language/name';
import { readCardinal, ROUGH_COUNTS } from '../language/numbers';
import { tokenise, type Token } from '../language/words';
import { Character } from '../model/characters';
import type { Exit } from '../model/exit';
import { Roamer } from '../model/roamer';
import type { Scene } from '../model/scene';
import { isHolder, isItem } from '../model/thing';
import type { ParseAttempt } from './parseAttempt';
import type { Failure } from './interpretation';
import { isPronoun, type Pronouns } from './pronouns';
import type { Scope } from './scope';
import { significantTokens, textOf } from './tokens';

const MOST_REPEATS = 50;

const MAY_BE_SEVERAL =
  /all the way|as far|twice|thrice|times|rooms|steps|paces|floors|flights|x ?\d|\b(?:take|carry|bring) .+ (?:into|to|his|her|their) |to the (?:top|bottom)/i;
const COUNTS = new Map([['twice', 2], ['thrice', 3], ...ROUGH_COUNTS]);
const ENDS = new Map(Object.entries({ top: 'up', bottom: 'down' }));
const REPEATS = [
  /^(?<command>.+?) (?:(?<count>twice|thrice)(?: more| over)?|x ?(?<figure>\d+))$/,
  /^(?<command>.+?) (?<count>\S+)(?: of)?(?: more)? (?:times|rooms|steps|paces)$/,
  /^(?:go|walk|run|move|head) (?<count>\S+) (?:rooms|steps|paces|times|floors|flights) (?:to )?(?<command>\S+)$/,
];
const DELIVERY = /^(?:take|carry|bring) (.+?)(?: back| over| up| down| out)* (?:in)?to (.+)$/;
const RECIPIENT_FIRST = /^(?:take|bring) (.+) (?:his|her|their) (.+?)(?: back)?$/;
const ERRAND =
  /^(?:(?:go|run|head)(?: back)?(?: up| down| over)?(?: and| to)? (?=\S+ )|(?=fetch|retrieve|(?:take|bring|carry) .+ to ))/;

/**
 * The commands that a clause stands for, if it is more than one.
 * @param attempt what it came to as a single command
 * @param hasSetOff whether the clause before it was a step: "go down and ask the cook"
 */
export function chainFor(
  clause: string,
  attempt: ParseAttempt,
  scope: Scope,
  pronouns: Pronouns,
  hasSetOff: boolean,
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
  if (steps.length > 1) return chain(steps);
  const isWhole = verb?.id === 'wait' || noun?.phrase.endsWith(words[words.length - 1]);
  const repetition = isWhole ? undefined : repetitionIn(textOf(tokens));
  if (repetition && repetition.count > MOST_REPEATS) {
    const text = scene.world.wording.of('too-many-repeats', { limit: MOST_REPEATS });
    return { kind: 'unclear', outcome: 'refused', passages: [refusal(text)] };
  }
  if (repetition && canBeRepeated(repetition.command)) return chain(Array(repetition.count).fill(repetition.command));
  const errand =
    deliveryIn(tokens, scope, pronouns) ??
    (result.kind === 'failure'
      ? (errandIn(tokens, result, scene, hasSetOff) ?? unpackingIn(tokens, scope))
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

/** "Take the torch from the locker", which is shut. */
function unpackingIn(tokens: readonly Token[], scope: Scope): string[] | undefined {
  const text = textOf(tokens);
  const [, source] = /^(?:take|get|grab|fetch|remove) .+ (?:from|out of|in|inside) (.+)$/.exec(text) ?? [];
  const [holder] = source ? scope.find(source.split(' ')) : [];
  return isHolder(holder) && !holder.grants('sight', scope.scene.state) ? [`look in ${source}`, text] : undefined;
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
function stepsToTheEnd(words: readonly string[], { world, room }: Scene): string[] {
  const isToTheEnd = /^(?:go|walk|climb|run|head)\b.* (?:all way|as far|to top|to bottom)\b/.test(words.join(' '));
  const direction = isToTheEnd
    ? words.map((word) => DIRECTION_BY_WORD.get(ENDS.get(word) ?? word)).find(Boolean)
    : undefined;
  const passed = new Set([room.id]);
  for (let exit = direction && room.exit(direction); exit; exit = world.room(exit.to).exit(exit.direction)) {
    if (exit.leadsOutside || exit.isOneWay(world) || passed.has(exit.to) || passed.size > MOST_REPEATS) break;
    passed.add(exit.to);
  }
  return Array<string>(passed.size - 1).fill(`go ${direction}`);
}
