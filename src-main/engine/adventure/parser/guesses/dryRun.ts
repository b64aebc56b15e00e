import { plainText } from '../../../core/text/passage';
import { authoredReply } from '../../actions/defaultReply';
import { perform } from '../../actions/perform';
import { rootOf, stemOf, wordSet, wordsOf } from '../../language/words';
import type { Command } from '../../model/command';
import type { Noun } from '../../model/noun';
import type { Scene } from '../../model/scene';
import { isHolder } from '../../model/thing';
import type { Rule } from '../../rules/rule';
import type { Trigger } from '../../rules/trigger';
import { Turn } from '../../rules/turn';
import type { Scope } from '../scope/scope';

/** What these tell the player is worth having, though it changes nothing. */
const INFORMING = wordSet('look examine read search look-through inventory exits talk ask goal wait listen smell');

/** What would come of a command: a stock reply, one about this very command, or a change. A higher one wins. */
export const Yield = { stock: 0, answer: 1, effect: 2 } as const;

/** A command tried on a copy of the game, to see what would come of it. */
export class DryRun {
  private readonly turn: Turn;
  private readonly isDone: boolean;

  constructor(
    private readonly command: Command,
    private readonly scope: Scope,
  ) {
    this.turn = new Turn(scope.rulebook, scope.scene.state);
    this.isDone = perform(this.turn, command) === 'done';
  }

  /** As things would stand afterwards. */
  get scene(): Scene {
    return this.turn.scene;
  }

  get directionsTaken(): string[] {
    return this.turn.events.flatMap((event) => (event.kind === 'moved' && event.direction) || []);
  }

  get hasEffect(): boolean {
    return this.turn.hasChanged;
  }

  get hasRule(): boolean {
    return this.turn.fired.length > 0;
  }

  get hasRuleWithEffects(): boolean {
    return this.turn.fired.some(({ effects }) => effects.length > 0);
  }

  get turnsUpSomething(): boolean {
    return this.turn.scene.nouns[0].some((noun) => !this.scope.nouns[0].includes(noun));
  }

  /** Whether it would only set off again a rule that has changed something in another run, or be told that it is done. */
  repeats(other: DryRun): boolean {
    const [rule] = this.rules;
    return rule !== undefined && rule.hasEffects && other.turn.fired[0] === rule.consequence;
  }

  /** Whether a rule would say what it still lacks. */
  get isThwarted(): boolean {
    return this.rules.some(({ otherwise }) => otherwise && this.turn.fired.includes(otherwise));
  }

  tellsOf(word: string): boolean {
    return wordsOf(plainText(this.turn.passages)).some((told) => rootOf(told) === rootOf(word));
  }

  /** Whether it says that the player has done this, which "Now charge him!" does not. */
  narrates(verb: string): boolean {
    const sentences = plainText(this.turn.passages).split(/(?<=[.!?]["”’']?)\s+/);
    const isAdvice = /^\W*(?:now|next|then|try|you (?:must|should|could|can|need|will|have to))\b/i;
    return sentences.some((one) => !isAdvice.test(one) && wordsOf(one).some((told) => rootOf(told) === rootOf(verb)));
  }

  /** Whether the reply is about this very command, and not one that its verb gives to anything. */
  get isAnswered(): boolean {
    const { turn, command } = this;
    const informs = INFORMING.has(command.verb.id) && (this.isDone || isHolder(command.noun));
    return turn.hasChanged || this.hasRule || informs || authoredReply(turn, command) !== undefined;
  }

  /** An implied step, such as picking a thing up, is no effect of a command that then fails. */
  get yields(): number {
    const { turn } = this;
    const isRefused = turn.passages.some(({ style }) => style === 'refusal');
    if (turn.hasChanged && !isRefused && !this.isThwarted) return Yield.effect;
    const isAnswered = turn.hasChanged ? this.hasRule : this.isAnswered;
    return isAnswered ? Yield.answer : Yield.stock;
  }

  /** Whether it would fire a rule that was written for some other verb. */
  get borrowsRule(): boolean {
    const { family } = this.command.verb;
    const isOwn = (trigger: Trigger): boolean => trigger.kind !== 'command' || family.includes(trigger.verb.id);
    return this.rules.some(({ triggers }) => !triggers.some(isOwn));
  }

  /** Whether it would fire a rule that was written for this verb and these nouns. A tool may be among the rule's needs. */
  get firesOwnRule(): boolean {
    const { verb, noun, second } = this.command;
    const isOwn = (rule: Rule, trigger: Trigger): boolean =>
      trigger.kind !== 'command' ||
      (trigger.verb === verb &&
        (trigger.matches({ noun, second }) ||
          trigger.matches({ noun: second, second: noun }) ||
          (!!second && rule.needsCarried(second) && trigger.matches({ noun }))));
    return this.rules.some((rule) => rule.triggers.some((trigger) => isOwn(rule, trigger)));
  }

  get leavesRoom(): boolean {
    return this.turn.state.room !== this.scope.scene.state.room;
  }

  /** The author's own words for it, if it sets off a rule. */
  get ruleText(): string | undefined {
    const { noun, second } = this.command;
    const triggers = this.rules.flatMap(({ triggers }) => triggers).filter((trigger) => trigger.kind === 'command');
    const plain = triggers.filter(({ hasWildcard }) => !hasWildcard);
    return (plain.find((trigger) => trigger.matches({ noun, second })) ?? plain.at(0))?.printedText;
  }

  /** Whether a rule that it sets off needs this noun or tells of it. */
  involves(noun: Noun): boolean {
    const isTold = (word: string): boolean => noun.names.hasHead(stemOf(word)) && this.tellsOf(word);
    return this.rules.some((rule) => rule.needsCarried(noun)) || (this.hasRule && noun.names.words.some(isTold));
  }

  private get rules(): Rule[] {
    const { rulebook, fired } = this.turn;
    return rulebook.rules.filter(({ consequence, otherwise }) =>
      fired.some((one) => one === consequence || one === otherwise),
    );
  }

  get wins(): boolean {
    return this.turn.state.status === 'won';
  }

  get isFatal(): boolean {
    return this.turn.isOver && !this.wins;
  }

  /** Whether it ends the game in any way, or takes a step that cannot be retraced. */
  get isFinal(): boolean {
    const { world, state } = this.scope.scene;
    const strands = this.turn.events.some(
      (event) => event.kind === 'moved' && !world.room(event.to).exitTo(event.from),
    );
    return this.turn.state.status !== state.status || strands;
  }
}
