const all = (value) => [value ?? []].flat();

/**
 * All that could ever happen in a world if nothing were used up, nothing got in the way and the bag had no limit.
 * Real play can only do less, so what cannot happen here cannot happen at all. It works on World.yaml as parsed, and
 * owes nothing to the engine or its planner.
 * @param banned ids of things that never turn up and of flags whose rules never fire
 */
export function bestCase({ start, rooms, things, characters, rules }, banned = []) {
  const pieces = [...things, ...characters];
  const reached = new Set([start, 'bag', 'here']);
  const placed = pieces.map((piece) => ({ move: piece.id, to: piece.in }));
  const add = (id) => banned.includes(id) || reached.add(id);
  const allows = (needs = {}) =>
    [...all(needs.set), ...all(needs.carrying)].every((id) => reached.has(id)) &&
    (!needs.in || all(needs.in).some((id) => reached.has(id)));
  const canTry = (trigger) =>
    trigger
      .split(' ')
      .slice(trigger.includes(' enters ') ? 0 : 1)
      .every((word) => reached.has(word) || ![...pieces, ...rooms].some(({ id }) => id === word));

  for (let known = 0; known < reached.size;) {
    known = reached.size;
    for (const room of rooms.filter(({ id }) => reached.has(id))) {
      for (const exit of Object.values(room.exits)) if (allows(exit.needs)) add(exit.to ?? exit);
    }
    const outcomes = rules
      .filter((rule) => all(rule.on).some(canTry))
      .flatMap((rule) => [...(allows(rule.needs) ? [rule] : []), ...all(rule.otherwise)])
      .filter((outcome) => !all(outcome.do).some(({ set }) => banned.includes(set)));
    for (const effect of [...placed, ...outcomes.flatMap((outcome) => [outcome, ...all(outcome.do)])]) {
      for (const id of all(effect.set ?? effect.go ?? effect.end)) add(id);
      if (effect.move && reached.has(effect.to)) add(effect.move);
    }
  }
  return reached;
}
