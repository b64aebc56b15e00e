// Clauses that leave a step unsaid, or put several objects to one verb.

import { stemOf, type Token, PREPOSITIONS, rootsOf } from '../../language/words';
import type { Command } from '../../model/command';
import type { Noun } from '../../model/noun';
import { isHolder, isItem, Thing } from '../../model/thing';
import { Dialogue, isSpeaker } from '../../rules/dialogue';
import { type RuleEntry } from '../../rules/rulebook';
import { commandOf, type ParseAttempt } from '../grammar/parseAttempt';
import { DryRun } from '../guesses/dryRun';
import { isPronoun } from '../scope/pronouns';
import type { Scope } from '../scope/scope';
import { textOf } from '../scope/tokens';

const asTyped = ({ name }: Noun): string => `"${name}"`;

/** "Take the torch from the locker", which is shut, or from where only a search would turn it up. */
export function unpackingIn(tokens: readonly Token[], scope: Scope): string[] | undefined {
  const text = textOf(tokens);
  const [, source] =
    /^(?:take|get|grab|fetch|remove|borrow|pull|pluck|pick|cut|steal|fish|dig) .+ (?:from|out of|off|in|inside) (.+)$/.exec(
      text,
    ) ?? [];
  const [holder] = source ? scope.find(source.split(' ')) : [];
  if (!holder) return undefined;
  if (isHolder(holder)) return holder.grants('sight', scope.scene.state) ? undefined : [`look in ${source}`, text];
  const search = new DryRun({ verb: scope.scene.world.verbs.verb('search'), noun: holder }, scope);
  return search.turnsUpSomething && !search.isFinal ? [`search ${source}`] : undefined;
}

/** "Get some coal out of the coal bunker", which is shut, so that only the bunker answers to "coal". */
export function scoopingIn(tokens: readonly Token[], scope: Scope): string[] | undefined {
  const [, named, source] = /^(?:get|take|grab|fetch) (.+) (?:from|out of) (.+)$/.exec(textOf(tokens)) ?? [];
  const [holder] = source ? scope.find(source.split(' ')) : [];
  const { world, state } = scope.scene;
  if (!isHolder(holder) || holder.grants('sight', state) || holder.is('locked', state)) return undefined;
  const within = world.itemsAt(holder.id, state);
  const thing = scope.findAmong(within, named.split(' ')).at(0) ?? (within.length === 1 ? within[0] : undefined);
  return thing && [`open ${asTyped(holder)}`, `take ${asTyped(thing)}`];
}

/** "Unlock the bin and get some flour". */
export function openingIn(tokens: readonly Token[], scope: Scope, before: Command | undefined): string[] | undefined {
  const { world, state } = scope.scene;
  const holder = before?.verb.id === 'unlock' ? before.noun : undefined;
  if (!isHolder(holder) || !holder.isClosed(state) || holder.is('locked', state)) return undefined;
  const text = textOf(tokens);
  const [, named] = /^(?:take|get|grab) (?:out )?(.+?)(?: out)?$/.exec(text) ?? [];
  const within = world.itemsAt(holder.id, state);
  const thing = named ? scope.findAmong(within, named.split(' ')).at(0) : undefined;
  if (thing) return [`open ${asTyped(holder)}`, `take ${asTyped(thing)}`];
  const isWithin = ({ word }: Token): boolean =>
    !scope.isName([word]) && within.some(({ names }) => names.hasHead(stemOf(word)));
  return tokens.slice(1).some(isWithin) ? [`open ${asTyped(holder)}`, text] : undefined;
}

/** "Shine the torch through the grating", when it is off. */
export function shiningIn(tokens: readonly Token[], scope: Scope): string[] | undefined {
  const [, named, place] =
    /^(?:shine|point) (.+?) ((?:at|on|in|into|through|down|under|behind) .+)$/.exec(textOf(tokens)) ?? [];
  const [light] = named ? scope.find(named.split(' ')) : [];
  const isOff = light instanceof Thing && light.traits.light && light.properties.on?.in(scope.scene.state) === 0;
  return isOff ? [`turn on ${asTyped(light)}`, `look ${place}`] : undefined;
}

