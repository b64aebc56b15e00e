import type { Outcome } from '../../core/game';
import type { Direction } from '../language/directions';
import { counted, listOfNames } from '../language/grammar';
import { areAlike } from '../language/likeness';
import { inSecondPerson } from '../language/reportedSpeech';
import { keywordsOf, retrieve } from '../language/retrieval';
import { wordsOf } from '../language/words';
import { Character } from '../model/characters';
import type { Command } from '../model/command';
import { conditionOf, contentsSentence, describeExits, exitLabel, placesToSearch } from '../model/description';
import { BAG_DETAIL } from '../model/everywhere';
import { Doorway, type Exit } from '../model/exit';
import { namesakesOf } from '../model/naming';
import { Entity, Detail } from '../model/noun';
import { BAG } from '../model/state';
import { isHolder, isItem, Thing } from '../model/thing';
import type { Turn } from '../rules/turn';
import type { Action, ActionResult } from './action';
import { Inventory } from './carrying';
import { authoredReply, DefaultReply, stockReply } from './defaultReply';
import { pickFirst, takeImpliedStep } from './operating';

/** What a look in a direction finds, where no exit lies that way. */
const IN_VIEW: Partial<Record<Direction, readonly string[]>> = {
  up: ['sky', 'stars', 'ceiling', 'roof', 'rafters', 'dome'],
  down: ['floor', 'ground'],
  out: ['window', 'windows', 'view'],
};

function describeExit(turn: Turn, exit: Exit): Outcome {
  const { world, scene } = turn;
  const sentence = exit.sentence(scene);
  const label = exitLabel(exit, scene);
  if (!exit.isOpen(turn.scene)) turn.say(sentence || world.wording.of('door-shut', { direction: exit.direction }));
  else if (exit.leadsOutside) turn.say(sentence);
  else turn.say(`${sentence} ${world.wording.of(label ? 'way-to' : 'way-unknown', { label })}`.trim());
  return 'done';
}

/** Whether a question of yes or no asks about something that a description has no word of. */
function isLeftOpen(clause: string | undefined, description: string): boolean {
  if (!clause || !/^(?:is|are|has|does) (?!there )/i.test(clause)) return false;
  const told = keywordsOf(wordsOf(description));
  return keywordsOf(wordsOf(clause)).some((root) => !told.some((other) => areAlike(root, other)));
}

export class Look implements Action {
  perform(turn: Turn, command: Command): ActionResult {
    const { noun, direction } = command;
    if (noun) return new Examine();
    if (direction) {
      if (turn.scene.isDark) return turn.refuse('too-dark');
      const exit = turn.room.exit(direction);
      if (exit?.isApparent(turn.scene)) return describeExit(turn, exit);
      const seen = IN_VIEW[direction] ?? [];
      const sight = turn.scene.nouns.flat().find(({ names }) => seen.some((word) => names.isPrintedAs(word)));
      return sight
        ? { verb: turn.world.verbs.verb('examine'), noun: sight }
        : turn.tell('nothing-that-way', { direction });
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
    if (noun instanceof Entity && !turn.scene.canAccess(noun, 'sight')) return turn.refuse('too-dark');
    const texts = [
      noun.text.in(turn.scene) ?? turn.world.wording.of('nothing-special', { thing: noun }),
      ...(noun instanceof Thing
        ? [turn.scene.isDark ? undefined : noun.writing.in(turn.scene), conditionOf(noun, turn.scene)]
        : []),
    ];
    for (const text of texts) turn.say(text);
    if (command.verb.id === 'examine' && isLeftOpen(command.clause, [noun.name, ...texts].join(' ')))
      turn.tell('look-tells-no-more');
    return 'done';
  }
}

export class SearchNoun implements Action {
  perform(turn: Turn, command: Command): ActionResult {
    const { noun } = command;
    const isBeside = ['under', 'underneath', 'beneath', 'below', 'behind'].includes(command.preposition ?? '');
    if (noun instanceof Doorway) return describeExit(turn, noun.exit);
    if (isHolder(noun) && !isBeside) return this.lookInto(turn, noun);
    if (!noun && turn.scene.isDark) return turn.refuse('too-dark');
    const isGlance = ['look', 'l', 'peer', 'peek', 'what'].includes(command.word ?? '');
    const reply = authoredReply(turn, command);
    if (reply) {
      // The author may have had a hand in mind, and not an eye.
      if (noun && isGlance && !isBeside && reply !== noun.text.in(turn.scene)) turn.say(noun.text.in(turn.scene));
      return new DefaultReply();
    }
    if (!noun) return this.lookRound(turn, command);
    if (noun instanceof Character && isBeside)
      return turn.tell('nothing-within', { thing: noun, preposition: command.preposition });
    if (noun instanceof Character || noun.sortIn(turn.state) === 'self') return new DefaultReply();
    // Whoever looks into a thing sees at least what is plain from looking at it.
    turn.events.push({ kind: 'noticed', id: noun.id });
    if (noun === BAG_DETAIL) return new Inventory();
    new Examine().perform(turn, command);
    // What a rule has to do with may hide something from the eye.
    const isInto =
      ['in', 'inside'].includes(command.preposition ?? '') &&
      (noun instanceof Detail || /^(?:is|are) there /i.test(command.clause ?? ''));
    const isThorough =
      command.verb.id === 'search' && (isBeside || command.preposition === 'on' || isInto || !isGlance);
    const mayHideMore = isHolder(noun) && !noun.grants('sight', turn.state);
    const isTaking = turn.world.verbs.meaningOf(command.word ?? '')?.id === 'pick';
    return isThorough && !mayHideMore && !isTaking ? new DefaultReply() : 'done';
  }

