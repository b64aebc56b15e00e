/** Chance comes from outside the engine. A seed is kept short enough to tell a friend. */
export function freshSeed(): number {
  return 1 + Math.floor(Math.random() * 99_999);
}
