import { PLACING_WORDS } from '../../actions/likelySense';
import { isHarmful, isControl } from '../../language/relatedVerbs';
import { stemOf, wordSet, wordsOf } from '../../language/words';
import { Character } from '../../model/characters';
import type { Command } from '../../model/command';
import { isEverywhere } from '../../model/everywhere';
import { Doorway } from '../../model/exit';
import { Entity, type Noun } from '../../model/noun';
import { isHolder, isItem, Thing } from '../../model/thing';
import { speakersIn } from '../../rules/dialogue';
import type { Scope } from '../scope/scope';

const PLACES = wordSet('in into inside on onto upon over');
const ALONG = wordSet('along down up through across');
const DRAINS = ['drain', 'sink', 'gutter', 'floor', 'ground'];
const AGAINST = wordSet('on at over across against through past');
const STOWING = wordSet('put stow pack tuck');
const AIMING = wordSet('shine point aim sweep flash');
const PRESSING = wordSet('hit smack slap punch strike tap touch poke prod jab bash thump whack');

/**
 * The command that its objects show to be meant, where a word has more senses than one: to pull a drawer is to open it,
 * and to return a book is to give it back. Only for a command that the world has no rule for.
 */
export function senseOfCommand(command: Command, noun: Noun, scope: Scope): Command | undefined {
  const recast = withoutSurplus(command, noun, scope) ?? asDealing(command, noun, scope) ?? asUse(command, noun, scope);
  const meant = recast ? undefined : verbMeantBy(command, noun, scope);
  if (!meant) return recast;
  // A reply may echo the word, and "You find no way to pull" would be no answer to OPEN.
  const word = ['give', 'put'].includes(meant) ? command.word : undefined;
  return { ...command, verb: scope.scene.world.verbs.verb(meant), word };
}

/** The same command, where one of its nouns is not what the grammar took it for. */
function withoutSurplus(command: Command, noun: Noun, scope: Scope): Command | undefined {
  const { verb, word, second, others = [], preposition = '' } = command;
  const { world, state } = scope.scene;
  // "Shut the door behind me."
  if (second?.sortIn(state) === 'self' && ['behind', 'for'].includes(preposition))
    return { ...command, second: undefined };
  // "Play the fiddle for the ghost."
  if (
    second instanceof Character &&
    preposition === 'for' &&
    !verb.traits.holds &&
    scope.rulebook.matching(verb.id, { noun }).length > 0
  )
    return { ...command, second: undefined };
  if (word === 'compare')
    return { verb: world.verbs.verb('examine'), noun, others: [...others, ...(second ? [second] : [])] };
  // "Roll down the lane."
  const isAlong =
    ALONG.has(preposition) && !second && !verb.traits.passive && !verb.traits.holds && !isHarmful(verb.id);
  if (noun instanceof Doorway && isAlong && !['enter', 'climb', 'move', 'follow', 'blow'].includes(verb.id))
    return { verb: world.verbs.verb('enter'), noun, preposition };
  if (verb.id === 'follow' && second instanceof Doorway) return { verb: world.verbs.verb('enter'), noun: second };
  if (verb.id === 'put' && second && isEverywhere(noun) && noun.names.hasHead('hand'))
    return { verb: world.verbs.verb('search'), noun: second };
  const isWaste = second && DRAINS.some((name) => second.names.hasHead(name));
  if (verb.id === 'pour' && isWaste && scope.rulebook.matching('pour', { noun }).length > 0)
    return { verb, word, noun };
  if (
    verb.id === 'pick' &&
    (second === noun ? ['from', 'out', 'off'].includes(preposition) : !second && preposition === 'from')
  )
    return { verb: world.verbs.verb('search'), word, noun };
  // "Prise the lid off the crate."
  if (second === noun && verb.id !== 'put') return { ...command, second: undefined, preposition: undefined };
  // "Tie the string and the magnet together."
  if (verb.traits.symmetric && verb.id !== 'fill' && !second && others.length === 1)
    return { verb, word, noun, second: others[0] };
  return word === 'count' && others.length > 0 ? { ...command, others: [] } : undefined;
}

