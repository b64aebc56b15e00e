import { Budget } from '../../core/budget';
import { CPeriaError } from '../../core/errors';
import { Random } from '../../core/random';
import { readMap, writeMap } from '../format/mapFile';
import { BeamSearch } from '../planner/beamSearch';
import { LowerBounds } from '../planner/lowerBounds';
import { SearchGrid } from '../planner/searchGrid';
import { gridOf, SYMBOL, WARP_SYMBOLS, type MazeState } from '../rules/state';
import { stepsIn, wins } from '../rules/moves';
import { ChamberGrid, squaresIn, type Chamber, type SharedWall } from './chamberGrid';
import type { Difficulty, GeneratedMaze, MazeSpec } from './mazeSpec';

/** How a chamber is joined to the one before it. */
type Link = 'door' | 'box' | 'wall' | 'warp';

interface DifficultySettings {
  readonly rows: number;
  readonly columns: number;
  readonly hostages: number;
  /** Drawn from at random, so a link that is named twice is twice as likely. */
  readonly links: readonly Link[];
  /** Whether the last chamber, which always holds a hostage, is walled or boxed in. */
  readonly sealed: boolean;
  readonly spareBombs: number;
  /** The limit, as a multiple of the steps of the solution found. */
  readonly slack: number;
}

const SETTINGS: Readonly<Record<Difficulty, DifficultySettings>> = {
  easy: {
    rows: 11,
    columns: 15,
    hostages: 3,
    links: ['door', 'door', 'door', 'box', 'warp'],
    sealed: false,
    spareBombs: 1,
    slack: 1.6,
  },
  medium: {
    rows: 13,
    columns: 19,
    hostages: 5,
    links: ['door', 'door', 'door', 'box', 'wall', 'warp'],
    sealed: true,
    spareBombs: 1,
    slack: 1.3,
  },
  hard: {
    rows: 17,
    columns: 23,
    hostages: 8,
    links: ['door', 'door', 'box', 'box', 'wall', 'wall', 'warp'],
    sealed: true,
    spareBombs: 0,
    slack: 1.1,
  },
};

const SIDE = { least: 7, most: 40 };
const ATTEMPTS = 500;
/** A quick search is enough: a candidate that it cannot win is thrown away for the next. */
const SEARCH = { width: 12, weights: { wall: 8, bomb: 3, fetch: 6 }, statesPerSquare: 600 };
const SQUARES_PER_OBSTACLE = 10;

/**
 * The same request always gives the same maze, and none is handed over unsolved.
 * @throws CPeriaError for a size that it cannot do
 */
export function generateMaze(spec: MazeSpec): GeneratedMaze {
  const settings = SETTINGS[spec.difficulty ?? 'medium'];
  const { rows = settings.rows, columns = settings.columns } = spec;
  if (![rows, columns].every((side) => Number.isInteger(side) && side >= SIDE.least && side <= SIDE.most)) {
    throw new CPeriaError(
      `A generated maze has from ${SIDE.least} to ${SIDE.most} rows and columns, so ${rows}x${columns} cannot be made.`,
    );
  }

  const random = new Random(spec.seed);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const candidate = new MazeBuilder(new ChamberGrid(rows, columns, random), settings, random).build();
    if (!candidate) continue;
    const solution = solve(candidate);
    if (!solution) continue;
    const start = { ...candidate, limit: Math.ceil(stepsIn(solution) * settings.slack) };
    if (wins(start, solution)) return { text: writeMap({ grid: gridOf(start), limit: start.limit }), solution };
  }
  throw new CPeriaError(`No maze of ${rows}x${columns} came of seed ${spec.seed}. Try another seed or a larger size.`);
}

function solve(candidate: MazeState): string[] | undefined {
  const grid = new SearchGrid(candidate);
  const bounds = new LowerBounds(grid);
  if (bounds.proofOfLoss()) return undefined;
  const budget = new Budget(SEARCH.statesPerSquare * grid.cells.length);
  return new BeamSearch(grid, bounds, SEARCH.width, SEARCH.weights, budget).run();
}

/** One attempt at a maze. Its chambers are joined as a tree, so each wall or box between two of them has to be passed. */
class MazeBuilder {
  private readonly joined: Chamber[];
  private readonly freeWarps = WARP_SYMBOLS.slice(1);
  private readonly contents: [Chamber, string][] = [];

  constructor(
    private readonly canvas: ChamberGrid,
    private readonly settings: DifficultySettings,
    private readonly random: Random,
  ) {
    this.joined = [random.pick(canvas.chambers)];
  }

  /** @returns its start, with steps to spare, or nothing when the chambers are too small for what they must hold */
  build(): MazeState | undefined {
    const { canvas, settings, random, joined, contents } = this;
    this.joinChambers();
    const hostages = Math.min(settings.hostages, joined.length);
    contents.push([joined[0], SYMBOL.player], [random.pick(joined), SYMBOL.exit]);
    for (const chamber of joined.slice(-hostages)) contents.push([chamber, SYMBOL.hostage]);
    for (let spare = 0; spare < settings.spareBombs; spare++) contents.push([random.pick(joined), SYMBOL.bomb]);
    if (!contents.every(([chamber, symbol]) => canvas.placeAtRandom(chamber, symbol))) return undefined;

    for (const chamber of joined) {
      for (let left = Math.floor(squaresIn(chamber).length / SQUARES_PER_OBSTACLE); left > 0; left--) {
        canvas.placeAtRandom(chamber, random.pick([SYMBOL.wall, SYMBOL.wall, SYMBOL.box]));
      }
    }
    const text = writeMap({ grid: canvas.rows, limit: canvas.rows.length * canvas.rows[0].length });
    return readMap({ path: 'draft', text }).start;
  }

  private joinChambers(): void {
    const { canvas, settings, random, joined } = this;
    let walls = canvas.sharedWallsOf(joined[0]);
    while (walls.length > 0) {
      const wall = random.pick(walls);
      const isLast = joined.length === canvas.chambers.length - 1;
      this.join(wall, random.pick<Link>(isLast && settings.sealed ? ['wall', 'wall', 'box'] : settings.links));
      joined.push(wall.to);
      walls = [...walls, ...canvas.sharedWallsOf(wall.to)].filter(({ to }) => !joined.includes(to));
    }
  }

  private join({ from, to, square }: SharedWall, link: Link): void {
    const warp = link === 'warp' && this.freeWarps.shift();
    if (warp) {
      this.contents.push([from, warp], [to, warp]);
      return;
    }
    this.canvas.reserve(square);
    // The bomb for a wall lies somewhere that can be reached without it.
    if (link === 'wall') this.contents.push([this.random.pick(this.joined), SYMBOL.bomb]);
    else this.canvas.draw(square, link === 'box' ? SYMBOL.box : SYMBOL.floor);
  }
}
