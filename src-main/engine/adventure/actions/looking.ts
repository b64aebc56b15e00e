import type { Outcome } from '../../core/game';
import type { Command } from '../command';
import { BAG } from '../state';
import type { Turn } from '../turn';
import { Character } from '../world/characters';
import { BAG_DETAIL } from '../world/everywhere';
import { Doorway, type Exit } from '../world/exit';
import { isItem, Piece, Thing } from '../world/noun';
import type { Action } from './action';
import { Inventory } from './carrying';
import { pickFirst } from './obeying';
import { authoredReply, Remark } from './remark';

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
  perform(turn: Turn, command: Command): Outcome {
    const { noun, direction } = command;
    if (noun) return new Examine().perform(turn, command);
    if (direction) {
      const exit = turn.room.exit(direction);
      return exit?.isApparent(turn.state) ? describeExit(turn, exit) : turn.tell('nothing-that-way', { direction });
    }
    turn.describeRoom();
    return 'done';
  }
}

export class Examine implements Action {
  perform(turn: Turn, command: Command): Outcome {
    const { noun } = command;
    if (!noun) return new Look().perform(turn, command);
    if (noun instanceof Doorway) return describeExit(turn, noun.exit);
    if (noun === BAG_DETAIL) return new Inventory().perform(turn);
    turn.say(noun.text.in(turn.state) ?? turn.world.wording.of('nothing-special', { thing: noun }));
    if (noun instanceof Thing) turn.say(noun.writing.in(turn.state));
    return 'done';
  }
}

export class Search extends Remark {
  override perform(turn: Turn, command: Command): Outcome {
    const { noun } = command;
    if (!noun || authoredReply(turn, command)) return super.perform(turn, command);
    if (noun instanceof Character || noun.sortIn(turn.state) === 'self') return super.perform(turn, command);
    // Whoever looks into a thing sees at least what is plain from looking at it.
    turn.events.push({ kind: 'noticed', id: noun.id });
    new Examine().perform(turn, command);
    return noun !== BAG_DETAIL && command.word !== 'look' ? super.perform(turn, command) : 'done';
  }
}

export class Read implements Action {
  perform(turn: Turn, command: Command): Outcome {
    const { noun } = command;
    const writing = noun instanceof Thing ? noun.writing.in(turn.state) : undefined;
    const text = writing ?? authoredReply(turn, command);
    if (!text) return new Examine().perform(turn, command);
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
  perform(turn: Turn): Outcome {
    turn.say(turn.scene.describeExits());
    return 'done';
  }
}

/** WHERE IS: answered from what the player remembers, not from where things are. */
export class Locate implements Action {
  perform(turn: Turn, { noun: thing, room }: Command): Outcome {
    const { world, state } = turn;
    if (room) return turn.tell(room === turn.room ? 'already-there' : 'room-known', { room: room.name.toUpperCase() });
    if (!thing) return new Look().perform(turn, { verb: world.verbs.verb('look') });
    if (thing instanceof Piece && thing.isCarried(state)) return turn.tell('in-bag', { thing });
    if (turn.scene.canReach(thing)) return turn.tell('already-near', { thing });
    const place = state.lastSeen.get(thing.id) ?? '';
    if (!world.hasRoom(place)) return turn.tell('lost-track', { thing });
    return turn.tell('last-seen', { thing, room: world.room(place).the });
  }
}

export class Wait implements Action {
  perform(turn: Turn, command: Command): Outcome {
    turn.say(authoredReply(turn, { verb: command.verb }) ?? turn.world.wording.of('wait'));
    turn.passTime();
    return 'done';
  }
}
