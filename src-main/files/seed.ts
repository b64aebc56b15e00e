import { randomInt } from 'node:crypto';

/** Chance comes from outside the engine. A seed is kept short enough to tell a friend. */
export function freshSeed(): number {
  return randomInt(1, 100_000);
}
