import type { Outcome } from '../../core/game';
import { stemOf } from '../language/words';
import { Character, Monster } from '../model/characters';
import type { Command } from '../model/command';
import type { Noun } from '../model/noun';
import { isItem, Thing } from '../model/thing';
import type { RuleEntry } from '../rules/rulebook';
import type { OperatorVerb } from '../rules/stockOperators';
import type { Turn } from '../rules/turn';
import type { Action, ActionResult } from './action';
import { applyFirst, unlessFatal } from './applyingRules';
import { authoredReply, DefaultReply } from './defaultReply';
import { Read } from './looking';
import { Enter } from './walking';
import { exitsMeantBy, exitsNamedBy } from './ways';

/** One thing that USE might mean. */
export interface Guess {
  readonly entry: RuleEntry;
  readonly command: Command;
  readonly tool?: Noun;
}

/** These have commands and menu entries of their own, and USE never means them. */
const NOT_USES = ['pick', 'drop', 'examine', 'talk'];

export function guessesFor(turn: Turn, noun: Noun, second?: Noun, tool?: Noun): Guess[] {
  return turn.rulebook.commandEntries
    .filter(({ trigger }) => !trigger.words && trigger.matches({ noun, second }))
    .filter(
      ({ trigger }) => second || !NOT_USES.includes(trigger.verb.id) || (trigger.verb.id === 'pick' && !isItem(noun)),
    )
    .filter(({ rule }) => (tool ? rule.needsCarried(tool) : second || rule.hasEffects))
    .map((entry) => ({ entry, command: entry.trigger.command(noun, second), tool }));
}

/** Wildcards and violence are last resorts. */
function lateness({ entry, command }: Guess): number {
  return Number(entry.trigger.hasWildcard) + Number(command.verb.id === 'attack');
}

/** Takes the first guess that gets somewhere; failing that, the first that has anything to say. */
export function tryGuesses(turn: Turn, guesses: readonly Guess[]): Outcome | undefined {
  const { rulebook } = turn;
  const particularFirst = guesses.toSorted((a, b) => lateness(a) - lateness(b));
  let fallback: { trial: Turn; outcome: Outcome } | undefined;
  for (const { entry, command, tool } of particularFirst) {
    const trial = turn.trial();
    const outcome = unlessFatal(trial, entry.trigger.text(command.noun, command.second), (attempt) =>
      applyFirst(attempt, rulebook.matching(command.verb.id, command), command, tool),
    );
    if (!outcome) continue;
    if (!fallback || trial.hasChanged) fallback = { trial, outcome };
    if (trial.hasChanged) break;
  }
  if (fallback) turn.adopt(fallback.trial);
  return fallback?.outcome;
}

/** Finds the verb that the author had in mind, so that every puzzle can be solved from a menu. */
export class Use implements Action {
  perform(turn: Turn, command: Command): ActionResult {
    const { noun, second } = command;
    if (!noun) return new DefaultReply();
    if (second) {
      const guesses = [
        ...guessesFor(turn, noun, second),
        ...guessesFor(turn, second, noun),
        ...guessesFor(turn, second, undefined, noun),
        ...guessesFor(turn, noun, undefined, second),
      ];
      return (
        tryGuesses(turn, guesses) ??
        this.stockUse(turn, noun, second) ??
        this.stockUse(turn, second, noun) ??
        new DefaultReply()
      );
    }
    const monster = turn.scene.livingMonster;
    const guesses = [...guessesFor(turn, noun), ...(monster ? guessesFor(turn, monster, undefined, noun) : [])];
    const outcome = tryGuesses(turn, guesses);
    if (outcome || authoredReply(turn, command)) return outcome ?? new DefaultReply();
    const use = this.afterUse(turn, noun) ?? this.stockUse(turn, noun);
    if (use) return use;
    const opening = { verb: turn.world.verbs.verb('open'), noun };
    const isDoor = ['door', 'gate'].some((name) => noun.names.hasHead(stemOf(name)));
    if (command.word === 'try' && isDoor && authoredReply(turn, opening)) return opening;
    if ((command.word === 'try' ? exitsMeantBy : exitsNamedBy)(turn, noun).length > 0) return new Enter();
    if (isItem(noun) && noun.writing.in(turn.scene)) return new Read();
    return new DefaultReply();
  }

  /** What a thing is plainly for, or for with another. */
  private stockUse({ world, state }: Turn, noun: Noun, target?: Noun): Command | undefined {
    if (!(noun instanceof Thing)) return undefined;
    const command = (verb: OperatorVerb, first: Noun = noun, second?: Noun): Command => ({
      verb: world.verbs.verb(verb),
      noun: first,
      second,
    });
    if (target) {
      if (!(target instanceof Thing) || noun.fixed) return undefined;
      if (target.is('locked', state)) return command('unlock', target, noun);
      const locks = target.traits.key === noun.id && (!target.traits.holder || target.isClosed(state));
      return locks ? command('lock', target, noun) : target.traits.holder && command('put', noun, target);
    }
    const { aboard, on, worn, open } = noun.properties;
    if (aboard) return command(aboard.isSet(state) ? 'leave' : 'enter');
    if (on) return command(on.isSet(state) ? 'switch-off' : 'switch-on');
    if (worn) return command(worn.isSet(state) ? 'remove' : 'wear');
    return open && !noun.traits.doorOf ? command(open.isSet(state) ? 'close' : 'open') : undefined;
  }

  /** "After search rug" has no entry in a menu. */
  private afterUse({ rulebook, scene }: Turn, noun: Noun): Command | undefined {
    for (const { rule, trigger } of rulebook.entries) {
      if (trigger.kind !== 'after' || !rule.hasEffects || !rule.needs.holds(scene)) continue;
      const { verb, words } = trigger.command;
      const isUse = verb.traits.passive && !words && !NOT_USES.includes(verb.id);
      if (isUse && trigger.command.matches({ noun })) return { verb, noun };
    }
    return undefined;
  }
}

/** USE, as a menu says it of a character. */
export class Approach implements Action {
  perform(turn: Turn, command: Command): ActionResult {
    const { noun } = command;
    const guesses = noun instanceof Character ? guessesFor(turn, noun) : [];
    const peaceful = guesses.filter(({ command }) => !(noun instanceof Monster && command.verb.id === 'attack'));
    return tryGuesses(turn, peaceful) ?? new DefaultReply();
  }
}

/** SHOW, THROW and PUT, which with a monster's own weapon are a way of attacking it. */
export class UseOnMonster implements Action {
  perform(turn: Turn, command: Command): ActionResult {
    const { noun, second } = command;
    const guesses = noun && second instanceof Monster ? guessesFor(turn, second, undefined, noun) : [];
    return (authoredReply(turn, command) ? undefined : tryGuesses(turn, guesses)) ?? new DefaultReply();
  }
}

/** TURN SAFE TO 7 is DIAL 7, for a world whose rule names only the number. */
export class Dial implements Action {
  perform(turn: Turn, { verb, noun, words }: Command): ActionResult {
    const hasRule = turn.rulebook.matching(verb.id, { words }).length > 0;
    return noun?.sortIn(turn.state) === 'scenery' && hasRule ? { verb, words } : new DefaultReply();
  }
}