/** "Take the crisps and the cake", of which only the cake is to be had. */
export function listIn(tokens: readonly Token[], scope: Scope): string[] | undefined {
  const [, verb, list] = /^(take|get|grab|pick up|examine|look at|read) (.+ and .+)$/.exec(textOf(tokens)) ?? [];
  const names = list?.split(/ (?:, and|and|,) /) ?? [];
  const here = names.filter((name) => scope.find(name.split(' ')).length === 1);
  const missing = names.filter((name) => !here.includes(name));
  const isKnown = (name: string): boolean => scope.findAmong(scope.scene.world.entities, name.split(' ')).length > 0;
  return here.length > 0 && missing.length > 0 && missing.every(isKnown)
    ? [here, missing.slice(0, 1)].map((some) => `${verb} ${some.join(' and ')}`)
    : undefined;
}

/** "Swap the red gel for the yellow one", where the red one is in a lamp. */
export function swappingIn(tokens: readonly Token[], scope: Scope): string[] | undefined {
  const [, ...names] =
    /^(?:swap|replace|exchange|change|switch) (?:out )?(.+?) (?:out )?(?:for|with) (.+)$/.exec(textOf(tokens)) ?? [];
  const { world, state } = scope.scene;
  const things = names.flatMap((name) => scope.find(name.split(' ')).find(isItem) ?? []);
  const old = things.find((thing) => isHolder(world.holderOf(thing, state)));
  const fresh = things.find((thing) => thing !== old);
  const holder = old && world.holderOf(old, state);
  if (!old || !fresh || !isHolder(holder)) return undefined;
  const steps = [`take ${asTyped(old)}`, `put ${asTyped(fresh)} ${holder.preposition} ${asTyped(holder)}`];
  const putting = { verb: world.verbs.verb('put'), noun: fresh, second: holder };
  const run = new DryRun(putting, scope);
  if (run.hasRule)
    return run.hasEffect && old.placeIn(run.scene.state) === holder.id ? steps.reverse() : steps.slice(1);
  // Where there is room for both, the place is never left empty: it may be a weight that holds something down.
  return scope.scene.contentsOf(holder).length < holder.traits.capacity && holder.preposition === 'on'
    ? steps.reverse()
    : steps;
}

/** "Row the boat over to the island", from the bank. */
export function ridingIn(tokens: readonly Token[], { scene }: Scope): string[] | undefined {
  const [, journey] =
    /^(?:row|paddle|sail|ride|drive|pole|steer|take) (?:.+? )??((?:(?:over|across|back|out) )?(?:to|into) .+|(?:over|across)(?: .+)?)$/.exec(
      textOf(tokens),
    ) ?? [];
  const isMeant = (one: Thing): boolean =>
    tokens[0].word !== 'take' || tokens.some(({ word }) => one.names.hasHead(stemOf(word)));
  const vehicle = journey && scene.world.vehicles.find((one) => scene.canReach(one) && isMeant(one));
  if (!vehicle || scene.vehicle) return undefined;
  return [`enter ${asTyped(vehicle)}`, `${/^(?:over|across)(?! to)/.test(journey) ? 'ride' : 'go'} ${journey}`];
}

/** "Ask him about the radio, the gas and the rope". */
export function topicsIn(attempt: ParseAttempt, { rulebook, scene }: Scope): string[] | undefined {
  const { verb, word, noun, preposition, words = [] } = commandOf(attempt) ?? {};
  if (verb?.id !== 'ask' || (word === 'tell' && preposition !== 'about') || !isSpeaker(noun, rulebook))
    return undefined;
  const dialogue = new Dialogue(rulebook, noun, scene);
  const isOne =
    / and |, /.test(dialogue.quotedBy(words)?.ask ?? '') || dialogue.open.some((topic) => topic.isNamed(words));
  if (isOne) return undefined;
  const parts = words.join(' ').split(/ (?:, and|and|,) /);
  const topics = parts.map((part) => dialogue.find(part.split(' ')));
  const isThing = (part: string): boolean =>
    scene.world.things.some(({ names }) => names.hasHead(stemOf(part.split(' ').at(-1) ?? '')));
  const isWhere = words[0] === 'where' && topics.some(Boolean);
  const distinct = parts.filter((part, at) =>
    topics[at] ? topics.indexOf(topics[at]) === at : isWhere && isThing(part),
  );
  const lead = (part: string): string => (part.startsWith('where ') ? '' : isWhere ? 'where is ' : 'about ');
  return distinct.length > 1 ? distinct.map((part) => `ask ${asTyped(noun)} ${lead(part)}${part}`) : undefined;
}

