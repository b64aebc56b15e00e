import { bearingOf, type Direction } from '../language/directions';
import { fillBlanks } from '../language/wording';
import type { Roamer, RoamerLine } from '../model/roamer';
import { BAG } from '../model/state';
import type { Thing } from '../model/thing';
import type { Turn } from './turn';

/** What a roamer does after each of the player's turns. */
export class Roaming {
  constructor(
    private readonly roamer: Roamer,
    private readonly turn: Turn,
  ) {}

  takeTurn(hasPlayerWalkedIn: boolean): void {
    const { roamer, turn } = this;
    if (hasPlayerWalkedIn && roamer.lingersIn(turn.scene)) return this.announce('lingers', undefined);
    if (roamer.isRoaming(turn.state)) this.walk();
    if (turn.isOver) return;
    if (!roamer.isRoaming(turn.state)) return this.putDownLoot('drops');
    if (roamer.placeIn(turn.state) === roamer.lair) this.putDownLoot('stashes');
    else this.steal();
    this.beHeard();
  }

  private walk(): void {
    const { roamer, turn } = this;
    const from = roamer.placeIn(turn.state);
    const step = roamer.nextStep(turn.state);
    const to = roamer.route[step];
    turn.assign(roamer.step, step);
    if (to === from) return;
    if (from === turn.state.room) this.announce('leaves', turn.room.exitTo(to)?.direction);
    turn.put(roamer, to);
    if (to === turn.state.room) this.announce('arrives', turn.room.exitTo(from)?.direction);
    turn.rulebook.fireArrival(turn, roamer.id, to);
  }

  private steal(): void {
    const { roamer, turn } = this;
    const { state } = turn;
    if (roamer.lootIn(state).length > 0) return;
    const prize = roamer.steals.find((thing) => {
      const place = thing.placeIn(state);
      return place === roamer.placeIn(state) || (place === BAG && roamer.isHere(state));
    });
    if (!prize) return;
    if (roamer.isHere(state)) {
      this.announce('steals', undefined, prize);
      turn.events.push({ kind: 'stolen', thing: prize.id, character: roamer.id });
    }
    turn.put(prize, roamer.id);
  }

  private putDownLoot(line: 'stashes' | 'drops'): void {
    const { roamer, turn } = this;
    const place = roamer.placeIn(turn.state);
    for (const thing of roamer.lootIn(turn.state)) {
      if (!turn.world.hasRoom(place) || turn.world.isFull(place, turn.state)) return;
      if (roamer.isHere(turn.state)) this.announce(line, undefined, thing);
      turn.put(thing, place);
    }
  }

  private beHeard(): void {
    const { roamer, turn } = this;
    const { state } = turn;
    if (roamer.isHere(state) || roamer.route[roamer.nextStep(state)] !== state.room) return;
    this.announce('heard', turn.room.exitTo(roamer.placeIn(state))?.direction);
    turn.events.push({ kind: 'heard', character: roamer.id });
  }

  private announce(line: RoamerLine | 'drops', way: Direction | undefined, thing?: Thing): void {
    const { roamer, turn } = this;
    if (turn.scene.isDark && line !== 'heard' && line !== 'steals') return;
    const blanks = { thing, other: roamer, direction: way ?? 'away', bearing: way ? bearingOf(way) : 'somewhere near' };
    const authored = line === 'drops' ? undefined : roamer.lines[line].in(turn.scene);
    turn.say(authored ? fillBlanks(authored, blanks) : turn.world.wording.of(`roamer-${line}`, blanks));
  }
}
