// Clauses that stand for several commands.

import { readCommonCommand } from '../../../core/commonCommands';
import type { Reading } from '../../../core/game';
import { refusal } from '../../../core/text/passage';
import { DIRECTION_BY_WORD } from '../../language/directions';
import { readCardinal, ROUGH_COUNTS } from '../../language/numbers';
import { stemOf } from '../../language/words';
import { Monster } from '../../model/characters';
import type { Command } from '../../model/command';
import type { Scene } from '../../model/scene';
import { isItem } from '../../model/thing';
import type { Failure } from '../grammar/interpretation';
import { commandOf, type ParseAttempt } from '../grammar/parseAttempt';
import { DryRun } from '../guesses/dryRun';
import type { Pronouns } from '../scope/pronouns';
import type { Scope } from '../scope/scope';
import { textOf, tokensIn } from '../scope/tokens';
import type { ClauseContext } from './clauseContext';
import { CARRYING, carryingIn, deliveryIn, errandIn, fetchingIn, purposeIn, taskIn } from './errands';
import {
  fillingsIn,
  listIn,
  openingIn,
  ridingIn,
  shiningIn,
  topicsIn,
  unpackingIn,
  swappingIn,
  scoopingIn,
  preparingIn,
  accompanimentIn,
  halvesIn,
} from './impliedSteps';
import { departureIn, legsIn, stagesIn, furtherIn, approachIn, passageIn } from './routes';

const MOST_REPEATS = 50;

/** A clause that has been understood is looked at again only if it has one of these. */
const MAY_BE_SEVERAL = new RegExp(
  [
    '\\b(?:through|along|across|via) .+to |all the way|as far|to the (?:top|bottom)|\\buntil\\b',
    'twice|thrice|times|rooms|steps|paces|floors|flights|x ?\\d|^give .+s$|^(?:get|take|grab|fetch) .+ (?:from|out of) ',
    `\\b(?:${CARRYING}) .+ (?:into|to|his|her|their) |\\b(?:up|down)stairs$|^(?:${CARRYING}) .+ (?:ladder|stairs|steps|north|south|east|west|up|down|side|doors|me|home)$|^(?:go|head|run|nip|pop|walk|return|hurry) .*\\b(?:for|to .+ to) |\\b(?:up|down) the .+ in the `,
    '\\b(?:up|down|north|south|east|west|out|in|through|(?:round|past) .+) (?:to|into|inside) ',
    '^\\w+ the .+ (?:into|onto|over) |^(?:leave|escape|exit|\\w+ out) .* (?:door|entrance|gate)$|(?:,| while) \\w+ing | (?:end|back) of | (?:through|via|aboard) |^(?:go|head|walk) (?:and|to|into|find) ',
    '\\b(?:ask|fill|with) .+ and |^(?:swap|replace|exchange|change|switch|shine|point|row|paddle|sail|ride|drive|pole|steer) ',
  ].join('|'),
  'i',
);
const COUNTS = new Map([['twice', 2], ['thrice', 3], ...ROUGH_COUNTS]);
const ENDS = new Map(Object.entries({ top: 'up', bottom: 'down' }));
const REPEATS = [
  /^(?<command>.+?) (?:(?<count>twice|thrice)(?: more| over)?|x ?(?<figure>\d+))$/,
  /^(?<command>.+?) (?<count>\S+)(?: of)?(?: more)? (?:times|rooms|steps|paces)$/,
  /^(?<command>\S+) (?<count>twice|thrice|\S+(?= times))(?: times)?(?<object> (?:on|at|with) .+)$/,
  /^give(?<object> .+?) (?<count>two|three|four|five|\d+)(?: \S+){0,2} (?<command>turn|pull|push|knock|tap|shake|spin|ring|tug|pump|press)s$/,
  /^(?:go|walk|run|move|head) (?<count>\S+) (?:rooms|steps|paces|times|floors|flights) (?:to )?(?<command>\S+)$/,
];

/**
 * The commands that a clause stands for, if it is more than one.
 * @param attempt what it came to as a single command
 */