/** "Trade the fish for the key", "help the keeper", "marry me". */
function asDealing(command: Command, noun: Noun, { scene, rulebook }: Scope): Command | undefined {
  const { verb, word = '', second, preposition } = command;
  const { verbs } = scene.world;
  if (verb.id === 'buy' && second instanceof Entity && scene.isCarried(noun)) {
    const owner = second instanceof Character ? second : scene.keeperOf(second);
    return owner && { verb: verbs.verb('give'), noun, second: owner };
  }
  const [asked] =
    verb.id === 'ask' && preposition === 'for' && !command.words && isItem(noun) ? speakersIn(scene, rulebook) : [];
  if (asked && asked !== noun) return { verb, noun: asked, preposition, words: wordsOf(noun.name) };
  // "Fetch the horse."
  if (
    verb.id === 'pick' &&
    ['get', 'fetch', 'collect'].includes(word) &&
    !preposition &&
    !second &&
    noun instanceof Character &&
    noun.sortIn(scene.state) === 'person' &&
    !noun.replies.has('pick')
  )
    return { verb: verbs.verb('order'), noun, words: ['follow', 'me'] };
  const isHelp = ['help', 'assist', 'aid'].includes(word) && !noun.replies.has(verb.id);
  if (isHelp && noun.sortIn(scene.state) === 'person')
    return { verb: verbs.verb('ask'), noun, words: ['can', 'i', 'help'] };
  const isWooing = verb.id === 'kiss' && noun.sortIn(scene.state) === 'self';
  const [listener] = isWooing || (isHelp && preposition === 'with') ? speakersIn(scene, rulebook) : [];
  if (!listener) return undefined;
  return isWooing
    ? { ...command, noun: listener }
    : { verb: verbs.verb('ask'), noun: listener, words: wordsOf(noun.name) };
}

/** "Swipe the card on the reader", "shine the torch around", "make some coffee with the machine". */
function asUse(command: Command, noun: Noun, scope: Scope): Command | undefined {
  const { verb, word = '', second, preposition = '' } = command;
  const { scene } = scope;
  const commandOf = (id: string, first?: Noun, other?: Noun): Command => ({
    verb: scene.world.verbs.verb(id),
    noun: first,
    second: other,
  });
  if (!(noun instanceof Entity)) {
    const namesake = namesakeOf(command, scope);
    if (namesake) return { verb, word, noun: namesake };
  }
  if (verb.id === 'make' && second && preposition !== 'for') return commandOf('use', second);
  if (!(noun instanceof Thing)) return undefined;
  if (AIMING.has(word) && noun.isShining(scene)) return commandOf(second ? 'examine' : 'look', second);
  const isSwipe = verb.id === 'pick' && second && AGAINST.has(preposition) && scene.isCarried(noun);
  return isSwipe || word === 'test' || (verb.id === 'make' && noun.fixed) ? commandOf('use', noun, second) : undefined;
}

/** "Start pumping" and "pump the water out" are about the pump. */
export function namesakeOf({ verb, word = '' }: Command, { scene, rulebook }: Scope): Noun | undefined {
  const hasRule = (noun: Noun): boolean =>
    rulebook.matching(verb.id, { noun }).some(({ trigger }) => !trigger.hasWildcard);
  return scene.nouns[0].find((noun) => noun.names.hasHead(stemOf(word)) && hasRule(noun));
}

function verbMeantBy(command: Command, noun: Noun, scope: Scope): string | undefined {
  if (noun.replies.get(command.verb.id)?.in(scope.scene)) return undefined;
  // "See what the manual has to say."
  if (command.verb.id === 'talk' && isItem(noun) && !scope.rulebook.topics.has(noun) && noun.writing.in(scope.scene))
    return 'read';
  if (command.word === 'dump' && !command.second && command.preposition === 'out') return 'pour';
  const canOpen = noun.replies.has('open') || scope.rulebook.matching('open', { noun }).length > 0;
  if (
    (command.preposition === 'open' || command.word === 'unscrew') &&
    !command.second &&
    canOpen &&
    command.verb.id !== 'open'
  )
    return 'open';
  const isWithin =
    ['in', 'into', 'inside', 'down', 'under', 'behind', 'through'].includes(command.preposition ?? '') &&
    !command.second;
  const canBeSearched = isHolder(noun) || scope.rulebook.matching('search', { noun }).length > 0;
  if (isWithin && canBeSearched && ['examine', 'touch', 'look', 'dig', 'trap'].includes(command.verb.id))
    return 'search';
  const byProperty = noun instanceof Thing ? senseByProperty(command, noun, scope) : undefined;
  if (byProperty) return byProperty;
  // The verb table has PUT AWAY under DROP, and a world's rules may rely on that.
  const isStowing = STOWING.has(command.word ?? '') && command.preposition === 'away' && !command.second;
  if (isStowing) return scope.scene.isCarried(noun) ? 'locate' : 'pick';
  if (command.word === 'hold' && command.verb.id === 'pick' && scope.scene.isCarried(noun)) return 'raise';
  if ((command.word === 'have' && command.verb.id !== 'examine') || (command.word === 'need' && isItem(noun)))
    return scope.scene.isCarried(noun) ? undefined : 'pick';
  if (isItem(noun)) return senseForItem(command, noun);
  if (command.verb.id === 'back') return 'go-to';
  return noun.sortIn(scope.scene.state) === 'scenery' ? senseForScenery(command, noun, scope) : undefined;
}

