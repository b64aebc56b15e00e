import type { Outcome } from '../../core/game';
import { Character } from '../model/characters';
import type { Command } from '../model/command';
import { BAG_DETAIL } from '../model/everywhere';
import { Doorway, type Exit } from '../model/exit';
import { Entity, isItem, Thing } from '../model/noun';
import { BAG } from '../model/state';
import type { Turn } from '../rules/turn';
import { run, type Action, type ActionResult } from './action';
import { pickFirst } from './applyingRules';
import { Inventory } from './carrying';
import { authoredReply, DefaultReply } from './defaultReply';

function describeExit(turn: Turn, exit: Exit): Outcome {
  const { world, state } = turn;
  const sentence = turn.scene.sentenceOf(exit);
  const label = exit.labelIn(state, world);
  if (!exit.isOpen(state)) turn.say(sentence || world.wording.of('door-shut', { direction: exit.direction }));
  else if (exit.leadsOutside) turn.say(sentence);
  else turn.say(`${sentence} ${world.wording.of(label ? 'way-to' : 'way-unknown', { label })}`);
  return 'done';
}

export class Look implements Action {
  perform(turn: Turn, command: Command): ActionResult {
    const { noun, direction } = command;
    if (noun) return new Examine();
    if (direction) {
      const exit = turn.room.exit(direction);
      return exit?.isApparent(turn.state) ? describeExit(turn, exit) : turn.tell('nothing-that-way', { direction });
    }
    turn.describeRoom();
    return 'done';
  }
}

export class Examine implements Action {
  perform(turn: Turn, command: Command): ActionResult {
    const { noun } = command;
    if (!noun) return new Look();
    if (noun instanceof Doorway) return describeExit(turn, noun.exit);
    if (noun === BAG_DETAIL) return new Inventory();
    turn.say(noun.text.in(turn.state) ?? turn.world.wording.of('nothing-special', { thing: noun }));
    if (noun instanceof Thing) turn.say(noun.writing.in(turn.state));
    return 'done';
  }
}

export class SearchNoun implements Action {
  perform(turn: Turn, command: Command): ActionResult {
    const { noun } = command;
    if (!noun || authoredReply(turn, command)) return new DefaultReply();
    if (noun instanceof Character || noun.sortIn(turn.state) === 'self') return new DefaultReply();
    // Whoever looks into a thing sees at least what is plain from looking at it.
    turn.events.push({ kind: 'noticed', id: noun.id });
    run(new Examine(), turn, command);
    return noun !== BAG_DETAIL && command.word !== 'look' ? new DefaultReply() : 'done';
  }
}

export class Read implements Action {
  perform(turn: Turn, command: Command): ActionResult {
    const { noun } = command;
    const writing = noun instanceof Thing ? noun.writing.in(turn.state) : undefined;
    const text = writing ?? authoredReply(turn, command);
    if (!text) return new Examine();
    if (writing && isItem(noun) && noun.isHere(turn.state) && !turn.world.isFull(BAG, turn.state)) {
      // What cannot be picked up safely is read where it lies.
      const trial = turn.trial();
      if (pickFirst(trial, noun)) turn.adopt(trial);
    }
    turn.say(text);
    return 'done';
  }
}

export class ListExits implements Action {
  perform(turn: Turn): ActionResult {
    turn.say(turn.scene.describeExits());
    return 'done';
  }
}

/** WHERE IS: answered from what the player remembers, not from where things are. */
export class Locate implements Action {
  perform(turn: Turn, { noun: thing, room }: Command): ActionResult {
    const { world, state } = turn;
    if (room) return turn.tell(room === turn.room ? 'already-there' : 'room-known', { room: room.name.toUpperCase() });
    if (!thing) return new Look();
    if (thing instanceof Entity && thing.isCarried(state)) return turn.tell('in-bag', { thing });
    if (turn.scene.canReach(thing)) return turn.tell('already-near', { thing });
    const place = state.lastSeen.get(thing.id) ?? '';
    if (!world.hasRoom(place)) return turn.tell('lost-track', { thing });
    return turn.tell('last-seen', { thing, room: world.room(place).the });
  }
}

export class Wait implements Action {
  perform(turn: Turn, command: Command): ActionResult {
    turn.say(authoredReply(turn, { verb: command.verb }) ?? turn.world.wording.of('wait'));
    turn.passTime();
    return 'done';
  }
}