/** "Fill the cannon with the powder and the ball", "mend the kite with the stick, the ribbon and the string". */
export function fillingsIn(tokens: readonly Token[], scope: Scope): string[] | undefined {
  const [, verb, object, list] =
    /^(fill|line|stuff|pack|mend|fix|repair|decorate|trim) (.+) with (.+ and .+)$/.exec(textOf(tokens)) ?? [];
  const names = list?.split(/ (?:, and|and|,) /) ?? [];
  const things = names.map((name) => scope.find(name.split(' ')).find(isItem));
  if (names.length === 0 || !things.every(Boolean)) return undefined;
  if (scope.scene.world.verbs.meaningOf(verb)?.id === 'fill' || ['line', 'stuff', 'pack'].includes(verb))
    return names.map((name) => `fill ${object} with ${name}`);
  const [whole] = scope.find(object.split(' '));
  const isFitted = (thing: Thing | undefined): boolean =>
    scope.rulebook.commandEntries.some(({ trigger }) => trigger.noun === thing && trigger.second === whole);
  return whole && things.every(isFitted) ? names.map((name) => `use ${name} on ${object}`) : undefined;
}

/** "Grate the cheese into the bowl", where grating it is one rule and putting it there another. */
export function preparingIn(
  { verb, word, noun, second, preposition = '' }: Command,
  scope: Scope,
): string[] | undefined {
  if (!isItem(noun) || !second || verb.traits.holds || !['into', 'onto', 'over'].includes(preposition))
    return undefined;
  const alone = new DryRun({ verb, word, noun }, scope);
  const isPrepared = alone.hasRuleWithEffects && alone.firesOwnRule && !alone.isFinal && alone.scene.canReach(noun);
  return isPrepared
    ? [`${word} ${asTyped(noun)}`, `put ${asTyped(noun)} ${preposition} ${asTyped(second)}`]
    : undefined;
}

/** "Give her the rose and waltz with her", where the second verb is also a name and was taken for part of a list. */
export function halvesIn(tokens: readonly Token[], { scene }: Scope): string[] | undefined {
  const words = tokens.map(({ word }) => word);
  const isVerb = (word = ''): boolean => scene.world.verbs.has(word) && !PREPOSITIONS.has(word);
  const joint = words.findIndex(
    (word, at) =>
      at > 1 && word === 'and' && isVerb(words[at + 1]) && PREPOSITIONS.has(words[at + 2]) && isPronoun(words[at + 3]),
  );
  return joint > 0 ? [textOf(tokens.slice(0, joint)), textOf(tokens.slice(joint + 1))] : undefined;
}

/** "Go east, rattling the chain", where a rule has the rattling, and "go out, taking the bone". */
export function accompanimentIn(tokens: readonly Token[], scope: Scope): string[] | undefined {
  const { scene, rulebook } = scope;
  const [, main, participle, object] = /^(.+?) (?:, |while )+(\S+ing) (.+)$/.exec(textOf(tokens)) ?? [];
  const isBrought = /^(?:taking|bringing|carrying)$/.test(participle ?? '');
  const [load] = isBrought ? scope.find(object.replace(/ (?:with me|along|too)$/, '').split(' ')) : [];
  if (isItem(load) && !scene.isCarried(load)) return [`take ${asTyped(load)}`, main];
  const word = participle && rootsOf(participle).find((root) => scene.world.verbs.has(root));
  const verb = word && scene.world.verbs.meaningOf(word);
  const isMeant = ({ rule, trigger }: RuleEntry): boolean =>
    rule.hasEffects &&
    scene.bag.some((thing) => thing === trigger.noun && thing.names.hasHead(stemOf(object.split(' ').at(-1) ?? '')));
  return verb && rulebook.forVerb(verb.id).some(isMeant) ? [main, `${word} ${object}`] : undefined;
}
