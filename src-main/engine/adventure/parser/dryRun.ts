import { authoredReply } from '../actions/defaultReply';
import { perform } from '../actions/perform';
import { plainText } from '../../core/text/passage';
import { rootOf, wordSet, wordsOf } from '../language/words';
import type { Command } from '../model/command';
import { Turn } from '../rules/turn';
import type { Scope } from './scope';

/** What these tell the player is worth having, though it changes nothing. */
const INFORMING = wordSet('look examine read search look-through inventory exits talk ask goal wait listen smell');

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

  tellsOf(word: string): boolean {
    return wordsOf(plainText(this.turn.passages)).some((told) => rootOf(told) === rootOf(word));
  }

  /** Whether the reply is about this very command, and not one that its verb gives to anything. */
  get isAnswered(): boolean {
    const { turn, command } = this;
    const informs = this.isDone && INFORMING.has(command.verb.id);
    return turn.hasChanged || this.hasRule || informs || authoredReply(turn, command) !== undefined;
  }

  get isFatal(): boolean {
    return this.turn.isOver && this.turn.state.status !== 'won';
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
