import { append } from '../../core/lists';
import type { Blanks } from '../language/wording';
import type { Command } from '../model/command';
import type { Entity } from '../model/noun';
import type { Scene } from '../model/scene';
import { PLAYER } from '../model/state';
import type { Variable } from '../model/variable';
import type { World } from '../model/world';
import type { Rule } from './rule';
import type { Topic } from './topic';
import type { AnyCommandTrigger, ArrivalTrigger, CommandTrigger, Trigger } from './trigger';
import type { Turn } from './turn';

/** A rule with one of its triggers. */
export interface RuleEntry<Kind extends Trigger = CommandTrigger> {
  readonly rule: Rule;
  readonly trigger: Kind;
  /** Its position in the author's order. */
  readonly order: number;
}

export type AnyRuleEntry = RuleEntry<Trigger>;

/** A world's rules in the author's order, found by what sets them off. */
export class Rulebook {
  readonly entries: AnyRuleEntry[] = [];
  readonly commandEntries: RuleEntry[] = [];
  readonly anyCommandEntries: RuleEntry<AnyCommandTrigger>[] = [];
  private readonly everyTurn: Rule[] = [];
  private readonly byVerb = new Map<string, RuleEntry[]>();
  private readonly afterVerb = new Map<string, RuleEntry[]>();
  private readonly byArrival = new Map<string, RuleEntry<ArrivalTrigger>[]>();
  private readonly byFuse = new Map<Variable, AnyRuleEntry[]>();
  private readonly fuses: readonly Variable[];

  constructor(
    readonly world: World,
    /** Those of topics included. */
    readonly rules: readonly Rule[],
    /** For every character, and for each thing that has any. */
    readonly topics: ReadonlyMap<Entity, readonly Topic[]>,
  ) {
    this.fuses = world.variables.ofKind('fuse');
    for (const rule of rules) for (const trigger of rule.triggers) this.add(rule, trigger);
  }

  /** The first whose needs hold; failing that, the first with an `otherwise`, which also beats a later wildcard. */
  static choose<Chosen extends AnyRuleEntry>(entries: readonly Chosen[], scene: Scene): Chosen | undefined {
    let fallback: Chosen | undefined;
    for (const entry of entries) {
      if (!Rulebook.outranks(fallback, entry) && entry.rule.needs.holds(scene)) return entry;
      if (entry.rule.otherwise) fallback ??= entry;
    }
    return fallback;
  }

  /** Whether the first entry with an `otherwise` keeps a later one from being chosen. */
  static outranks(fallback: AnyRuleEntry | undefined, later: AnyRuleEntry): boolean {
    return fallback !== undefined && later.trigger.hasWildcard && !fallback.trigger.hasWildcard;
  }

  /** Whether anything happens with time that the player does not do. */
  get isTimed(): boolean {
    return this.world.roamers.length + this.everyTurn.length + this.fuses.length > 0;
  }

  forVerb(verb: string, when: 'instead' | 'after' = 'instead'): readonly RuleEntry[] {
    return (when === 'after' ? this.afterVerb : this.byVerb).get(verb) ?? [];
  }

  forArrival(who: string, room: string): RuleEntry<ArrivalTrigger>[] {
    return this.byArrival.get(who)?.filter(({ trigger }) => trigger.matches(room)) ?? [];
  }

  forFuse(fuse: Variable): readonly AnyRuleEntry[] {
    return this.byFuse.get(fuse) ?? [];
  }

  /**
   * A command has one topic: the longest that it names. So every command does what some trigger's own words would,
   * which the planner's proofs rely on.
   */
  matching(verb: string, command: Omit<Command, 'verb'>, when?: 'after'): RuleEntry[] {
    const entries = this.forVerb(verb, when).filter(({ trigger }) => trigger.matches(command));
    if (!command.words) return entries;
    const [words] = entries
      .flatMap(({ trigger }) => (trigger.words ? [trigger.words] : []))
      .sort((a, b) => b.length - a.length);
    return entries.filter(({ trigger }) => trigger.matches({ ...command, words }));
  }

