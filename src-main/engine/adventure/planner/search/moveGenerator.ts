import { DIRECTIONS } from '../../language/directions';
import type { Verb } from '../../language/verbs/verb';
import { wordsOf } from '../../language/words';
import type { Command } from '../../model/command';
import { BAG_DETAIL } from '../../model/everywhere';
import type { Exit } from '../../model/exit';
import { Entity, type Noun } from '../../model/noun';
import type { Scene } from '../../model/scene';
import { ANYTHING } from '../../model/state';
import { isHolder, Thing } from '../../model/thing';
import type { World } from '../../model/world';
import type { AnyRuleEntry, Rulebook } from '../../rules/rulebook';
import { hasOperator, OPERATOR_VERBS, stockOperator, type OperatorVerb } from '../../rules/stockOperators';
import { Dialogue } from '../../rules/dialogue';
import type { Slot, TopicTrigger, Trigger } from '../../rules/trigger';
import { Move } from './move';

/** Ways to type each stock command, best first. A world may have given a word another meaning. */
const SENTENCES: Readonly<Record<OperatorVerb | 'wait' | 'pour', string>> = {
  pick: 'pick up X, take X, collect X',
  drop: 'drop X, discard X',
  put: 'put X PREP Y, place X PREP Y',
  open: 'open X, unseal X',
  close: 'close X, shut X',
  lock: 'lock X with Y, padlock X with Y',
  unlock: 'unlock X with Y',
  wear: 'wear X, put on X',
  remove: 'take off X, doff X',
  'switch-on': 'turn on X, activate X',
  'switch-off': 'turn off X, deactivate X',
  eat: 'eat X, consume X',
  enter: 'get PREP X, enter X, board X',
  leave: 'leave X, get out of X, disembark',
  wait: 'wait, do nothing',
  pour: 'empty X PREP Y, empty X, upend X PREP Y, upend X',
};

/** The moves that can change a state of one world. */
export class MoveGenerator {
  readonly wait: Move;
  private readonly world: World;
  /** Each different command that a rule with effects answers to. */
  private readonly triggers: readonly Trigger[];

  constructor(private readonly rulebook: Rulebook) {
    this.world = rulebook.world;
    this.wait = this.stock({ verb: this.world.verbs.verb('wait') });
    const acting = rulebook.entries.filter(({ rule }) => rule.hasEffects || rule.otherwise?.effects.length);
    const nameOf = ({ trigger, order }: AnyRuleEntry): string | number => {
      if (trigger.kind !== 'command') return trigger.kind === 'anyCommand' ? trigger.kind : order;
      return [
        trigger.sentence,
        ...[trigger.noun, trigger.second].map((slot) => (slot instanceof Entity ? slot.index : slot)),
      ].join();
    };
    this.triggers = [...new Map(acting.map((entry) => [nameOf(entry), entry.trigger])).values()];
  }

  walk({ direction }: Pick<Exit, 'direction'>): Move {
    return new Move({ verb: this.world.verbs.verb('move'), direction }, [[direction], ['go', direction]]);
  }

  stock(command: Command): Move {
    const { verb, noun, second } = command;
    const holder = second ?? noun;
    const preposition = holder instanceof Thing ? holder.preposition : 'in';
    return new Move(command, () =>
      SENTENCES[verb.id as keyof typeof SENTENCES]
        .split(', ')
        .filter((sentence) => sentence.includes('Y') === (second !== undefined))
        .map((sentence) => sentence.replace('PREP', preposition).split(' ')),
    );
  }

  pick(noun: Thing): Move {
    return this.stock({ verb: this.world.verbs.verb('pick'), noun });
  }

  drop(noun: Thing): Move {
    return this.stock({ verb: this.world.verbs.verb('drop'), noun });
  }

  /** Walking, waiting, picking up and dropping. */
  plain(scene: Scene): Move[] {
    return [
      ...(this.rulebook.isTimed ? [this.wait] : []),
      ...scene.room.exits.filter((exit) => exit.needsHold(scene)).map((exit) => this.walk(exit)),
      ...scene.items.map((thing) => this.pick(thing)),
      ...scene.bag.map((thing) => this.drop(thing)),
    ];
  }

  /**
   * Enough moves to reach every state that typing can. The rest of the language adds none: GO TO, BACK and ENTER are
   * steps through exits, READ, a list of nouns and the implied steps are runs of single commands, and USE, SHOW and a
   * verb akin to another pick things up and then fire a rule as its own trigger would.
   */
  *all(scene: Scene): Iterable<Move> {
    yield* this.plain(scene);
    yield* this.handling(scene);
    for (const trigger of this.triggers) yield* this.firing(trigger, scene);
  }

