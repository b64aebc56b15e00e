import type { Parser } from '../../../core/game';
import { perform } from '../../actions/perform';
import type { Command } from '../../model/command';
import { Scene } from '../../model/scene';
import type { AdventureState } from '../../model/state';
import type { Move } from './move';
import type { PlannedGame } from './plannedGame';
import { keyOf, SimulatedTurn } from './stateNode';

/** Moves played as a player would play them: typed, read by the real parser, and carried out by the real rules. */
export class Replay {
  readonly lines: string[] = [];
  private readonly parser: Parser<AdventureState, Command>;

  constructor(
    private readonly game: PlannedGame,
    public state: AdventureState,
  ) {
    this.parser = game.parser();
  }

  /** The only way in which a plan comes to be called a win. */
  static winning(game: PlannedGame, from: AdventureState, moves: readonly Move[]): string[] | undefined {
    const replay = new Replay(game, from);
    return moves.every((move) => replay.type(move)) && replay.state.status === 'won' ? replay.lines : undefined;
  }

  /** @returns whether there were words for it */
  type(move: Move): boolean {
    for (const line of move.phrasings(new Scene(this.game.world, this.state))) {
      this.parser.interrupt();
      const reading = this.parser.split(line).length === 1 ? this.parser.parse(line, this.state) : undefined;
      if (reading?.kind !== 'command' || !this.isAsGood(reading.command, move.command)) continue;
      this.state = this.after(reading.command);
      this.lines.push(line);
      return true;
    }
    return false;
  }

  private after(command: Command): AdventureState {
    const turn = new SimulatedTurn(this.game.rulebook, this.state, true);
    perform(turn, command);
    return turn.state;
  }

  private isAsGood(read: Command, meant: Command): boolean {
    const isSame = (['verb', 'noun', 'second', 'direction'] as const).every((part) => read[part] === meant[part]);
    if (isSame && !read.others?.length && String(read.words) === String(meant.words)) return true;
    const outcome = (command: Command): string => keyOf(this.game.world, this.after(command));
    return outcome(read) === outcome(meant);
  }
}
