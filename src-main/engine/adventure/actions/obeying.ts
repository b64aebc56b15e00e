import type { Outcome } from '../../core/game';
import type { Command } from '../command';
import type { Turn } from '../turn';
import { Monster } from '../world/characters';
import { isItem, type Noun, type Thing } from '../world/noun';
import { Rulebook, type Cue } from '../world/rulebook';
import { Pick } from './carrying';

/** Carries out the rule that a command sets off, if there is one. */
export function obeyRules(turn: Turn, command: Command): Outcome | undefined {
  const { verb, noun, second } = command;
  const { rulebook } = turn.world;
  const swapped = { ...command, noun: second, second: noun };
  for (const id of verb.family) {
    if (rulebook.forVerb(id).length === 0) continue;
    const attempt = (trial: Turn): Outcome | undefined =>
      obey(trial, rulebook.matching(id, command), command) ??
      (second && verb.traits.symmetric ? obey(trial, rulebook.matching(id, swapped), swapped) : undefined) ??
      obeyWithTool(trial, id, command);
    const cue = rulebook.forVerb(id).find(({ trigger }) => trigger.noun === noun);
    const outcome = id === verb.id ? attempt(turn) : unlessFatal(turn, cue?.trigger.text(), attempt);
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
export function obey(turn: Turn, cues: readonly Cue[], command: Command, tool?: Noun): Outcome | undefined {
  if (cues.length === 0) return undefined;
  const trial = turn.trial();
  const named = [command.noun, command.second, tool];
  const wanted = named.filter(isItem).filter((thing) => !thing.isCarried(turn.state) && isWanted(thing, cues, command));
  for (const thing of wanted) {
    if (!pickFirst(trial, thing)) return stopShort(turn, trial);
    const gone = named.find((noun) => noun && !trial.scene.canReach(noun));
    if (gone) {
      trial.refuse('gone', { thing: gone });
      return stopShort(turn, trial);
    }
  }

  const cue = Rulebook.choose(cues, trial.state);
  const consequence = cue?.rule.consequenceIn(trial.state);
  if (!cue || !consequence) return undefined;
  turn.adopt(trial);

  const firing = turn.trial();
  const obstacle = consequence.happen(firing, { thing: command.noun, other: command.second });
  if (obstacle) return stopShort(turn, firing, obstacle);
  if (firing.passages.length === 0) firing.tell(firing.hasChanged ? 'rule-done' : 'rule-idle');
  if (firing.hasChanged) firing.passTime();
  turn.adopt(firing);
  const succeeded = cue.trigger.verb.traits.passive && consequence === cue.rule.consequence;
  return succeeded || firing.hasChanged || trial.hasChanged ? 'done' : 'refused';
}

/** An implied PICK, announced, and a turn of its own. It never ends the game. @returns whether the thing is now carried */
export function pickFirst(turn: Turn, thing: Thing): boolean {
  const command = { verb: turn.world.verbs.verb('pick'), noun: thing };
  const trial = turn.trial();
  if (!obey(trial, turn.world.rulebook.matching('pick', command), command)) new Pick().perform(trial, command);
  if (trial.isOver) {
    turn.refuse('not-carried', { thing });
    return false;
  }
  if (thing.isHere(turn.state)) turn.remark('picking-first', { thing });
  turn.adopt(trial);
  return thing.isCarried(turn.state);
}

function isWanted(thing: Thing, cues: readonly Cue[], { verb, noun, second }: Command): boolean {
  if (verb.id === 'pick' && thing === noun) return false;
  return cues.some(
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
function obeyWithTool(turn: Turn, verb: string, command: Command): Outcome | undefined {
  const { noun, second: tool } = command;
  if (!tool || command.verb.traits.holds) return undefined;
  const alone = { ...command, second: undefined };
  const cues = turn.world.rulebook.matching(verb, alone);
  const cue = Rulebook.choose(cues, turn.state);
  // A weapon on the floor does not count, so an attack never stoops for it.
  if (cues.some(({ rule }) => rule.needsCarried(tool)))
    return obey(turn, cues, alone, verb === 'attack' ? undefined : tool);
  if (!cue) return undefined;
  if (cue.rule.needs.holds(turn.state) && cue.rule.hasEffects) {
    if (turn.scene.bag.some((thing) => thing !== noun && cue.rule.needsCarried(thing))) {
      return turn.refuse(noun instanceof Monster ? 'wrong-tool' : 'wrong-key', { thing: tool, other: noun });
    }
    if (isItem(tool)) turn.remark('tool-needless', { thing: tool });
  }
  return obey(turn, cues, alone);
}
