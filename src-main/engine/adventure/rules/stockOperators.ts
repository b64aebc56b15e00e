import { countOf } from '../../core/text/english';
import { listOfNames } from '../language/grammar';
import type { ReplyId } from '../language/stockReplies';
import type { Blanks } from '../language/wording';
import type { Command } from '../model/command';
import {
  AllOf,
  AnyOf,
  AtPlace,
  CanAccess,
  CanNest,
  Carried,
  HasSpace,
  Not,
  ValueIn,
  type Condition,
} from '../model/condition';
import type { Exit } from '../model/exit';
import type { Noun } from '../model/noun';
import type { Scene } from '../model/scene';
import { BAG, HERE, NOWHERE } from '../model/state';
import { isHolder, Thing } from '../model/thing';
import type { Property } from '../model/variable';
import type { World } from '../model/world';
import { Assign, MoveEntity, type Effect } from './effect';

/** Something that must hold before a stock operator can be applied. */
export interface Precondition {
  readonly condition: Condition;
  readonly refusal: (scene: Scene) => string;
  /** The obvious step that would make it hold, which the engine takes unasked. */
  readonly remedy?: Command;
  /** It fails only when the operator's work is done already. */
  readonly isIdleCheck?: boolean;
}

/** What a command does with no rule written, in the same terms as a rule. The engine runs it and the planner reads it. */
export interface StockOperator {
  readonly command: Command;
  readonly preconditions: readonly Precondition[];
  readonly effects: readonly Effect[];
  /** What is said of it, given the scene after it. */
  readonly report: (scene: Scene) => string;
}

type Definition = Omit<StockOperator, 'command'>;

/** The verbs that have a stock operator for some things, and can be followed by an "after" rule. */
// prettier-ignore
export const OPERATOR_VERBS = [
  'pick', 'drop', 'put', 'open', 'close', 'lock', 'unlock', 'wear', 'remove', 'switch-on', 'switch-off', 'eat', 'enter',
  'leave',
] as const;

export type OperatorVerb = (typeof OPERATOR_VERBS)[number];

/** The verbs that change a property: which, to what, and the reply if it is so already. */
const TOGGLES = {
  open: ['open', 1, 'already-open'],
  close: ['open', 0, 'already-closed'],
  lock: ['locked', 1, 'already-locked'],
  unlock: ['locked', 0, 'not-locked'],
  'switch-on': ['on', 1, 'already-on'],
  'switch-off': ['on', 0, 'already-off'],
  wear: ['worn', 1, 'already-worn'],
  remove: ['worn', 0, 'not-worn'],
  enter: ['aboard', 1, 'already-aboard'],
  leave: ['aboard', 0, 'not-aboard'],
} as const;

/** Whether the verb does something to such a thing with no rule written. */
export function hasOperator(verb: OperatorVerb, { fixed, properties, traits }: Thing): boolean {
  if (verb === 'pick' || verb === 'drop' || verb === 'put') return !fixed;
  return verb === 'eat' ? traits.edible : properties[TOGGLES[verb][0]] !== undefined;
}

/** @returns nothing where the verb does nothing to such a thing by itself */
export function stockOperator(world: World, command: Command): StockOperator | undefined {
  const { verb, noun, second } = command;
  const id = OPERATOR_VERBS.find((known) => known === verb.id);
  const definition =
    id && noun instanceof Thing && hasOperator(id, noun)
      ? new ThingOperators(world, noun).define(id, second)
      : undefined;
  return definition && { command, ...definition };
}

/** A step through an exit, but for the move itself. */
export function walkPreconditions(world: World, exit: Exit): Precondition[] {
  const shut = (scene: Scene): string => {
    const reply = exit.secret ? 'no-exit' : 'exit-shut';
    return exit.texts.blocked.in(scene) ?? world.wording.of(reply, { direction: exit.direction });
  };
  const door = exit.doorIn(world);
  const isHidden = exit.secret && exit.needs === AllOf.EMPTY;
  const opened = (door ? new ThingOperators(world, door).opened() : []).map(({ condition, refusal, remedy }) =>
    isHidden
      ? { condition, refusal: shut }
      : { condition, remedy, refusal: (scene: Scene) => exit.texts.blocked.in(scene) ?? refusal(scene) },
  );
  const stranded = world.vehicles.filter(({ traits }) => traits.range && !traits.range.includes(exit.to));
  return [
    { condition: exit.needs, refusal: shut },
    ...stranded.flatMap((vehicle) => new ThingOperators(world, vehicle).vacated()),
    ...opened,
  ];
}

