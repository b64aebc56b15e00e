import type { Advice, Mark } from '../../core/planner';
import { listOf } from '../../core/text/english';
import { Board } from '../rules/board';
import type { MazeEvent } from '../rules/events';
import { BlastPreview } from '../rules/blastPreview';
import { GridDirection, nameOf, sameSquare, squaresAround, type Square } from '../rules/geometry';
import { hostagesLeft, SYMBOL, type MazeState } from '../rules/state';
import { isKey, press } from '../rules/moves';

type Subgoal = Pick<Advice, 'nudge' | 'goal'> & { readonly square: Square };

/** The three levels of a hint, made from the first thing of note that a plan does. */
export function hintFromPlan(state: MazeState, plan: readonly string[]): Advice {
  const { square, ...texts } = firstSubgoal(state, plan);
  return { ...texts, goalMark: { kind: 'square', ...square }, command: plan[0], mark: markOf(state, plan[0]) };
}

function markOf({ player }: MazeState, key: string): Mark {
  const side = GridDirection.ALL.find((direction) => key.endsWith(direction.key));
  return { kind: 'square', ...(side?.from(player) ?? player) };
}

function firstSubgoal(start: MazeState, plan: readonly string[]): Subgoal {
  let state = start;
  let push: { from: Square; to: Square } | undefined;
  for (const key of plan.filter(isKey)) {
    const turn = press(state, key);
    const pushed = turn.events.find((event) => event.kind === 'pushed');
    if (push && !(pushed && sameSquare(pushed.from, push.to))) break;
    if (pushed) {
      push = pushed;
    } else {
      for (const event of turn.events) {
        const subgoal = subgoalOf(event, start, state);
        if (subgoal) return subgoal;
      }
    }
    state = turn.state;
  }
  if (!push)
    return {
      nudge: 'Nobody is left to free. Think about the way out.',
      goal: 'Make for the exit.',
      square: state.player,
    };
  return { nudge: 'A box is not where you need it.', goal: `Push a box onto ${nameOf(push.to)}.`, square: push.to };
}

/** @param state the position just before the event */
function subgoalOf(event: MazeEvent, start: MazeState, state: MazeState): Subgoal | undefined {
  switch (event.kind) {
    case 'freed': {
      const who = hostagesLeft(start) === 1 ? 'The last hostage is waiting' : 'The hostage to free next is';
      return {
        nudge: `${who} ${bearing(start.player, event.at)}.`,
        goal: `Free the hostage at ${nameOf(event.at)}.`,
        square: event.at,
      };
    }
    case 'gathered':
      return event.kept
        ? {
            nudge: `There is something worth picking up ${bearing(start.player, event.at)}.`,
            goal: `Pick up the bomb at ${nameOf(event.at)}.`,
            square: event.at,
          }
        : undefined;
    case 'warped':
      return {
        nudge: 'The best way on is not on foot.',
        goal: `Step on the warp at ${nameOf(event.from)}.`,
        square: event.from,
      };
    case 'lit':
      return {
        nudge: 'Think about what a bomb could open up for you.',
        goal: `Lay a bomb on ${nameOf(event.at)}${purposeOf(event.at, state)}.`,
        square: event.at,
      };
    case 'exploded':
      return {
        nudge: new BlastPreview(start).stepsUntil(start.player)
          ? 'A fuse is burning, and you are too close to it.'
          : 'A fuse is burning. Let it do its work.',
        goal: `Keep clear until the bomb at ${nameOf(event.at)} has exploded.`,
        square: event.at,
      };
    default:
      return undefined;
  }
}

function purposeOf(bomb: Square, state: MazeState): string {
  const board = new Board(state);
  const around = squaresAround(bomb);
  const holds = (symbol: string): boolean => around.some(({ row, column }) => state.terrain[row]?.[column] === symbol);
  const touchesFuse = [...board.litBombs].some((lit) => around.some((square) => sameSquare(square, lit.square)));
  const purposes = [
    holds(SYMBOL.wall) && 'break the wall',
    holds(SYMBOL.box) && 'clear a box',
    (holds(SYMBOL.bomb) || touchesFuse) && 'make a chain',
  ].filter((purpose) => purpose !== false);
  return purposes.length > 0 ? `, to ${listOf(purposes)}` : '';
}

/** "to the north-east". A side counts only when it is a fair part of the distance. */
function bearing(from: Square, to: Square): string {
  const [down, across] = [to.row - from.row, to.column - from.column];
  const parts = [
    2 * Math.abs(down) >= Math.abs(across) && (down < 0 ? GridDirection.UP : GridDirection.DOWN).compass,
    2 * Math.abs(across) >= Math.abs(down) && (across < 0 ? GridDirection.LEFT : GridDirection.RIGHT).compass,
  ];
  return `to the ${parts.filter((part) => part !== false).join('-')}`;
}
