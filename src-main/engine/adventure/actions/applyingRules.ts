import type { Outcome } from '../../core/game';
import { Monster } from '../model/characters';
import type { Command } from '../model/command';
import { isItem, type Noun, type Thing } from '../model/noun';
import { Rulebook, type RuleEntry } from '../rules/rulebook';
import type { Turn } from '../rules/turn';
import { run } from './action';
import { PickUp } from './carrying';

/** Carries out the rule that a command sets off, if there is one. */
export function applyRules(turn: Turn, command: Command): Outcome | undefined {
  const { verb, noun, second } = command;
  const { rulebook } = turn;
  const swapped = { ...command, noun: second, second: noun };
  for (const id of verb.family) {
    if (rulebook.forVerb(id).length === 0) continue;
    const attempt = (trial: Turn): Outcome | undefined =>
      applyFirst(trial, rulebook.matching(id, command), command) ??
      (second && verb.traits.symmetric ? applyFirst(trial, rulebook.matching(id, swapped), swapped) : undefined) ??
      applyWithTool(trial, id, command);
    const entry = rulebook.forVerb(id).find(({ trigger }) => trigger.noun === noun);
    const outcome = id === verb.id ? attempt(turn) : unlessFatal(turn, entry?.trigger.text(), attempt);
    if (outcome) return outcome;
  }
  return undefined;
}

/** For what the player did not ask in so many words. It may win the game, but where it would lose it is only suggested. */
export function unlessFatal(
  turn: Turn,
  spelledOut: string | undefined,
  attempt: (trial: Turn) => Outcome | undefined,
): Outcome | undefined {
  const trial = turn.trial();
  const outcome = attempt(trial);
  if (trial.isOver && trial.state.status !== 'won') {
    return spelledOut ? turn.refuse('use-is-final', { command: spelledOut.toUpperCase() }) : undefined;
  }
  if (outcome) turn.adopt(trial);
  return outcome;
}

/** Fires the first of these that applies, after picking up what it needs in hand. `tool` is named but not in its trigger. */
export function applyFirst(
  turn: Turn,
  entries: readonly RuleEntry[],
  command: Command,
  tool?: Noun,
): Outcome | undefined {
  if (entries.length === 0) return undefined;
  const trial = turn.trial();
  const named = [command.noun, command.second, tool];
  const wanted = named
    .filter(isItem)
    .filter((thing) => !thing.isCarried(turn.state) && isWanted(thing, entries, command));
  for (const thing of wanted) {
    if (!pickFirst(trial, thing)) return stopShort(turn, trial);
    const gone = named.find((noun) => noun && !trial.scene.canReach(noun));
    if (gone) {
      trial.refuse('gone', { thing: gone });
      return stopShort(turn, trial);
    }
  }

  const entry = Rulebook.choose(entries, trial.state);
  const consequence = entry?.rule.consequenceIn(trial.state);
  if (!entry || !consequence) return undefined;
  turn.adopt(trial);

  const firing = turn.trial();
  const obstacle = consequence.happen(firing, { thing: command.noun, other: command.second });
  if (obstacle) return stopShort(turn, firing, obstacle);
  if (firing.passages.length === 0) firing.tell(firing.hasChanged ? 'rule-done' : 'rule-idle');
  if (firing.hasChanged) firing.passTime();
  turn.adopt(firing);
  const succeeded = entry.trigger.verb.traits.passive && consequence === entry.rule.consequence;
  return succeeded || firing.hasChanged || trial.hasChanged ? 'done' : 'refused';
}

/** An implied PICK, announced, and a turn of its own. It never ends the game. @returns whether the thing is now carried */
export function pickFirst(turn: Turn, thing: Thing): boolean {
  const command = { verb: turn.world.verbs.verb('pick'), noun: thing };
  const trial = turn.trial();
  if (!applyFirst(trial, turn.rulebook.matching('pick', command), command)) run(new PickUp(), trial, command);
  if (trial.isOver) {
    turn.refuse('not-carried', { thing });
    return false;
  }
  if (thing.isHere(turn.state)) turn.aside('picking-first', { thing });
  turn.adopt(trial);
  return thing.isCarried(turn.state);
}

function isWanted(thing: Thing, entries: readonly RuleEntry[], { verb, noun, second }: Command): boolean {
  if (verb.id === 'pick' && thing === noun) return false;
  return entries.some(
    ({ rule, trigger }) =>
      (trigger.held(noun, second) === thing && (rule.hasEffects || rule.otherwise?.effects.length)) ||
      (rule.hasEffects && verb.id !== 'drop' && rule.needsCarried(thing)),
  );
}

/** What was done on the way stays done, and only a command that changed nothing counts as refused. */
function stopShort(turn: Turn, trial: Turn, reason?: string): Outcome {
  turn.adopt(trial);
  if (reason) turn.refuseWith(reason);
  return turn.hasChanged ? 'done' : 'refused';
}

/** "Attack the monster with the sword", where the rule names only the monster and needs the sword to be carried. */
function applyWithTool(turn: Turn, verb: string, command: Command): Outcome | undefined {
  const { noun, second: tool } = command;
  if (!tool || command.verb.traits.holds) return undefined;
  const alone = { ...command, second: undefined };
  const entries = turn.rulebook.matching(verb, alone);
  const entry = Rulebook.choose(entries, turn.state);
  // A weapon on the floor does not count, so an attack never stoops for it.
  if (entries.some(({ rule }) => rule.needsCarried(tool)))
    return applyFirst(turn, entries, alone, verb === 'attack' ? undefined : tool);
  if (!entry) return undefined;
  if (entry.rule.needs.holds(turn.state) && entry.rule.hasEffects) {
    if (turn.scene.bag.some((thing) => thing !== noun && entry.rule.needsCarried(thing))) {
      return turn.refuse(noun instanceof Monster ? 'wrong-tool' : 'wrong-key', { thing: tool, other: noun });
    }
    if (isItem(tool)) turn.aside('tool-needless', { thing: tool });
  }
  return applyFirst(turn, entries, alone);
}