/** Moves things out of a container or off a surface, to the floor or into another. */
export function emptyingOperator(
  world: World,
  command: Command,
  holder: Thing,
  items: readonly Thing[],
): StockOperator {
  const target = isHolder(command.second) ? command.second : undefined;
  const blanks = { thing: holder, other: target, preposition: target?.preposition };
  const list = listOfNames(items.map((item) => item.theFull));
  return {
    command,
    preconditions: [
      ...new ThingOperators(world, holder).accessible(),
      ...(target ? new ThingOperators(world, holder).fitting(target) : []),
    ],
    effects: items.map((item) => new MoveEntity(item, target?.id ?? HERE)),
    report: () => world.wording.of(target ? 'emptied-into' : 'emptied', { ...blanks, list }),
  };
}

/** The stock operators for one thing. */
class ThingOperators {
  constructor(
    private readonly world: World,
    private readonly thing: Thing,
  ) {}

  define(verb: OperatorVerb, second: Noun | undefined): Definition | undefined {
    const { thing } = this;
    switch (verb) {
      case 'pick':
        return this.pick(second);
      case 'drop':
        return this.drop();
      case 'put':
        return isHolder(second) ? this.put(second) : undefined;
      case 'open':
        return this.toggle(verb, this.opening(), this.free(), ...this.unlocked(second));
      case 'close':
        return this.toggle(verb, this.say('closed'), this.free());
      case 'unlock':
        return this.toggle(verb, this.say('unlocked', { other: second }), this.free(), ...this.keyed(second));
      case 'lock':
        return this.toggle(
          verb,
          this.say('locked', { other: second }),
          this.free(),
          ...this.keyed(second),
          ...this.when('open', 0, 'is-open', 'close'),
        );
      case 'switch-on':
        return this.toggle(verb, this.say('switched-on'), this.free());
      case 'switch-off':
        return this.toggle(verb, this.say('switched-off'), this.free());
      case 'wear':
        return this.toggle(verb, this.say('worn'), ...this.uncovered(), this.inBag());
      case 'remove':
        return this.toggle(verb, this.say('taken-off'), ...this.uncovered());
      case 'eat':
        return this.eat();
      case 'enter':
        return this.toggle(verb, this.say('boarded'), ...this.boardable());
      case 'leave':
        return this.toggle(verb, this.say(`alighted-${thing.preposition}`));
    }
  }

  /** It is open, or does not close. */
  opened(): Precondition[] {
    return [...this.unlocked(), ...this.when('open', 1, 'is-closed', 'open')];
  }

  /** The player can get at what it holds. */
  accessible(): Precondition[] {
    return [this.free(), ...(this.thing.gateFor('reach') ? this.opened() : [])];
  }

  /** The player is not in it or on it. */
  vacated(): Precondition[] {
    return this.when('aboard', 0, 'already-aboard', 'leave');
  }

  /** Something can go from it, or it can go itself, into this holder. */
  fitting(holder: Thing): Precondition[] {
    const { thing } = this;
    const blanks = { other: holder, preposition: holder.preposition };
    return [
      this.require(new CanNest(thing.id, holder.id), 'inside-itself', blanks),
      ...new ThingOperators(this.world, holder).accessible(),
      this.require(new HasSpace(holder.id), 'holder-full', blanks),
    ];
  }

  private pick(from: Noun | undefined): Definition {
    const { thing, world } = this;
    const worth = (): string => world.wording.of('picked-worth', { thing, amount: world.scoring.amount(thing.worth) });
    const picked = this.say(from ? 'picked-from' : 'picked', { other: from });
    return {
      preconditions: [
        { ...this.require(new Not(new AtPlace(thing.id, BAG)), 'already-carried'), isIdleCheck: true },
        this.free(),
        this.require(new HasSpace(BAG), 'bag-full', { limit: countOf(world.bagHolds, 'item') }),
        ...this.vacated(),
      ],
      effects: [new MoveEntity(thing, BAG)],
      report: (scene) => (thing.worth > 0 ? `${picked(scene)} ${worth()}` : picked(scene)),
    };
  }

  private drop(): Definition {
    const { thing, world } = this;
    return {
      preconditions: [
        this.require(new Carried(thing.id), 'not-carried'),
        this.require(new HasSpace(HERE), 'room-full', { limit: countOf(world.roomHolds, 'item') }),
        ...this.inHand(),
      ],
      effects: [new MoveEntity(thing, HERE)],
      report: this.say('dropped'),
    };
  }