  /** The commands that may set a trigger off, beyond walking, waiting and the stock operators. */
  *firing(trigger: Trigger, scene: Scene): Iterable<Move> {
    if (trigger.kind === 'after') yield* this.firing(trigger.command, scene);
    else if (trigger.kind === 'anyCommand') yield* this.interceptable(scene);
    else if (trigger.kind === 'topic') yield* this.asking(trigger, scene);
    else if (trigger.kind === 'command') {
      const seconds = this.nounsFor(trigger.second, trigger.verb, scene);
      for (const noun of this.nounsFor(trigger.noun, trigger.verb, scene)) {
        for (const second of seconds) yield new Move(trigger.command(noun, second), trigger.sentences);
      }
    }
  }

  /** The stock operators that `plain` leaves out. One that needs an implied step is reached through that step. */
  private *handling(scene: Scene): Iterable<Move> {
    const { world } = this;
    const atHand = world.things.filter((thing) => scene.canReach(thing));
    const holders = atHand.filter(isHolder);
    for (const noun of atHand) {
      const key = noun.traits.key === undefined ? undefined : world.thing(noun.traits.key);
      for (const id of OPERATOR_VERBS) {
        if (!hasOperator(id, noun) || id === 'drop' || (id === 'pick' && !world.holderOf(noun, scene.state))) continue;
        if (id === 'put' && !noun.isInBag(scene.state)) continue;
        const seconds = id === 'put' ? holders : [id === 'lock' || id === 'unlock' ? key : undefined];
        for (const second of id === 'leave' ? [] : seconds) {
          const command = { verb: world.verbs.verb(id), noun, second };
          const preconditions = stockOperator(world, command)?.preconditions;
          if (preconditions?.every(({ condition }) => condition.holds(scene))) yield this.stock(command);
        }
      }
      for (const second of scene.contentsOf(noun).length > 0 ? [undefined, ...holders] : []) {
        if (second !== noun) yield this.stock({ verb: world.verbs.verb('pour'), noun, second });
      }
    }
    // It can be left in the dark, when it is not at hand.
    const { vehicle } = scene;
    if (vehicle) yield this.stock({ verb: world.verbs.verb('leave'), noun: vehicle });
  }

  private nounsFor(slot: Slot, verb: Verb, scene: Scene): (Noun | undefined)[] {
    const isAtHand = (entity: Entity): boolean =>
      scene.canReach(entity) ||
      scene.canAccess(entity, 'sight') ||
      (verb.isFarReaching && scene.state.lastSeen.has(entity.id));
    if (slot !== ANYTHING) return !slot || isAtHand(slot) ? [slot] : [];
    // No rule can name a detail, so one detail stands for them all.
    return [...new Set([...scene.bag, ...this.world.entities.filter(isAtHand), BAG_DETAIL])];
  }

  private *asking({ speaker, index }: TopicTrigger, scene: Scene): Iterable<Move> {
    const dialogue = new Dialogue(this.rulebook, speaker, scene);
    const topic = dialogue.all.at(index);
    if (!topic?.isOpen(scene) || !scene.canReach(speaker)) return;
    const sentences = (): string[][] =>
      [dialogue.wordsFor(topic), ...topic.names.spellings.map((name) => `about ${wordsOf(name).join(' ')}`)].map(
        (words) => ['ask', 'X', words],
      );
    yield new Move(topic.commandFor(this.world.verbs.verb('ask'), speaker, index), sentences);
  }

  /** One command of each sort that the rules on "any command" can tell apart, and first one that none of them lets by. */
  private *interceptable(scene: Scene): Iterable<Move> {
    const { rulebook, world } = this;
    const patterns = rulebook.anyCommandEntries.flatMap(({ trigger }) => trigger.exceptions);
    const excepted = new Set(patterns.map(({ verb }) => verb));
    const isPlain = (verb: Verb): boolean =>
      !excepted.has(verb) && !verb.traits.outOfWorld && !!verb.replies.alone && rulebook.forVerb(verb.id).length === 0;
    const plain = ['jump', 'sing', 'dance', ...world.verbs.ids].map((id) => world.verbs.verb(id)).find(isPlain);
    for (const verb of plain ? [plain, ...excepted] : excepted) {
      const word = verb.id.replace('-', ' ');
      const named = (part: 'noun' | 'second'): (Noun | undefined)[] =>
        [undefined, ...new Set(patterns.flatMap((pattern) => (pattern.verb === verb && pattern[part]) || []))].filter(
          (noun) => !(noun instanceof Entity) || this.nounsFor(noun, verb, scene).length > 0,
        );
      if (verb.id === 'move') for (const direction of DIRECTIONS) yield this.walk({ direction });
      for (const noun of verb.id === 'move' ? [] : [BAG_DETAIL, ...named('noun')]) {
        for (const second of noun ? named('second') : [undefined]) {
          yield new Move({ verb, noun, second }, [[word, ...(noun ? ['X'] : []), ...(second ? ['on', 'Y'] : [])]]);
        }
      }
    }
  }
}