  private lookRound(turn: Turn, command: Command): ActionResult {
    const [, sought] = /\b(?:some|any)thing (.+)/.exec(command.clause ?? '') ?? [];
    const { items } = turn.scene;
    turn.say(
      sought ? turn.world.wording.of('looking-for', { words: inSecondPerson(sought) }) : stockReply(turn, command),
    );
    if (sought && items.length > 0) turn.tell('in-view', { list: listOfNames(items.map(({ theFull }) => theFull)) });
    turn.say(placesToSearch(turn.scene));
    return 'done';
  }

  private lookInto(turn: Turn, holder: Thing): Outcome {
    const { scene, state } = turn;
    if (!holder.grants('sight', state)) {
      const trial = turn.trial();
      if (!holder.is('locked', state)) takeImpliedStep(trial, { verb: turn.world.verbs.verb('open'), noun: holder });
      if (trial.isOver || !holder.grants('sight', trial.state))
        return turn.refuse(holder.is('locked', state) ? 'is-locked' : 'is-closed', { thing: holder });
      turn.adopt(trial);
      // Opening has told of what it holds.
      return turn.scene.contentsOf(holder).length > 0 ? 'done' : this.lookInto(turn, holder);
    }
    const contents = turn.world.entities.filter((entity) => entity.placeIn(state) === holder.id);
    if (contents.length === 0) return turn.tell('nothing-within', { thing: holder, preposition: holder.preposition });
    turn.say(contentsSentence(holder, contents, scene));
    return 'done';
  }
}

export class Read implements Action {
  perform(turn: Turn, command: Command): ActionResult {
    const { noun } = command;
    const writing = noun instanceof Thing ? noun.writing.in(turn.scene) : undefined;
    const text = writing ?? authoredReply(turn, command);
    if (!text) return new Examine();
    if (writing && turn.scene.isDark) return turn.refuse('too-dark');
    const isLoose = isItem(noun) && turn.scene.canAccess(noun, 'grasp') && !turn.scene.isCarried(noun);
    if (writing && isLoose && !turn.world.isFull(BAG, turn.state)) {
      // What cannot be picked up safely is read where it lies.
      const trial = turn.trial();
      if (pickFirst(trial, noun)) turn.adopt(trial);
    }
    const isSilent =
      command.words && command.preposition !== 'on' && !retrieve(keywordsOf(command.words), [text], (one) => one);
    if (isSilent) turn.aside('nothing-written', { thing: noun });
    turn.say(text);
    return 'done';
  }
}

export class ListExits implements Action {
  perform(turn: Turn): ActionResult {
    turn.say(describeExits(turn.scene));
    return 'done';
  }
}

/** WHERE IS: answered from what the player remembers, not from where things are. */
export class Locate implements Action {
  perform(turn: Turn, { noun: thing, room, word }: Command): ActionResult {
    const { world, state } = turn;
    if (room && room !== turn.room && word === 'find') return { verb: world.verbs.verb('go-to'), room };
    if (room === turn.room) return turn.tell('already-there');
    if (room)
      return turn.tell(state.visited.has(room.id) ? 'room-known' : 'room-unvisited', { room: room.name.toUpperCase() });
    if (!thing) return new Look();
    if (thing instanceof Doorway) return describeExit(turn, thing.exit);
    if (turn.scene.isCarried(thing)) return turn.tell('in-bag', { thing });
    const keeper = thing instanceof Entity && turn.scene.canReach(thing) && turn.scene.keeperOf(thing);
    if (keeper) return turn.tell('kept-by', { thing: keeper, other: thing });
    if (turn.scene.canReach(thing)) {
      turn.tell('already-near', { thing });
      return thing.sortIn(state) === 'scenery' ? { verb: world.verbs.verb('examine'), noun: thing } : 'done';
    }
    const place = state.lastSeen.get(thing.id) ?? '';
    if (!world.hasRoom(place)) return turn.tell('lost-track', { thing });
    return turn.tell('last-seen', {
      thing,
      room: state.unlit.has(place) ? world.wording.of('unlit-room') : world.room(place).the,
    });
  }
}

export class Count implements Action {
  perform(turn: Turn, command: Command): ActionResult {
    const { noun, word } = command;
    const same = noun && word === 'count' && !authoredReply(turn, command) ? namesakesOf(noun.phrase, turn.scene) : [];
    if (same.length > 1) return turn.tell('counted', { list: counted(same[0].name, same.length) });
    return same.length > 0 ? { verb: turn.world.verbs.verb('examine'), noun } : new DefaultReply();
  }
}
