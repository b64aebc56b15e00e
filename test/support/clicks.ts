import { heldBy } from '../../src-renderer/adventure/things';

/**
 * A click that does in an adventure what a typed line would: an exit, a standing choice or a room on the map, a verb or a topic
 * of the noun `on`, or the carried thing `on` used on `target`. Undefined if there is none.
 */
export function clickFor({ game, state, view }, line) {
  const read = (text) => game.parser().parse(text, state).command;
  const outcomeOf = (command) => command && JSON.stringify(game.encode(game.apply(state, command).state));
  const typed = read(line);
  const carried = [...view.bag, ...heldBy(view.bag)];
  const around = [...view.items, ...view.fixtures, ...view.exits.flatMap(({ door }) => door ?? [])];
  const nouns = [...around, ...heldBy(around), ...view.characters, ...carried];
  const named = nouns.filter(({ id }) => [typed.noun?.id, typed.second?.id].includes(id));
  const uses = named
    .filter((on) => carried.includes(on))
    .flatMap((on) =>
      named
        .filter((target) => target !== on)
        .map((target) => ({ on, target, command: `use ${on.phrase} on ${target.phrase}` })),
    );
  const verbs = (typed.noun ? named : nouns).flatMap((on) =>
    [...on.choices, ...(on.topics ?? [])].map((choice) => ({ on, ...choice })),
  );
  const others = [...view.exits, ...view.blindMoves, ...view.choices, ...view.map.filter(({ command }) => command)];
  const wanted = outcomeOf(typed);
  return [...uses, ...(typed.noun ? [...verbs, ...others] : [...others, ...verbs])].find(
    ({ command }) => outcomeOf(read(command)) === wanted,
  );
}
