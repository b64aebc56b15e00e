import { capitalise, countOf, listOf } from '../../core/text/english';
import { Box, Edge, LitBomb, Wall, Warp } from '../rules/actors';
import { BlastPreview } from '../rules/blastPreview';
import { Board } from '../rules/board';
import { GridDirection, nameOf, sameSquare, squaresOf, type Square } from '../rules/geometry';
import type { MoveResult } from '../rules/moves';
import { Pathfinder } from '../rules/pathfinder';
import { hasFewStepsLeft, hostagesLeft, SYMBOL, WARP_SYMBOLS, type MazeState } from '../rules/state';

const MOST_LISTED = 12;

/** Neighbouring squares of a line that hold the same, by their numbers from 1. */
interface Run {
  readonly name: string;
  readonly first: number;
  last: number;
}

/** One position in words, so that a maze can be won without seeing the board. */
export class MazeDescriber {
  private readonly board: Board;

  constructor(
    private readonly state: MazeState,
    private readonly blasts = new BlastPreview(state),
  ) {
    this.board = new Board(state);
  }

  /** What is told after every step. The urgent comes first, because the next key cuts speech short. */
  step(): string {
    const { state } = this;
    const left = state.limit - state.steps;
    return [
      ...this.warnings(),
      ...(hasFewStepsLeft(state) ? [`Only ${countOf(left, 'step')} left.`] : []),
      `${capitalise(nameOf(state.player))}.`,
      this.neighbours(),
    ].join(' ');
  }

  /** LOOK. */
  everything(): string {
    const { terrain, player } = this.state;
    return [
      `You are at ${nameOf(player)}, in a maze of ${this.size}.`,
      this.neighbours(),
      ...this.warnings(),
      ...this.list('Hostages', squaresOf(terrain, SYMBOL.hostage)),
      ...this.list('Exit', squaresOf(terrain, SYMBOL.exit)),
      ...this.list('Bombs', squaresOf(terrain, SYMBOL.bomb)),
      ...this.list('Boxes', squaresOf(terrain, SYMBOL.box)),
      ...WARP_SYMBOLS.flatMap((digit) => this.list(`Warp ${digit}`, squaresOf(terrain, digit))),
    ].join(' ');
  }

  /** ROW 3 and COLUMN 6. Nothing if the maze has no such line. */
  line(axis: 'row' | 'column', index: number): string | undefined {
    const { terrain } = this.state;
    const squares =
      axis === 'row'
        ? Array.from(terrain[0], (_, column) => ({ row: index, column }))
        : terrain.map((_, row) => ({ row, column: index }));
    if (!this.board.contains(squares[0])) return undefined;
    const runs = this.runsOf(squares).map(
      ({ name, first, last }) => `${first === last ? first : `${first} to ${last}`}, ${name.replace(/^a /, '')}`,
    );
    return `${capitalise(axis)} ${index + 1}, by ${axis === 'row' ? 'column' : 'row'}: ${runs.join('; ')}.`;
  }

  /** LOOK RIGHT: everything as far as the first wall. */
  ray(direction: GridDirection): string {
    const squares = [direction.from(this.state.player)];
    const endsSight = (square: Square): boolean => [Wall, Edge].some((Kind) => this.board.at(square) instanceof Kind);
    while (!endsSight(squares[squares.length - 1])) squares.push(direction.from(squares[squares.length - 1]));
    const runs = this.runsOf(squares).map(({ name, first, last }) =>
      first === last ? name : `${name} for ${last - first + 1} squares`,
    );
    return `Looking ${direction.name}: ${runs.join(', then ')}.`;
  }

  /**
   * LOOK 3 6. Nothing if the maze has no such square.
   * @param walk the walk to it, if that is known already
   */
  square(square: Square, walk?: MoveResult): string | undefined {
    if (!this.board.contains(square)) return undefined;
    const { state } = this;
    const actor = this.board.at(square);
    const sentences = [`${capitalise(nameOf(square))}: ${this.contentsOf(square)}.`];
    if (actor instanceof Warp) sentences.push(`It leads to ${nameOf(actor.twin)}.`);
    if (!sameSquare(square, state.player) && !(actor instanceof Box) && !actor.whyRefused(GridDirection.UP)) {
      const { state: after, whyRefused } = walk ?? new Pathfinder(state, square).walk();
      const distance = `It is ${countOf(after.steps - state.steps, 'step')} away.`;
      sentences.push(
        whyRefused ? 'No clear way leads there.' : after.ending === 'out-of-steps' ? 'It is too far away.' : distance,
      );
    }
    return sentences.join(' ');
  }

  get size(): string {
    const { terrain } = this.state;
    return `${countOf(terrain.length, 'row')} and ${countOf(terrain[0].length, 'column')}`;
  }

  private neighbours(): string {
    const sides = GridDirection.ALL.map((side) => `${side.name} is ${this.contentsOf(side.from(this.state.player))}`);
    return `${capitalise(listOf(sides))}.`;
  }

  private warnings(): string[] {
    const { state, blasts } = this;
    if (state.ending || state.fuses.length === 0) return [];
    const steps = blasts.stepsUntil(state.player);
    const hostages = squaresOf(state.terrain, SYMBOL.hostage).filter((square) => blasts.stepsUntil(square));
    return [
      steps ? `Danger: a blast reaches you in ${countOf(steps, 'step')}.` : 'You are clear of the blast.',
      ...hostages.slice(0, MOST_LISTED).map((square) => `Danger: the hostage at ${nameOf(square)} is in the blast.`),
      ...state.fuses.map(
        (fuse) =>
          `A lit bomb at ${nameOf(fuse)} explodes in ${countOf(blasts.stepsUntil(fuse) ?? fuse.steps, 'step')}.`,
      ),
    ];
  }

  private contentsOf(square: Square): string {
    const { state, board } = this;
    const actor = board.at(square);
    const symbol = state.terrain[square.row]?.[square.column];
    let name = actor instanceof Warp ? `warp ${symbol}` : actor.name;
    if (symbol === SYMBOL.exit && hostagesLeft(state) > 0) name = 'the locked exit';
    if (sameSquare(square, state.player)) name = actor instanceof Warp ? `you on ${name}` : 'you';
    const isThreatened =
      !state.ending && board.contains(square) && !(actor instanceof LitBomb) && this.blasts.stepsUntil(square);
    return isThreatened ? `${name} in the blast` : name;
  }

  private runsOf(squares: readonly Square[]): Run[] {
    const runs: Run[] = [];
    squares.forEach((square, index) => {
      const [name, run] = [this.contentsOf(square), runs.at(-1)];
      if (run?.name === name) run.last += 1;
      else runs.push({ name, first: index + 1, last: index + 1 });
    });
    return runs;
  }

  /** The nearest first. */
  private list(label: string, squares: readonly Square[]): string[] {
    const { player } = this.state;
    const distance = ({ row, column }: Square): number => Math.abs(row - player.row) + Math.abs(column - player.column);
    const names = squares
      .toSorted((one, other) => distance(one) - distance(other))
      .slice(0, MOST_LISTED)
      .map(nameOf);
    if (squares.length > MOST_LISTED) names.push(`and ${squares.length - MOST_LISTED} more`);
    return names.length > 0 ? [`${label}: ${names.join('; ')}.`] : [];
  }
}
