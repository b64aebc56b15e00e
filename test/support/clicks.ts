/**
 * A click that does in an adventure what a typed line would: an exit or a standing choice, a verb from the menu of the
 * noun `on`, or the carried thing `on` used on `target`. Undefined if there is none.
 */
export function clickFor({ game, state, view }, line) {
  const read = (text) => game.parser().parse(text, state).command;
  const outcomeOf = (command) => command && JSON.stringify(game.encode(game.apply(state, command).state));
  const typed = read(line);
  const named = [...view.items, ...view.fixtures, ...view.characters, ...view.bag].filter(({ id }) =>
    [typed.noun?.id, typed.second?.id].includes(id),
  );
  const uses = named
    .filter((on) => view.bag.includes(on))
    .flatMap((on) =>
      named
        .filter((target) => target !== on)
        .map((target) => ({ on, target, command: `use ${on.phrase} on ${target.phrase}` })),
    );
  const verbs = named.flatMap((on) => on.choices.map((choice) => ({ on, ...choice })));
  return [...uses, ...verbs, ...view.exits, ...view.choices].find(
    ({ command }) => outcomeOf(read(command)) === outcomeOf(typed),
  );
}
