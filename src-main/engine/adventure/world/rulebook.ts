import { append } from '../../core/lists';
import type { Command } from '../command';
import { PLAYER, type AdventureState } from '../state';
import type { Turn } from '../turn';
import { CommandTrigger, type EntryTrigger, type Rule } from './rule';

/** A rule with one of its triggers. */
export interface Cue<Trigger = CommandTrigger> {
  readonly rule: Rule;
  readonly trigger: Trigger;
}

export type AnyCue = Cue<CommandTrigger | EntryTrigger>;

/** A world's rules in the author's order, found by what sets them off. */
export class Rulebook {
  readonly commandCues: Cue[] = [];
  private readonly byVerb = new Map<string, Cue[]>();
  private readonly byEntrant = new Map<string, Cue<EntryTrigger>[]>();

  constructor(readonly rules: readonly Rule[]) {
    for (const rule of rules) {
      for (const trigger of rule.triggers) {
        if (trigger instanceof CommandTrigger) {
          this.commandCues.push({ rule, trigger });
          append(this.byVerb, trigger.verb.id, { rule, trigger });
        } else append(this.byEntrant, trigger.who, { rule, trigger });
      }
    }
  }

  /** The first whose needs hold; failing that, the first with an `otherwise`, which also beats a later wildcard. */
  static choose<Chosen extends AnyCue>(cues: readonly Chosen[], state: AdventureState): Chosen | undefined {
    let fallback: Chosen | undefined;
    for (const cue of cues) {
      const isOutranked = fallback && cue.trigger.hasWildcard && !fallback.trigger.hasWildcard;
      if (!isOutranked && cue.rule.needs.holds(state)) return cue;
      if (cue.rule.otherwise) fallback ??= cue;
    }
    return fallback;
  }

  forVerb(verb: string): readonly Cue[] {
    return this.byVerb.get(verb) ?? [];
  }

  /**
   * A command has one topic: the longest that it names. So every command does what some trigger's own words would,
   * which the planner's proofs rely on.
   */
  matching(verb: string, command: Omit<Command, 'verb'>): Cue[] {
    const cues = this.forVerb(verb).filter(({ trigger }) => trigger.matches(command));
    if (!command.words) return cues;
    const [words] = cues
      .flatMap(({ trigger }) => (trigger.words ? [trigger.words] : []))
      .sort((a, b) => b.length - a.length);
    return cues.filter(({ trigger }) => trigger.matches({ ...command, words }));
  }

  /** Fires the rule for someone entering a room. One that has no space to happen in waits for the next entry. */
  noteEntry(turn: Turn, who: string, room: string): void {
    const cues = this.byEntrant.get(who)?.filter(({ trigger }) => trigger.matches(room)) ?? [];
    const isSeen = who === PLAYER || room === turn.state.room;
    if (!turn.isOver) Rulebook.choose(cues, turn.state)?.rule.consequenceIn(turn.state)?.happen(turn, {}, isSeen);
  }
}