export function chainFor(
  clause: string,
  attempt: ParseAttempt,
  scope: Scope,
  pronouns: Pronouns,
  { line, previousCommand }: ClauseContext,
): Reading<never> | undefined {
  // What the first half of the sentence did: "go down and ask the cook".
  const before = line.isSequel ? previousCommand : undefined;
  const { result } = attempt;
  const { scene } = scope;
  if (result.kind !== 'failure' && !attempt.isGist && before?.verb.id !== 'unlock' && !MAY_BE_SEVERAL.test(clause))
    return undefined;
  const tokens = tokensIn(clause);
  const words = tokens.map(({ word }) => word);
  const chain = (clauses: readonly string[]): Reading<never> => ({ kind: 'chain', clauses, passages: [] });
  if (words.length > 1 && words.every((word) => DIRECTION_BY_WORD.has(word))) return chain(words);

  // WAIT counts its own turns, and a name may end in such a word: "read the Times".
  const { verb, noun, room } = commandOf(attempt) ?? {};
  const steps = room ? [] : stepsToTheEnd(words, scene);
  const parts =
    topicsIn(attempt, scope) ??
    accompanimentIn(tokens, scope) ??
    (result.kind === 'failure' || attempt.isGist ? halvesIn(tokens, scope) : undefined) ??
    fillingsIn(tokens, scope) ??
    shiningIn(tokens, scope) ??
    openingIn(tokens, scope, before) ??
    (verb?.id === 'search' ? scoopingIn(tokens, scope) : undefined);
  if (parts) return chain(parts);
  if (steps.length > (['move', 'enter', 'climb'].includes(verb?.id ?? '') ? 1 : 0)) return chain(steps);
  const isWhole = verb?.id === 'wait' || noun?.phrase.endsWith(words[words.length - 1]);
  const repetition = isWhole ? undefined : repetitionIn(textOf(tokens));
  if (repetition && repetition.count > MOST_REPEATS) {
    const text = scene.world.wording.of('too-many-repeats', { limit: MOST_REPEATS });
    return { kind: 'unclear', outcome: 'refused', passages: [refusal(text)] };
  }
  if (repetition && canBeRepeated(repetition.command)) return chain(Array(repetition.count).fill(repetition.command));
  if (result.kind === 'understood' && new DryRun(result.command, scope).hasRuleWithEffects) return undefined;
  const command = commandOf(attempt);
  const errand =
    departureIn(tokens, scope) ??
    passageIn(tokens, scope) ??
    furtherIn(tokens, scope) ??
    (command && (stagesIn(tokens, command, scope) ?? approachIn(tokens, command, scope))) ??
    (isWhole ? undefined : carryingIn(tokens, scope, pronouns)) ??
    purposeIn(tokens, scope) ??
    legsIn(tokens, scope) ??
    swappingIn(tokens, scope) ??
    (command && preparingIn(command, scope)) ??
    ridingIn(tokens, scope) ??
    deliveryIn(tokens, scope, pronouns, line.later[0] ?? '') ??
    (/^(?:go|climb|head) (?:back )?(?:up|down) \S+ in /.test(textOf(tokens)) ? fetchingIn(tokens, scope) : undefined) ??
    (result.kind === 'failure'
      ? (fetchingIn(tokens, scope) ??
        errandIn(tokens, result, scene, isStep(before) || isEquipping(before, result)) ??
        taskIn(tokens, scope) ??
        unpackingIn(tokens, scope) ??
        listIn(tokens, scope))
      : attempt.isGist
        ? (taskIn(tokens, scope) ?? unpackingIn(tokens, scope))
        : undefined);
  return errand && chain(errand);
}

/** The same for a walk that only a second reading has found. */
export function routeFor(clause: string, command: Command, scope: Scope): Reading<never> | undefined {
  const tokens = tokensIn(clause);
  const clauses = stagesIn(tokens, command, scope) ?? approachIn(tokens, command, scope);
  return clauses && { kind: 'chain', clauses, passages: [] };
}

const isStep = (command: Command | undefined): boolean => ['move', 'back', 'leave'].includes(command?.verb.id ?? '');

/** "Take the jug and fill it at the fountain", which is next door. */
const isEquipping = (command: Command | undefined, { absent }: Failure): boolean =>
  command?.verb.id === 'pick' && !isItem(absent) && !(absent instanceof Monster);

/** "Go east twice". */
function repetitionIn(text: string): { command: string; count: number } | undefined {
  const found = REPEATS.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
  const count = found && (readCardinal(found.figure ?? found.count) ?? COUNTS.get(found.count));
  return found && count ? { command: found.command + (found.object ?? ''), count } : undefined;
}

/** A repetition of a repetition, or of AGAIN, could go on without limit. */
function canBeRepeated(command: string): boolean {
  return ['undo', 'redo'].includes(command) || !(repetitionIn(command) ?? readCommonCommand(command));
}

/** "Climb all the way up". It stops short of a step that could not be retraced. */
function stepsToTheEnd(words: readonly string[], { world, room, state }: Scene): string[] {
  const isToTheEnd =
    /^(?:go|walk|climb|run|head|keep|carry on|continue)\b.* (?:all way|as far|to top|to bottom|until)\b/.test(
      words.join(' '),
    );
  const direction = isToTheEnd
    ? words.map((word) => DIRECTION_BY_WORD.get(ENDS.get(word) ?? word)).find(Boolean)
    : undefined;
  const goal = words.findIndex((word) => word === 'until' || word === 'to');
  const sought = goal < 0 ? [] : words.slice(goal).map(stemOf);
  const passed = new Set([room.id]);
  for (let exit = direction && room.exit(direction); exit; exit = world.room(exit.to).exit(exit.direction)) {
    if (exit.leadsOutside || exit.isOneWay(world) || passed.has(exit.to) || passed.size > MOST_REPEATS) break;
    passed.add(exit.to);
    const { to } = exit;
    const there = [
      world.room(to),
      ...world.room(to).details,
      ...world.entities.filter((one) => one.placeIn(state) === to),
    ];
    if (there.some(({ names }) => sought.some((stem) => names.hasHead(stem)))) break;
  }
  return Array<string>(passed.size - 1).fill(`go ${direction}`);
}