function senseByProperty(
  { verb: { id }, word = '', preposition = '', second }: Command,
  thing: Thing,
  { scene }: Scope,
): string | undefined {
  const { open, on, worn, aboard } = thing.properties;
  if (
    open &&
    (id === 'pry' ||
      (id === 'shift' && word === 'slide') ||
      (thing.fixed && !second && ['pull', 'push', 'raise'].includes(id)))
  ) {
    if (preposition === 'shut' || (preposition === 'in' && id === 'push')) return 'close';
    if (!second) return id === 'push' && !thing.traits.doorOf && preposition !== 'open' ? undefined : 'open';
  }
  if (
    on &&
    !second &&
    ['turn', 'push', 'put', 'switch-on', 'close'].includes(id) &&
    word !== 'put' &&
    ['on', 'off'].includes(preposition)
  )
    return id === `switch-${preposition}` ? undefined : `switch-${preposition}`;
  if (on && !open && !second && ['open', 'close'].includes(id) && isControl(thing.names))
    return id === 'open' ? 'switch-on' : 'switch-off';
  if (on && !second && ['kill', 'cut'].includes(word)) return 'switch-off';
  if (on && word === 'shine' && thing.traits.light && !thing.is('on', scene.state)) return 'switch-on';
  if (
    worn &&
    ((id === 'enter' && preposition !== 'through') ||
      (['throw', 'pull', 'pick', 'tie', 'push', 'shift', 'close'].includes(id) && preposition === 'on' && !second))
  )
    return aboard ? undefined : 'wear';
  if (worn && id === 'put' && second && /^your /.test(second.the) && !second.names.hasHead('bag')) return 'wear';
  if (worn?.isSet(scene.state) && ['pull', 'throw', 'kick', 'put'].includes(id) && preposition === 'off')
    return 'remove';
  if (aboard && id === 'jump') return ['off', 'out'].includes(preposition) ? 'leave' : 'enter';
  if (
    word === 'run' &&
    ['', 'over', 'on'].includes(preposition) &&
    !aboard &&
    !thing.traits.doorOf &&
    ['move', 'go-to'].includes(id) &&
    !(preposition && !second)
  )
    return 'switch-on';
  if (id === 'remove' && word === 'remove' && !worn && !second && !scene.isCarried(thing)) return 'pick';
  if (word === 'lift' && id === 'pick' && open && thing.fixed) return 'open';
  if (id === 'open' && !open && thing.traits.holder === 'container') return 'search';
  if (word === 'have' && id !== 'examine' && thing.traits.edible) return 'eat';
  return id === 'open' && !open && !thing.fixed && thing.writing.in(scene) ? 'read' : undefined;
}

function senseForItem({ verb: { id }, word, second, preposition = '' }: Command, item: Thing): string | undefined {
  if (id === 'back') return 'give';
  if (word === 'charge' && id === 'attack') return 'fill';
  if (id === 'act' && word === 'change' && !second && !item.properties.worn) return 'put';
  if (word === 'strike' && ['match', 'lighter', 'flint'].some((name) => item.names.hasHead(stemOf(name))))
    return 'burn';
  if (id === 'put' && ['down', 'by', 'beside', 'near', 'next'].includes(preposition) && second && !isHolder(second))
    return preposition === 'down' && word !== 'set' && word !== 'lay' ? undefined : 'drop';
  if (id === 'drop' && word && PLACES.has(preposition) && (second ?? preposition === 'in')) return 'put';
  if (id !== 'put' && PLACING_WORDS.has(word ?? '') && preposition === 'in' && !second) return 'put';
  if (id === 'throw' && preposition === 'in' && !second) return 'put';
  if (id === 'put' && second && ['floor', 'ground'].some((name) => second.names.isPrintedAs(name)) && !isHolder(second))
    return 'drop';
  const isLeftBehind = id === 'leave' && !item.properties.aboard && preposition !== 'out';
  return isLeftBehind ? 'drop' : undefined;
}

function senseForScenery(
  { verb: { id }, word = '', preposition = '' }: Command,
  noun: Noun,
  { rulebook }: Scope,
): string | undefined {
  const hasRule = (verb: string): boolean => rulebook.forVerb(verb).some(({ trigger }) => trigger.noun === noun);
  if (id === 'enter' && ['under', 'behind'].includes(preposition) && hasRule('search')) return 'search';
  if (id === 'pick' && word === 'take' && (hasRule('enter') || hasRule('climb'))) return 'enter';
  if (id === 'pick' && word === 'lift' && !hasRule('pick') && (hasRule('open') || noun.replies.has('open')))
    return 'open';
  if (id === 'wear' && word === 'put') return 'switch-on';
  if (id === 'show' && ['point', 'aim'].includes(word)) return 'turn';
  if (PRESSING.has(word) && hasRule('push') && !hasRule('break')) return 'push';
  return ['pour', 'wave'].includes(id) && ['tilt', 'tip', 'swing'].includes(word) ? 'shift' : undefined;
}
