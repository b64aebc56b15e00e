import { Budget } from '../../core/budget';
import type { Search } from '../../core/planner';
import type { World } from '../model/world';

const USUAL_STATES = 60_000;
/** A larger world has longer walks, and each of its states counts for more. */
const STATES_PER_ROOM = 60;
const STATES_PER_ENTITY = 200;

export function budgetFor({ rooms, entities }: World, { effort = 1, onProgress }: Search = {}): Budget {
  const states = USUAL_STATES + STATES_PER_ROOM * rooms.length + STATES_PER_ENTITY * entities.length;
  return new Budget(effort * states, onProgress);
}
