import type { Adventure } from '../../src-main/engine/adventure/adventure';
import type { Command } from '../../src-main/engine/adventure/model/command';
import { BAG_DETAIL } from '../../src-main/engine/adventure/model/everywhere';
import { isItem, type Noun } from '../../src-main/engine/adventure/model/noun';
import { Scene } from '../../src-main/engine/adventure/model/scene';
import { ANYTHING, type AdventureState } from '../../src-main/engine/adventure/model/state';
import type { Slot } from '../../src-main/engine/adventure/rules/rule';
import type { Verdict } from '../../src-main/engine/core/planner';
import type { Random } from '../../src-main/engine/core/random';

interface Node {
  readonly state: AdventureState;
  readonly before: Set<Node>;
}

function nameOf({ status, room, places, flags, routeSteps, awards }: AdventureState): string {
  return [status, room, ...places.values(), ...[...flags].sort(), ...routeSteps.values(), awards.size].join();
}

/** Whatever might change the state, and much that will not. It shares nothing with the planner. */
function commandsIn(game: Adventure, state: AdventureState): Command[] {
  const { verbs, entities } = game.world;
  const { rulebook } = game;
  const scene = new Scene(game.world, state);
  const atHand: Noun[] = [...entities.filter((entity) => scene.canReach(entity)), BAG_DETAIL];
  const items = atHand.filter(isItem);
  const commands: Command[] = [
    ...scene.room.exits.map(({ direction }) => ({ verb: verbs.verb('move'), direction })),
    ...items.map((noun) => ({ verb: verbs.verb(noun.isCarried(state) ? 'drop' : 'pick'), noun })),
    ...[undefined, BAG_DETAIL].map((noun) => ({ verb: verbs.verb('wait'), noun })),
  ];
  for (const { trigger } of rulebook.commandEntries) {
    const { verb, words } = trigger;
    const fitting = (slot: Slot): Noun[] => atHand.filter((noun) => slot === ANYTHING || slot === noun);
    if (!trigger.noun) commands.push({ verb, words });
    for (const noun of fitting(trigger.noun)) {
      for (const second of trigger.second ? fitting(trigger.second) : [undefined, ...items, BAG_DETAIL]) {
        commands.push({ verb, noun, second });
        if (isItem(second)) commands.push({ verb: verbs.verb('use'), noun: second, second: noun });
      }
    }
  }
  return commands;
}

/** Every state of a small adventure, and the truth about which of them can be won. */
export class StateSpace {
  private constructor(
    private readonly game: Adventure,
    readonly winnable: readonly AdventureState[],
    readonly lost: readonly AdventureState[],
  ) {}

  /** @returns nothing if there are more than `most` states */
  static of(game: Adventure, most: number): StateSpace | undefined {
    const { state: start } = game.start();
    const nodes = new Map<string, Node>([[nameOf(start), { state: start, before: new Set() }]]);
    for (const node of nodes.values()) {
      if (nodes.size > most) return undefined;
      for (const command of node.state.status === 'playing' ? commandsIn(game, node.state) : []) {
        const { state } = game.apply(node.state, command);
        if (state === node.state) continue;
        const next = nodes.get(nameOf(state)) ?? { state, before: new Set() };
        nodes.set(nameOf(state), next);
        next.before.add(node);
      }
    }
    const winning = new Set([...nodes.values()].filter(({ state }) => state.status === 'won'));
    for (const { before } of winning) for (const node of before) winning.add(node);
    const playing = [...nodes.values()].filter(({ state }) => state.status === 'playing');
    const states = (wins: boolean): AdventureState[] =>
      playing.filter((node) => winning.has(node) === wins).map(({ state }) => state);
    return new StateSpace(game, states(true), states(false));
  }

  /** Up to `each` states that can be won, and as many that cannot. */
  sample(each: number, random: Random): AdventureState[] {
    const some = (states: readonly AdventureState[]): AdventureState[] =>
      Array.from({ length: states.length > 0 ? each : 0 }, () => random.pick(states));
    return [...new Set([...some(this.winnable), ...some(this.lost)])];
  }

  isWrong(state: AdventureState, verdict: Verdict): boolean {
    if (verdict.kind === 'winnable') return this.lost.includes(state) || !wins(this.game, state, verdict.plan);
    return verdict.kind === 'lost' && this.winnable.includes(state);
  }
}

/** The states after each line of a plan. */
export function statesAlong(game: Adventure, from: AdventureState, plan: readonly string[]): AdventureState[] {
  const parser = game.parser();
  let state = from;
  return plan.map((line) => {
    const reading = parser.parse(line, state);
    return (state = reading.kind === 'command' ? game.apply(state, reading.command).state : state);
  });
}

export function wins(game: Adventure, from: AdventureState, plan: readonly string[]): boolean {
  return statesAlong(game, from, plan).at(-1)?.status === 'won';
}