  private put(holder: Thing): Definition {
    const { thing } = this;
    const blanks = { other: holder, preposition: holder.preposition };
    return {
      preconditions: [
        { ...this.require(new Not(new AtPlace(thing.id, holder.id)), 'already-placed', blanks), isIdleCheck: true },
        ...this.fitting(holder),
        ...this.inHand(),
      ],
      effects: [new MoveEntity(thing, holder.id)],
      report: this.say('placed', blanks),
    };
  }

  private eat(): Definition {
    const { thing } = this;
    return {
      preconditions: thing.fixed ? [this.free()] : this.inHand(),
      effects: [new MoveEntity(thing, NOWHERE)],
      report: this.say('eaten'),
    };
  }

  /** Gives a variable of two values the one that it does not have. */
  private toggle(
    verb: keyof typeof TOGGLES,
    report: Definition['report'],
    ...preconditions: Precondition[]
  ): Definition | undefined {
    const [property, value, needless] = TOGGLES[verb];
    const variable = this.thing.properties[property];
    return (
      variable && {
        preconditions: [
          { ...this.require(new ValueIn(variable, 1 - value, 1 - value), needless), isIdleCheck: true },
          ...preconditions,
        ],
        effects: [new Assign(variable, value)],
        report,
      }
    );
  }

  private opening(): Definition['report'] {
    const { thing } = this;
    return (scene) => {
      const contents =
        thing.gateFor('sight') && scene.world.things.filter((one) => one.placeIn(scene.state) === thing.id);
      const list = listOfNames(contents?.map((item) => item.theFull) ?? []);
      const inside = contents ? this.say(list ? 'revealed' : 'is-empty', { list })(scene) : '';
      return `${this.say('opened')(scene)} ${inside}`.trim();
    };
  }

  /** Nobody else has it. */
  private free(): Precondition {
    const { thing } = this;
    return {
      condition: new CanAccess(thing.id, 'grasp'),
      refusal: (scene) => this.say('held-by', { other: scene.keeperOf(thing) })(scene),
    };
  }

  private inBag(): Precondition {
    return { ...this.require(new AtPlace(this.thing.id, BAG), 'not-carried'), remedy: this.command('pick') };
  }

  private inHand(): Precondition[] {
    return [this.inBag(), ...this.when('worn', 0, 'is-worn', 'remove')];
  }

  private unlocked(key?: Noun): Precondition[] {
    const remedy = { ...this.command('unlock'), second: key };
    return this.when('locked', 0, 'is-locked').map((precondition) => ({ ...precondition, remedy }));
  }

  private keyed(tool: Noun | undefined): Precondition[] {
    const { key } = this.thing.traits;
    if (!(tool instanceof Thing) || tool.id !== key) {
      return [this.require(AnyOf.EMPTY, tool ? 'key-does-not-fit' : 'no-key', { thing: tool, other: this.thing })];
    }
    const ofKey = new ThingOperators(this.world, tool);
    return [{ ...ofKey.inBag(), condition: new Carried(tool.id) }];
  }

  /** Nothing is worn over it. */
  private uncovered(): Precondition[] {
    return this.world.things
      .filter(({ traits }) => traits.over.includes(this.thing.id))
      .flatMap((outer) => new ThingOperators(this.world, outer).when('worn', 0, 'worn-over'));
  }

  private boardable(): Precondition[] {
    const { thing, world } = this;
    const others = world.vehicles.filter((vehicle) => vehicle !== thing);
    return [
      {
        ...this.require(new AtPlace(thing.id, HERE), 'not-on-floor'),
        remedy: thing.fixed ? undefined : this.command('drop'),
      },
      ...this.accessible(),
      ...others.flatMap((vehicle) => new ThingOperators(world, vehicle).vacated()),
    ];
  }

  /** Nothing is required of a property that the thing does not have. */
  private when(property: Property, value: 0 | 1, reply: ReplyId, remedy?: OperatorVerb): Precondition[] {
    const variable = this.thing.properties[property];
    if (!variable) return [];
    return [{ ...this.require(new ValueIn(variable, value, value), reply), remedy: remedy && this.command(remedy) }];
  }

  private require(condition: Condition, reply: ReplyId, blanks?: Blanks): Precondition {
    return { condition, refusal: this.say(reply, blanks) };
  }

  private say(reply: ReplyId, blanks?: Blanks): (scene: Scene) => string {
    const { thing, world } = this;
    return () => world.wording.of(reply, { thing, name: thing.theFull, preposition: thing.preposition, ...blanks });
  }

  private command(verb: OperatorVerb): Command {
    return { verb: this.world.verbs.verb(verb), noun: this.thing };
  }
}
