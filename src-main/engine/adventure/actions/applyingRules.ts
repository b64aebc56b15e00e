import type { Outcome } from '../../core/game';
import { TriedThing } from '../journal/puzzle';
import { Monster } from '../model/characters';
import type { Command } from '../model/command';
import type { Condition } from '../model/condition';
import type { Noun } from '../model/noun';
import type { Scene } from '../model/scene';
import { isHolder, isItem, type Thing } from '../model/thing';
import type { Rule } from '../rules/rule';
import { Rulebook, type RuleEntry } from '../rules/rulebook';
import type { Turn } from '../rules/turn';
import { pickFirst } from './operating';

/**
 * Carries out the rule that a command sets off, if there is one.
 * @param verbs its own verb, and any whose rules it may borrow
 */
export function applyRules(turn: Turn, command: Command, verbs = command.verb.family): Outcome | undefined {
  const { verb, noun, second } = command;
  const { rulebook } = turn;
  for (const id of verbs) {
    if (rulebook.forVerb(id).length === 0) continue;
    const swapped = { ...command, noun: second, second: noun };
    const attempt = (trial: Turn): Outcome | undefined =>
      applyFirst(trial, rulebook.matching(id, command), command) ??
      (second && verb.traits.symmetric ? applyFirst(trial, rulebook.matching(id, swapped), swapped) : undefined) ??
      applyWithTool(trial, id, command);
    const spelledOut = (): string | undefined =>
      rulebook
        .forVerb(id)
        .find(({ trigger }) => trigger.noun === noun)
        ?.trigger.text();
    const outcome = id === verb.id ? attempt(turn) : unlessFatal(turn, spelledOut(), attempt);
    if (outcome) return outcome;
  }
  return undefined;
}

/** The last chance for a rule to take the place of a stock operator or a step. If none does, none applies. */
export function applyInstead(turn: Turn, command: Command): Outcome | undefined {
  const intercepted = intercept(turn, command);
  if (intercepted) return intercepted;
  for (const form of command.second ? [command, { ...command, second: undefined }] : [command]) {
    const entries = turn.rulebook.matching(form.verb.id, form);
    const outcome = applyFirst(turn, entries, form);
    if (outcome) return outcome;
    if (!Rulebook.choose(entries, turn.scene)) continue;
    // A rule applies now that will not once its things are in hand, so they have to be picked up in earnest.
    return fetchWanted(turn, entries, form) ? 'done' : 'refused';
  }
  return undefined;
}

/** Fires the rule on "any command" that catches this one, if there is one. */
export function intercept(turn: Turn, command: Command): Outcome | undefined {
  const entry = turn.rulebook.interceptor(command, turn.scene);
  return entry && (fire(turn, entry.rule, command) ? 'done' : 'refused');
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
  if (!fetchWanted(trial, entries, command, tool)) {
    turn.adopt(trial);
    return trial.hasChanged ? 'done' : 'refused';
  }
  const entry = Rulebook.choose(entries, trial.scene);
  if (!entry) return undefined;
  turn.adopt(trial);

  const { rule, trigger } = entry;
  const succeeds = trigger.verb.traits.passive && rule.needs.holds(turn.scene);
  const outcome = intercept(turn, trigger.command(command.noun, command.second));
  const isDone = outcome ? outcome === 'done' : fire(turn, rule, command, succeeds);
  return isDone || trial.hasChanged ? 'done' : 'refused';
}

/** Lets a rule answer a command. It costs a turn if it changes anything. @returns whether the command counts as done */
export function fire(turn: Turn, rule: Rule, { noun, second }: Command, succeeds = false): boolean {
  const firing = turn.trial();
  const obstacle = rule.consequenceIn(turn.scene)?.happen(firing, { thing: noun, other: second });
  const subject = rule.otherwise && firing.fired.includes(rule.otherwise) ? (second ?? noun) : undefined;
  if (subject) firing.events.push({ kind: 'noticed', id: TriedThing.triedId(subject) });
  if (obstacle) firing.refuseWith(obstacle);
  else if (firing.passages.length === 0 && firing.state.ending === undefined)
    firing.tell(firing.isOver ? 'rule-ends' : firing.hasChanged ? 'rule-done' : 'rule-idle');
  if (firing.hasChanged) firing.passTime();
  turn.adopt(firing);
  return firing.hasChanged || (succeeds && !obstacle);
}

