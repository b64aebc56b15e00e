import type { Budget } from '../../../core/budget';
import type { Move } from './move';
import { ruleAwardsOf, type StateNode } from './stateNode';

/**
 * Shortens a win by greedy action elimination: leaves one move out, plays on past whatever then does nothing, and keeps
 * the result if it still wins. A loop that comes back to the same state is cut out too. It stops when the budget does.
 */
export function shortened(start: StateNode, win: StateNode, budget: Budget): Move[] {
  let moves = win.moves;
  let before = start;
  for (let at = 0; at < moves.length && !budget.isSpent;) {
    // Leaving out one step of a walk leads somewhere else, and never to the same win.
    const isWalk = moves[at].command.direction !== undefined;
    const shorter = isWalk ? undefined : winFrom(before, moves.slice(at + 1), budget);
    if (shorter) moves = shorter.moves;
    else before = before.after(moves[at++], budget) ?? before;
  }
  return moves.length === win.length ? moves : withoutLoops(start, moves, budget);
}

function winFrom(from: StateNode, moves: readonly Move[], budget: Budget): StateNode | undefined {
  let node = from;
  for (const move of moves) {
    const next = node.after(move, budget);
    // With the player in the wrong room the rest is hopeless.
    if (!next && move.command.direction) return undefined;
    node = next ?? node;
    if (node.isWon) return node;
  }
  return undefined;
}

function withoutLoops(start: StateNode, moves: readonly Move[], budget: Budget): Move[] {
  const keyOf = ({ key, state }: StateNode): string => `${key} ${ruleAwardsOf(state)}`;
  const earliest = new Map([[keyOf(start), start]]);
  let node = start;
  for (const move of moves) {
    const next = node.after(move, budget) ?? node;
    node = earliest.get(keyOf(next)) ?? next;
    earliest.set(keyOf(node), node);
  }
  return node.moves;
}
