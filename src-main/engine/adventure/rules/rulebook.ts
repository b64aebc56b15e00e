import { append } from '../../core/lists';
import type { Command } from '../model/command';
import { PLAYER, type AdventureState } from '../model/state';
import type { World } from '../model/world';
import { CommandTrigger, type ArrivalTrigger, type Rule } from './rule';
import type { Turn } from './turn';

/** A rule with one of its triggers. */
export interface RuleEntry<Trigger = CommandTrigger> {
  readonly rule: Rule;
  readonly trigger: Trigger;
}

export type AnyRuleEntry = RuleEntry<CommandTrigger | ArrivalTrigger>;

/** A world's rules in the author's order, found by what sets them off. */
export class Rulebook {
  readonly commandEntries: RuleEntry[] = [];
  private readonly byVerb = new Map<string, RuleEntry[]>();
  private readonly byArrival = new Map<string, RuleEntry<ArrivalTrigger>[]>();

  constructor(
    readonly world: World,
    readonly rules: readonly Rule[],
  ) {
    for (const rule of rules) {
      for (const trigger of rule.triggers) {
        if (trigger instanceof CommandTrigger) {
          this.commandEntries.push({ rule, trigger });
          append(this.byVerb, trigger.verb.id, { rule, trigger });
        } else append(this.byArrival, trigger.who, { rule, trigger });
      }
    }
  }

  /** The first whose needs hold; failing that, the first with an `otherwise`, which also beats a later wildcard. */
  static choose<Chosen extends AnyRuleEntry>(entries: readonly Chosen[], state: AdventureState): Chosen | undefined {
    let fallback: Chosen | undefined;
    for (const entry of entries) {
      const isOutranked = fallback && entry.trigger.hasWildcard && !fallback.trigger.hasWildcard;
      if (!isOutranked && entry.rule.needs.holds(state)) return entry;
      if (entry.rule.otherwise) fallback ??= entry;
    }
    return fallback;
  }

  forVerb(verb: string): readonly RuleEntry[] {
    return this.byVerb.get(verb) ?? [];
  }

  /**
   * A command has one topic: the longest that it names. So every command does what some trigger's own words would,
   * which the planner's proofs rely on.
   */
  matching(verb: string, command: Omit<Command, 'verb'>): RuleEntry[] {
    const entries = this.forVerb(verb).filter(({ trigger }) => trigger.matches(command));
    if (!command.words) return entries;
    const [words] = entries
      .flatMap(({ trigger }) => (trigger.words ? [trigger.words] : []))
      .sort((a, b) => b.length - a.length);
    return entries.filter(({ trigger }) => trigger.matches({ ...command, words }));
  }

  /** Fires the rule for someone entering a room. One that has no space to happen in waits for the next entry. */
  fireArrival(turn: Turn, who: string, room: string): void {
    const entries = this.byArrival.get(who)?.filter(({ trigger }) => trigger.matches(room)) ?? [];
    const isSeen = who === PLAYER || room === turn.state.room;
    if (!turn.isOver) Rulebook.choose(entries, turn.state)?.rule.consequenceIn(turn.state)?.happen(turn, {}, isSeen);
  }
}