  /** Whether a rule on this command, under the given verb, would change something now. */
  hasDueRule(verb: string, command: Command, scene: Scene): boolean {
    return this.matching(verb, command).some(({ rule }) => rule.isDueIn(scene));
  }

  /** A rule on "unlock door" is also about unlocking it with the key, as one on "take coin" is about its box. */
  matchingEither(command: Command, when?: 'after'): RuleEntry[] {
    const entries = this.matching(command.verb.id, command, when);
    if (!command.second) return entries;
    const alone = this.matching(command.verb.id, { ...command, second: undefined }, when);
    return [...entries, ...alone].sort((a, b) => a.order - b.order);
  }

  /** The rule on "any command" that takes this one's place, unless a rule of its own comes first and applies. */
  interceptor(command: Command, scene: Scene): AnyRuleEntry | undefined {
    if (this.anyCommandEntries.length === 0) return undefined;
    const catching = this.anyCommandEntries.filter(({ trigger }) => trigger.catches(command));
    const chosen = Rulebook.choose(catching, scene);
    if (!chosen) return undefined;
    const order = chosen.rule.needs.holds(scene) ? chosen.order : Infinity;
    const own = Rulebook.choose(this.matchingEither(command), scene);
    return own && own.order < order && own.rule.needs.holds(scene) ? undefined : chosen;
  }

  /** Fires the rule for someone entering a room. One that has no space to happen in waits for the next entry. */
  fireArrival(turn: Turn, who: string, room: string): void {
    const isSeen = who === PLAYER || room === turn.state.room;
    Rulebook.fireFirst(turn, this.forArrival(who, room), {}, isSeen);
  }

  fireAfter(turn: Turn, command: Command): void {
    if (!this.afterVerb.has(command.verb.id)) return;
    Rulebook.fireFirst(turn, this.matchingEither(command, 'after'), { thing: command.noun, other: command.second });
  }

  /**
   * The end of a turn. A fuse runs out when it stands at 1, and is started one higher than its turns, because the
   * turn that starts it counts it down too. One whose rule has no space to happen in waits a turn.
   */
  fireTimed(turn: Turn): void {
    for (const rule of this.everyTurn) if (!turn.isOver) rule.consequenceIn(turn.scene)?.happen(turn);
    for (const fuse of this.fuses) {
      if (fuse.in(turn.state) !== 1) continue;
      turn.assign(fuse, 0);
      if (Rulebook.fireFirst(turn, this.forFuse(fuse))) turn.assign(fuse, 2);
    }
    for (const fuse of this.fuses) if (fuse.in(turn.state) > 1) turn.assign(fuse, fuse.in(turn.state) - 1);
  }

  /** @returns what kept the rule from happening, if anything did */
  private static fireFirst(
    turn: Turn,
    entries: readonly AnyRuleEntry[],
    blanks?: Blanks,
    isSeen?: boolean,
  ): string | undefined {
    if (turn.isOver || entries.length === 0) return undefined;
    return Rulebook.choose(entries, turn.scene)?.rule.consequenceIn(turn.scene)?.happen(turn, blanks, isSeen);
  }

  private add(rule: Rule, trigger: Trigger): void {
    const order = this.entries.length;
    this.entries.push({ rule, trigger, order });
    if (trigger.kind === 'command') {
      const entry = { rule, trigger, order };
      this.commandEntries.push(entry);
      append(this.byVerb, trigger.verb.id, entry);
    } else if (trigger.kind === 'after')
      append(this.afterVerb, trigger.command.verb.id, { rule, trigger: trigger.command, order });
    else if (trigger.kind === 'anyCommand') this.anyCommandEntries.push({ rule, trigger, order });
    else if (trigger.kind === 'arrival') append(this.byArrival, trigger.who, { rule, trigger, order });
    else if (trigger.kind === 'fuse') append(this.byFuse, trigger.fuse, { rule, trigger, order });
    else if (trigger.kind === 'everyTurn') this.everyTurn.push(rule);
  }
}
