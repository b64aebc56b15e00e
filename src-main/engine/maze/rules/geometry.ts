/** Counted from 0 at the top left. */
export interface Square {
  readonly row: number;
  readonly column: number;
}

/** A square that a blast will reach. */
export interface TimedSquare extends Square {
  /** Steps until it does: 1 means at the end of the next step. */
  readonly steps: number;
}

export class GridDirection {
  static readonly UP = new GridDirection('u', 'up', 'north', -1, 0);
  static readonly DOWN = new GridDirection('d', 'down', 'south', 1, 0);
  static readonly LEFT = new GridDirection('l', 'left', 'west', 0, -1);
  static readonly RIGHT = new GridDirection('r', 'right', 'east', 0, 1);
  static readonly ALL: readonly GridDirection[] = [this.UP, this.DOWN, this.LEFT, this.RIGHT];

  private constructor(
    readonly key: 'u' | 'd' | 'l' | 'r',
    readonly name: string,
    readonly compass: string,
    private readonly rows: number,
    private readonly columns: number,
  ) {}

  from({ row, column }: Square): Square {
    return { row: row + this.rows, column: column + this.columns };
  }

  /** The square from which a step this way leads to the given one. */
  behind({ row, column }: Square): Square {
    return { row: row - this.rows, column: column - this.columns };
  }
}

export function sameSquare(one: Square, other: Square): boolean {
  return one.row === other.row && one.column === other.column;
}

/** The 3 × 3 squares around a centre. Some may be off the board. */
export function squaresAround({ row, column }: Square): Square[] {
  const squares: Square[] = [];
  for (let down = -1; down <= 1; down++) {
    for (let across = -1; across <= 1; across++) squares.push({ row: row + down, column: column + across });
  }
  return squares;
}

/** The squares of a grid that bombs at these centres blast, each once. */
export function blastArea(rows: readonly string[], centres: readonly Square[]): Square[] {
  const squares = centres.flatMap(squaresAround).filter(({ row, column }) => rows[row]?.[column] !== undefined);
  return [...new Map(squares.map((square) => [nameOf(square), square])).values()];
}

/** Counted from 1, as the player types it. Each square has its own name, so this also serves as a key. */
export function nameOf({ row, column }: Square): string {
  return `row ${row + 1}, column ${column + 1}`;
}

/** Where a symbol stands in rows of map symbols, in reading order. */
export function squaresOf(rows: readonly string[], symbol: string): Square[] {
  const squares: Square[] = [];
  rows.forEach((symbols, row) => {
    for (let column = symbols.indexOf(symbol); column >= 0; column = symbols.indexOf(symbol, column + 1)) {
      squares.push({ row, column });
    }
  });
  return squares;
}

/** Changes one square of rows of map symbols. */
export function paint(rows: string[], { row, column }: Square, symbol: string): void {
  rows[row] = rows[row].slice(0, column) + symbol + rows[row].slice(column + 1);
}
