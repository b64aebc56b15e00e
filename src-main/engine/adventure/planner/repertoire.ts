import { BAG_DETAIL } from '../model/everywhere';
import type { Exit } from '../model/exit';
import { isItem, type Noun } from '../model/noun';
import { Scene } from '../model/scene';
import { ANYTHING, BAG, type AdventureState } from '../model/state';
import type { World } from '../model/world';
import type { CommandTrigger, Slot } from '../rules/rule';
import type { Rulebook, RuleEntry } from '../rules/rulebook';
import { Move } from './move';

const sentences = (...lines: string[]): string[][] => lines.map((line) => line.split(' '));
const PICKING = sentences('pick up X', 'take X', 'collect X');
const DROPPING = sentences('drop X', 'discard X');
const WAITING = sentences('wait', 'do nothing');

/** The moves that can change a state of one world. */
export class Repertoire {
  readonly wait: Move;
  private readonly entriesThatAct: readonly RuleEntry[];

  constructor(private readonly rulebook: Rulebook) {
    this.wait = this.move('wait', WAITING);
    this.entriesThatAct = rulebook.commandEntries.filter(
      ({ rule }) => rule.hasEffects || (rule.otherwise?.effects.length ?? 0) > 0,
    );
  }

  walk({ direction }: Exit): Move {
    return new Move({ verb: this.world.verbs.verb('move'), direction }, [[direction], ['go', direction]]);
  }

  pick(thing: Noun): Move {
    return this.move('pick', PICKING, thing);
  }

  drop(thing: Noun): Move {
    return this.move('drop', DROPPING, thing);
  }

  /** Walking, waiting, picking up and dropping. */
  plain(state: AdventureState): Move[] {
    const { openExits, items, bag } = new Scene(this.world, state);
    return [
      ...(this.world.roamers.length > 0 ? [this.wait] : []),
      ...openExits.map((exit) => this.walk(exit)),
      ...items.map((thing) => this.pick(thing)),
      ...bag.map((thing) => this.drop(thing)),
    ];
  }

  /** The trigger with each choice of nouns that are at hand. */
  firing(trigger: CommandTrigger, state: AdventureState): Move[] {
    const scene = new Scene(this.world, state);
    const isAtHand = (noun: Noun): boolean => trigger.verb.isFarReaching || scene.canReach(noun);
    const choices = (slot: Slot): (Noun | undefined)[] => {
      if (slot !== ANYTHING) return !slot || isAtHand(slot) ? [slot] : [];
      // No rule can name a detail, so one detail stands for them all.
      return [...new Set([...scene.bag, ...this.world.entities.filter(isAtHand), BAG_DETAIL])];
    };
    return choices(trigger.noun).flatMap((noun) =>
      choices(trigger.second).map((second) => new Move(trigger.command(noun, second), [trigger.sentence])),
    );
  }

  /**
   * Enough moves to reach every state that typing can. The rest of the language adds none: GO TO, BACK and ENTER are
   * steps through exits, READ and a list of nouns are runs of single commands, and USE, SHOW and a verb akin to
   * another pick things up and then fire a rule as its own trigger would.
   */
  all(state: AdventureState): Move[] {
    const firings = this.entriesThatAct.flatMap((entry) =>
      this.firing(entry.trigger, state).flatMap((move) => [move, ...this.withTools(move, entry, state)]),
    );
    return [...this.plain(state), ...firings];
  }

  /** Naming a tool picks it up within the same command, which leaves a thief no chance to spoil what follows. */
  private withTools({ command }: Move, { rule, trigger }: RuleEntry, state: AdventureState): Move[] {
    const { noun, second } = command;
    if (!noun || second) return [];
    const tools = rule.needs.wantedAt(BAG).map((id) => this.world.thing(id));
    return tools
      .filter(isItem)
      .filter((tool) => tool.isHere(state))
      .flatMap((tool) => [
        new Move({ ...command, second: tool }, [[...trigger.sentence, 'with', 'Y']]),
        this.move('use', sentences('use X on Y'), tool, noun),
      ]);
  }

  private move(verb: string, ways: readonly string[][], noun?: Noun, second?: Noun): Move {
    return new Move({ verb: this.world.verbs.verb(verb), noun, second }, ways);
  }

  get world(): World {
    return this.rulebook.world;
  }
}