/** Picks up whichever of the things named these rules need in hand. @returns whether all is ready for them */
function fetchWanted(turn: Turn, entries: readonly RuleEntry[], command: Command, tool?: Noun): boolean {
  // "Hammer the iron" names the hammer.
  const { word } = command;
  const namesake = word ? turn.scene.takeable.find(({ names }) => names.hasHead(word)) : undefined;
  const named = [command.noun, command.second, tool, namesake];
  const wanted = [...new Set(named)].filter(isItem).filter((thing) => isWanted(thing, entries, command, turn.scene));
  const missing = wanted.filter((thing) => !turn.scene.isCarried(thing));
  for (const thing of missing) {
    if (!pickFirst(turn, thing)) return false;
    const gone = named.find((noun) => noun && !turn.scene.canReach(noun));
    if (gone) turn.refuse('gone', { thing: gone });
    if (gone) return false;
  }
  // A thief may have taken one thing while another was picked up.
  const lost = missing.length > 0 && wanted.find((thing) => !turn.scene.isCarried(thing));
  if (lost) turn.refuse('not-carried', { thing: lost });
  return !lost;
}

function isWanted(thing: Thing, entries: readonly RuleEntry[], { verb, noun, second }: Command, scene: Scene): boolean {
  if (verb.id === 'pick' && thing === noun) return false;
  // BUY BUN does not take the bun off the stall when the rule that applies needs it there.
  const holder = scene.world.holderOf(thing, scene.state);
  const isNeededThere = (condition: Condition): boolean =>
    condition.kind === 'atPlace' && condition.id === thing.id && condition.place === holder?.id;
  const applying = isHolder(holder) ? entries.find(({ rule }) => rule.needs.holds(scene)) : undefined;
  const mustStay = applying?.rule.needs.conditions.some(isNeededThere);
  return entries.some(
    ({ rule, trigger }) =>
      (trigger.held(noun, second) === thing && (rule.hasEffects || rule.otherwise?.effects.length)) ||
      (rule.hasEffects && !mustStay && verb.id !== 'drop' && rule.needsCarried(thing)),
  );
}

/** "Attack the monster with the sword", where the rule names only the monster and needs the sword to be carried. */
function applyWithTool(turn: Turn, verb: string, command: Command): Outcome | undefined {
  const { noun, second: tool } = command;
  if (!tool || command.verb.traits.holds) return undefined;
  const alone = { ...command, second: undefined };
  const entries = turn.rulebook.matching(verb, alone);
  const entry = Rulebook.choose(entries, turn.scene);
  // A weapon on the floor does not count, so an attack never stoops for it.
  if (entries.some(({ rule }) => rule.needsCarried(tool)))
    return applyFirst(turn, entries, alone, verb === 'attack' ? undefined : tool);
  if (!entry) return undefined;
  const isDue = entry.rule.isDueIn(turn.scene);
  // "Melt the ice in the oven" puts it there, where MELT ICE would only be answered.
  if (!isDue && isItem(noun) && isHolder(tool) && ['in', 'into'].includes(command.preposition ?? '')) return undefined;
  // "Fill the jug from the pail" is no FILL JUG, where another rule has the two together.
  const joins = ({ rule, trigger }: RuleEntry): boolean =>
    rule !== entry.rule && [trigger.noun, trigger.second].every((one) => one === noun || one === tool);
  if (verb !== 'attack' && turn.rulebook.commandEntries.some(joins)) return undefined;
  if (isDue) {
    if (turn.scene.bag.some((thing) => thing !== noun && entry.rule.needsCarried(thing))) {
      return turn.refuse(noun instanceof Monster ? 'wrong-tool' : 'wrong-key', { thing: tool, other: noun });
    }
    if (isItem(tool) && ['with', 'using'].includes(command.preposition ?? 'with'))
      turn.aside('tool-needless', { thing: tool });
  } else if (isItem(tool) && command.preposition === 'with' && entry.rule.needs.carried.some((id) => id !== noun?.id))
    turn.tell('wrong-key', { thing: tool, other: noun });
  return applyFirst(turn, entries, alone);
}
