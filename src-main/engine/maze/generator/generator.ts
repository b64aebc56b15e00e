import { Budget } from '../../core/budget';
import { CPeriaError } from '../../core/errors';
import { Random } from '../../core/random';
import { readMap, writeMap } from '../mapFile';
import { BeamSearch } from '../planner/beamSearch';
import { Bounds } from '../planner/bounds';
import { Chart } from '../planner/chart';
import { gridOf, SYMBOL, WARP_SYMBOLS, type MazeState } from '../state';
import { stepsIn, wins } from '../turn';
import { FloorPlan, squaresIn, type Chamber, type Doorway } from './floorPlan';
import type { Difficulty, GeneratedMaze, MazeOrder } from './order';

/** How a chamber is joined to the one before it. */
type Link = 'door' | 'box' | 'wall' | 'warp';

interface Recipe {
  readonly rows: number;
  readonly columns: number;
  readonly hostages: number;
  /** Drawn from at random, so a link that is named twice is twice as likely. */
  readonly links: readonly Link[];
  /** Whether the last chamber, which always holds a hostage, is walled or boxed in. */
  readonly sealed: boolean;
  readonly spareBombs: number;
  /** The limit, as a multiple of the steps of the solution found. */
  readonly leeway: number;
}

const RECIPES: Readonly<Record<Difficulty, Recipe>> = {
  easy: {
    rows: 11,
    columns: 15,
    hostages: 3,
    links: ['door', 'door', 'door', 'box', 'warp'],
    sealed: false,
    spareBombs: 1,
    leeway: 1.6,
  },
  medium: {
    rows: 13,
    columns: 19,
    hostages: 5,
    links: ['door', 'door', 'door', 'box', 'wall', 'warp'],
    sealed: true,
    spareBombs: 1,
    leeway: 1.3,
  },
  hard: {
    rows: 17,
    columns: 23,
    hostages: 8,
    links: ['door', 'door', 'box', 'box', 'wall', 'wall', 'warp'],
    sealed: true,
    spareBombs: 0,
    leeway: 1.1,
  },
};

const SIDE = { least: 7, most: 40 };
const ATTEMPTS = 500;
/** A quick search is enough: a draft that it cannot win is thrown away for the next. */
const SEARCH = { width: 12, prices: { wall: 8, bomb: 3, fetch: 6 }, statesPerSquare: 600 };
const SQUARES_PER_OBSTACLE = 10;

/**
 * The same order always gives the same maze, and none is handed over unsolved.
 * @throws CPeriaError for a size that it cannot do
 */
export function generateMaze(order: MazeOrder): GeneratedMaze {
  const recipe = RECIPES[order.difficulty ?? 'medium'];
  const { rows = recipe.rows, columns = recipe.columns } = order;
  if (![rows, columns].every((side) => Number.isInteger(side) && side >= SIDE.least && side <= SIDE.most)) {
    throw new CPeriaError(
      `A generated maze has from ${SIDE.least} to ${SIDE.most} rows and columns, so ${rows}x${columns} cannot be made.`,
    );
  }

  const random = new Random(order.seed);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const draft = new Draft(new FloorPlan(rows, columns, random), recipe, random).furnish();
    if (!draft) continue;
    const solution = solve(draft);
    if (!solution) continue;
    const start = { ...draft, limit: Math.ceil(stepsIn(solution) * recipe.leeway) };
    if (wins(start, solution)) return { text: writeMap({ grid: gridOf(start), limit: start.limit }), solution };
  }
  throw new CPeriaError(`No maze of ${rows}x${columns} came of seed ${order.seed}. Try another seed or a larger size.`);
}

function solve(draft: MazeState): string[] | undefined {
  const chart = new Chart(draft);
  const bounds = new Bounds(chart);
  if (bounds.proofOfLoss()) return undefined;
  const budget = new Budget(SEARCH.statesPerSquare * chart.cells.length);
  return new BeamSearch(chart, bounds, SEARCH.width, SEARCH.prices, budget).run();
}

/** One attempt at a maze. Its chambers are joined as a tree, so each wall or box between two of them has to be passed. */
class Draft {
  private readonly joined: Chamber[];
  private readonly freeWarps = WARP_SYMBOLS.slice(1);
  private readonly contents: [Chamber, string][] = [];

  constructor(
    private readonly plan: FloorPlan,
    private readonly recipe: Recipe,
    private readonly random: Random,
  ) {
    this.joined = [random.pick(plan.chambers)];
  }

  /** @returns its start, with steps to spare, or nothing when the chambers are too small for what they must hold */
  furnish(): MazeState | undefined {
    const { plan, recipe, random, joined, contents } = this;
    this.joinChambers();
    const hostages = Math.min(recipe.hostages, joined.length);
    contents.push([joined[0], SYMBOL.player], [random.pick(joined), SYMBOL.exit]);
    for (const chamber of joined.slice(-hostages)) contents.push([chamber, SYMBOL.hostage]);
    for (let spare = 0; spare < recipe.spareBombs; spare++) contents.push([random.pick(joined), SYMBOL.bomb]);
    if (!contents.every(([chamber, symbol]) => plan.scatter(chamber, symbol))) return undefined;

    for (const chamber of joined) {
      for (let left = Math.floor(squaresIn(chamber).length / SQUARES_PER_OBSTACLE); left > 0; left--) {
        plan.scatter(chamber, random.pick([SYMBOL.wall, SYMBOL.wall, SYMBOL.box]));
      }
    }
    const text = writeMap({ grid: plan.rows, limit: plan.rows.length * plan.rows[0].length });
    return readMap({ path: 'draft', text }).start;
  }

  private joinChambers(): void {
    const { plan, recipe, random, joined } = this;
    let doorways = plan.doorwaysFrom(joined[0]);
    while (doorways.length > 0) {
      const doorway = random.pick(doorways);
      const isLast = joined.length === plan.chambers.length - 1;
      this.join(doorway, random.pick<Link>(isLast && recipe.sealed ? ['wall', 'wall', 'box'] : recipe.links));
      joined.push(doorway.to);
      doorways = [...doorways, ...plan.doorwaysFrom(doorway.to)].filter(({ to }) => !joined.includes(to));
    }
  }

  private join({ from, to, square }: Doorway, link: Link): void {
    const warp = link === 'warp' && this.freeWarps.shift();
    if (warp) {
      this.contents.push([from, warp], [to, warp]);
      return;
    }
    this.plan.reserve(square);
    // The bomb for a wall lies somewhere that can be reached without it.
    if (link === 'wall') this.contents.push([this.random.pick(this.joined), SYMBOL.bomb]);
    else this.plan.draw(square, link === 'box' ? SYMBOL.box : SYMBOL.floor);
  }
}
