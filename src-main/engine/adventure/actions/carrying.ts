import { countOf, listOf } from '../../core/text/english';
import type { Command } from '../model/command';
import { Doorway } from '../model/exit';
import { isItem } from '../model/noun';
import { BAG } from '../model/state';
import type { Turn } from '../rules/turn';
import type { Action, ActionResult } from './action';
import { DefaultReply } from './defaultReply';
import { Enter, Leave } from './walking';

export class PickUp implements Action {
  perform(turn: Turn, command: Command): ActionResult {
    const { world, state } = turn;
    const thing = command.noun;
    if (thing instanceof Doorway && command.word === 'take') return new Enter();
    if (!isItem(thing)) return new DefaultReply();
    if (thing.isCarried(state)) return turn.refuse('already-carried', { thing });
    if (!thing.isHere(state)) return turn.refuse('held-by', { thing, other: turn.scene.holderOf(thing) });
    if (world.isFull(BAG, state)) return turn.refuse('bag-full', { thing, limit: countOf(world.bagHolds, 'item') });

    const picked = world.wording.of('picked', { thing, name: thing.theFull });
    const worth =
      thing.worth > 0 && world.wording.of('picked-worth', { thing, amount: world.scoring.amount(thing.worth) });
    turn.say(worth ? `${picked} ${worth}` : picked);
    turn.put(thing, BAG);
    turn.passTime();
    return 'done';
  }
}

export class Drop implements Action {
  perform(turn: Turn, { noun: thing, word }: Command): ActionResult {
    const { world, state } = turn;
    if (word === 'leave' && thing?.sortIn(state) === 'scenery') return new Leave();
    if (!isItem(thing) || !thing.isCarried(state)) return turn.refuse('not-carried', { thing });
    if (world.isFull(state.room, state)) {
      return turn.refuse('room-full', { thing, limit: countOf(world.roomHolds, 'item') });
    }
    turn.tell('dropped', { thing, name: thing.theFull });
    turn.put(thing, state.room);
    turn.events.push({ kind: 'dropped', thing: thing.id });
    turn.passTime();
    return 'done';
  }
}

export class Inventory implements Action {
  perform(turn: Turn): ActionResult {
    const { wording, bagHolds } = turn.world;
    const { bag } = turn.scene;
    if (bag.length === 0) return turn.tell('nothing-carried');
    const count = bagHolds - bag.length;
    const contents = wording.of('inventory', { list: listOf(bag.map((thing) => thing.theFull)) });
    turn.say(`${contents} ${wording.of(count > 0 ? 'bag-space' : 'bag-no-space', { count })}`);
    return 'done';
  }
}
