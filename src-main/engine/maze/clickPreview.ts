import { countOf } from '../core/text/english';
import { blastArea, GridDirection, sameSquare, type Square } from './rules/geometry';
import { press, type MoveResult } from './rules/moves';
import { Pathfinder } from './rules/pathfinder';
import { BlastPreview } from './rules/blastPreview';
import { SYMBOL, type MazeState } from './rules/state';
import { MazeDescriber } from './text/descriptions';

export type ClickAction = 'walk' | 'bomb';

/** What a click on a square would do, worked out by playing it. */
export interface ClickPreview {
  /** The line that does it. Missing when nothing would happen. */
  readonly command?: string;
  /** The squares walked, from the player's own. A warp begins a new leg. */
  readonly legs: readonly (readonly Square[])[];
  /** Its cost in steps, or why it cannot be done. */
  readonly label: string;
  /** Whether it would end or endanger the game. */
  readonly isRisky: boolean;
  /** The bomb laid and every one that it would set off, and the squares that they would blast. */
  readonly bombs: readonly Square[];
  readonly blast: readonly Square[];
  /** The square in words, as LOOK gives it. */
  readonly description: string;
}

type Effect = Partial<ClickPreview> & Pick<ClickPreview, 'label'>;

export function previewClick(state: MazeState, square: Square, action: ClickAction): ClickPreview {
  const walk = action === 'walk' ? new Pathfinder(state, square).walk() : undefined;
  const effect = walk ? previewWalk(state, square, walk) : previewBomb(state, square);
  const description = new MazeDescriber(state).square(square, walk) ?? '';
  return { legs: [], isRisky: false, bombs: [], blast: [], description, ...effect };
}

const goTo = ({ row, column }: Square): string => `go to ${row + 1} ${column + 1}`;

function previewWalk(state: MazeState, square: Square, walk: MoveResult): Effect {
  if (walk.state === state) return { label: walk.whyRefused ?? '' };
  const warning = warningOf(walk);
  const cost = countOf(walk.state.steps - state.steps, 'step');
  const label = warning ? `${cost}: ${warning}` : cost;
  return { command: goTo(square), legs: legsOf(state, walk), label, isRisky: warning !== undefined };
}

function warningOf({ state, events, whyRefused }: MoveResult): string | undefined {
  if (state.ending === 'out-of-steps') return 'your steps run out';
  if (state.ending === 'hostage-hit') return 'a blast catches a hostage';
  if (whyRefused) return 'stops short of a blast';
  if (events.some((event) => event.kind === 'gathered' && !event.kept)) return 'throws a bomb away';
  return !state.ending && new BlastPreview(state).stepsUntil(state.player) ? 'ends in a coming blast' : undefined;
}

/** A bomb is laid from whichever side of its square is the shortest walk away, among those that can be escaped. */
function previewBomb(state: MazeState, square: Square): Effect {
  if (state.bombs === 0) return { label: 'You have no bomb to lay.' };
  if (state.terrain[square.row]?.[square.column] !== SYMBOL.floor) return { label: 'A bomb needs plain floor.' };
  const [best] = GridDirection.ALL.flatMap((side) => {
    const stand = side.behind(square);
    const walk = sameSquare(stand, state.player) ? { state, events: [] } : new Pathfinder(state, stand).walk();
    const laid = press(walk.state, `b${side.key}`);
    const isPlainWalk = sameSquare(walk.state.player, stand) && walk.events.every(({ kind }) => kind !== 'pushed');
    return isPlainWalk && !laid.whyRefused ? [{ side, stand, walk, laid, isTrap: !canSurvive(laid.state) }] : [];
  }).sort((one, other) => Number(one.isTrap) - Number(other.isTrap) || one.walk.state.steps - other.walk.state.steps);
  if (!best) return { label: 'You cannot get beside that square.' };

  const { side, stand, walk, laid, isTrap } = best;
  const steps = walk.state.steps - state.steps;
  // Bombs that are lit already are shown on the board, so this one's chain is found without them.
  const { bombs } = new BlastPreview({
    ...laid.state,
    fuses: laid.state.fuses.filter((fuse) => sameSquare(fuse, square)),
  });
  const blast = blastArea(state.terrain, bombs);
  const hitsHostage = blast.some(({ row, column }) => laid.state.terrain[row][column] === SYMBOL.hostage);
  const label = [
    steps > 0 ? `${countOf(steps, 'step')}, then a bomb` : 'Lay a bomb',
    ...(bombs.length > 1 ? [`sets off ${bombs.length - 1} more`] : []),
    ...(hitsHostage ? ['a hostage is in the blast'] : []),
    ...(isTrap ? ['you could not get clear'] : []),
  ].join('; ');
  const command = `${steps > 0 ? `${goTo(stand)} ` : ''}b${side.key}`;
  return { command, legs: legsOf(state, walk), label, isRisky: hitsHostage || isTrap, bombs, blast };
}

/** Whether some steps outlast the lit bombs without the player being caught. */
function canSurvive(start: MazeState): boolean {
  const blasts = new BlastPreview(start);
  const survives = (state: MazeState, step: number): boolean =>
    step === blasts.positions.length ||
    (['u', 'd', 'l', 'r', 'w'] as const).some((key) => {
      const move = press(state, key);
      return !move.whyRefused && !blasts.reaches(move.state.player, step) && survives(move.state, step + 1);
    });
  // The blasts are worked out once. On the board that is walked, no fuse burns down and no step is the last.
  return survives({ ...start, limit: Infinity, fuses: start.fuses.map((fuse) => ({ ...fuse, steps: Infinity })) }, 1);
}

function legsOf(start: MazeState, { events }: MoveResult): Square[][] {
  const legs = [[start.player]];
  for (const event of events) {
    if (event.kind === 'walked') legs[legs.length - 1].push(event.to);
    if (event.kind === 'warped') legs.push([event.to]);
  }
  return legs;
}
