import { listOf } from '../../core/text/english';
import { bearingOf, type Direction } from '../directions';
import { fillBlanks } from '../language/wording';
import { BAG, type AdventureState } from '../state';
import type { Turn } from '../turn';
import { Character, type CharacterFacts } from './characters';
import type { Thing } from './noun';
import type { Text } from './text';
import type { World } from './world';

export type RoamerLine = 'heard' | 'arrives' | 'leaves' | 'steals' | 'stashes';

/** Walks its route one room a turn, watched or not, and steals as it goes. */
export class Roamer extends Character {
  override readonly role = 'roamer';

  constructor(
    facts: CharacterFacts,
    readonly route: readonly string[],
    /** In the order that it prefers them. */
    readonly steals: readonly Thing[],
    readonly lair: string | undefined,
    private readonly lines: Readonly<Record<RoamerLine, Text>>,
  ) {
    super(facts);
  }

  /** Its index in the route, or -1 while a rule has it somewhere else. */
  stepIn(state: AdventureState): number {
    const step = state.routeSteps.get(this.id) ?? 0;
    const place = this.placeIn(state);
    return this.route[step] === place ? step : this.route.indexOf(place);
  }

  isRoaming(state: AdventureState): boolean {
    return !this.isBeaten(state) && this.stepIn(state) >= 0;
  }

  lootIn(state: AdventureState): Thing[] {
    return this.steals.filter((thing) => thing.placeIn(state) === this.id);
  }

  override sentence(state: AdventureState, world: World): string {
    const loot = this.lootIn(state).map((thing) => thing.the);
    const holding = loot.length > 0 ? ` ${world.wording.of('roamer-holds', { thing: this, list: listOf(loot) })}` : '';
    return super.sentence(state, world) + holding;
  }

  roam(turn: Turn): void {
    if (this.isRoaming(turn.state)) this.walk(turn);
    if (turn.isOver) return;
    if (!this.isRoaming(turn.state)) return this.putDownLoot(turn, 'drops');
    if (this.placeIn(turn.state) === this.lair) this.putDownLoot(turn, 'stashes');
    else this.steal(turn);
    this.beHeard(turn);
  }

  private nextStep(state: AdventureState): number {
    return (this.stepIn(state) + 1) % this.route.length;
  }

  private walk(turn: Turn): void {
    const from = this.placeIn(turn.state);
    const step = this.nextStep(turn.state);
    const to = this.route[step];
    turn.update({ routeSteps: new Map(turn.state.routeSteps).set(this.id, step) });
    if (to === from) return;
    if (from === turn.state.room) this.announce(turn, 'leaves', turn.room.exitTo(to)?.direction);
    turn.put(this, to);
    if (to === turn.state.room) this.announce(turn, 'arrives', turn.room.exitTo(from)?.direction);
    turn.world.rulebook.noteEntry(turn, this.id, to);
  }

  private steal(turn: Turn): void {
    const { state } = turn;
    if (this.lootIn(state).length > 0) return;
    const prize = this.steals.find((thing) => {
      const place = thing.placeIn(state);
      return place === this.placeIn(state) || (place === BAG && this.isHere(state));
    });
    if (!prize) return;
    if (this.isHere(state)) {
      this.announce(turn, 'steals', undefined, prize);
      turn.events.push({ kind: 'stolen', thing: prize.id, character: this.id });
    }
    turn.put(prize, this.id);
  }

  private putDownLoot(turn: Turn, line: 'stashes' | 'drops'): void {
    const place = this.placeIn(turn.state);
    for (const thing of this.lootIn(turn.state)) {
      if (!turn.world.hasRoom(place) || turn.world.isFull(place, turn.state)) return;
      if (this.isHere(turn.state)) this.announce(turn, line, undefined, thing);
      turn.put(thing, place);
    }
  }

  private beHeard(turn: Turn): void {
    const { state } = turn;
    if (this.isHere(state) || this.route[this.nextStep(state)] !== state.room) return;
    this.announce(turn, 'heard', turn.room.exitTo(this.placeIn(state))?.direction);
    turn.events.push({ kind: 'heard', character: this.id });
  }

  private announce(turn: Turn, line: RoamerLine | 'drops', way: Direction | undefined, thing?: Thing): void {
    const blanks = { thing, other: this, direction: way ?? 'away', bearing: way ? bearingOf(way) : 'somewhere near' };
    const authored = line === 'drops' ? undefined : this.lines[line].in(turn.state);
    turn.say(authored ? fillBlanks(authored, blanks) : turn.world.wording.of(`roamer-${line}`, blanks));
  }
}
