import { listOfNames } from '../language/grammar';
import type { Command } from '../model/command';
import { inventoryNameOf } from '../model/description';
import { Doorway } from '../model/exit';
import { isHolder, Thing } from '../model/thing';
import { operatorFor } from '../rules/senses';
import { emptyingOperator } from '../rules/stockOperators';
import type { Turn } from '../rules/turn';
import type { Action, ActionResult } from './action';
import { DefaultReply } from './defaultReply';
import { operate, pickFirst, prepare } from './operating';
import { Enter, Leave } from './walking';

/** PICK, of what is no item. */
export class PickUp implements Action {
  perform(turn: Turn, { noun, word }: Command): ActionResult {
    const isAWay = noun instanceof Doorway || (noun instanceof Thing && noun.traits.doorOf);
    return isAWay && (word === 'take' || word === 'carry') ? new Enter() : new DefaultReply();
  }
}

/** DROP, of what is no item. */
export class Drop implements Action {
  perform(turn: Turn, { noun: thing, word }: Command): ActionResult {
    if (word === 'leave' && thing?.sortIn(turn.state) === 'scenery') return new Leave();
    return turn.refuse('not-carried', { thing });
  }
}

export class Inventory implements Action {
  perform(turn: Turn): ActionResult {
    const { wording, bagHolds } = turn.world;
    const { scene } = turn;
    const { bag } = scene;
    if (bag.length === 0) return turn.tell('nothing-carried');
    const count = bagHolds - bag.length;
    const contents = wording.of('inventory', { list: listOfNames(bag.map((thing) => inventoryNameOf(thing, scene))) });
    turn.say(`${contents} ${wording.of(count > 0 ? 'bag-space' : 'bag-no-space', { count })}`);
    return 'done';
  }
}

/** Tips things out in one turn. One that the world has a rule for moving is moved by itself, so that the rule is kept. */
export class Empty implements Action {
  perform(turn: Turn, typed: Command): ActionResult {
    const { world } = turn;
    const { verb, noun: holder } = typed;
    const target = isHolder(typed.second) ? typed.second : undefined;
    if (!isHolder(holder) || (typed.second && !target && !typed.second.names.hasHead('floor')))
      return new DefaultReply();
    const command = { verb, noun: holder, second: target };
    const stopped = prepare(turn, command, emptyingOperator(world, command, holder, []).preconditions);
    if (stopped) return stopped;

    const contents = turn.scene.contentsOf(holder);
    if (contents.length === 0) return turn.refuse('is-empty', { thing: holder });
    const putting = (noun: Thing): Command => ({
      verb: world.verbs.verb(target ? 'put' : 'drop'),
      noun,
      second: target,
    });
    const special = contents.filter((item) => this.isSpecial(turn, item, putting(item)));
    const plain = contents.filter((item) => !special.includes(item));
    const place = target?.id ?? turn.state.room;
    const space = world.capacityOf(place) - world.itemsAt(place, turn.state).length;
    if (plain.length > 0 && space > 0) operate(turn, emptyingOperator(world, command, holder, plain.slice(0, space)));
    for (const item of special) {
      if (turn.isOver || !turn.scene.canReach(item) || !pickFirst(turn, item)) continue;
      const operator = (!target || turn.scene.canReach(target)) && operatorFor(turn.scene, putting(item));
      if (operator) operate(turn, operator);
    }
    return plain.length > space
      ? turn.refuse('rest-stays', { thing: holder, preposition: holder.preposition })
      : 'done';
  }

  private isSpecial({ world, rulebook, state }: Turn, item: Thing, putting: Command): boolean {
    const picking = { verb: world.verbs.verb('pick'), noun: item, second: world.holderOf(item, state) };
    return [picking, putting].some(
      (command) => rulebook.matchingEither(command).length + rulebook.matchingEither(command, 'after').length > 0,
    );
  }
}
