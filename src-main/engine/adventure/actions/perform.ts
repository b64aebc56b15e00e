import type { Outcome, Step } from '../../core/game';
import { capitalise } from '../../core/text/english';
import type { Command } from '../command';
import type { AdventureEvent } from '../events';
import { stemOf, wordsOf } from '../language/words';
import type { AdventureState } from '../state';
import { Turn } from '../turn';
import type { Noun } from '../world/noun';
import type { World } from '../world/world';
import type { Action } from './action';
import { Drop, Inventory, Pick } from './carrying';
import { GoTo } from './goTo';
import { Examine, ListExits, Locate, Look, Read, Search, Wait } from './looking';
import { obeyRules } from './obeying';
import { Remark } from './remark';
import { Ask, Attack, Follow, Talk } from './talking';
import { Aim, Approach, Use } from './using';
import { Back, Enter, Leave, Move, Open } from './walking';

const ACTIONS: ReadonlyMap<string, Action> = new Map(
  Object.entries({
    move: new Move(),
    'go-to': new GoTo(),
    back: new Back(),
    leave: new Leave(),
    enter: new Enter(),
    climb: new Enter(),
    open: new Open(),
    unlock: new Open(),
    look: new Look(),
    examine: new Examine(),
    search: new Search(),
    'look-through': new Search(),
    read: new Read(),
    exits: new ListExits(),
    locate: new Locate(),
    wait: new Wait(),
    inventory: new Inventory(),
    pick: new Pick(),
    drop: new Drop(),
    attack: new Attack(),
    use: new Use(),
    approach: new Approach(),
    show: new Aim(),
    throw: new Aim(),
    put: new Aim(),
    talk: new Talk(),
    ask: new Ask(),
    order: new Follow(),
    follow: new Follow(),
  }),
);

const REMARK = new Remark();

/** Carries out a command, once for each noun of its list. It counts as done if any of them was. */
export function perform(world: World, state: AdventureState, command: Command): Step<AdventureState, AdventureEvent> {
  const turn = new Turn(world, state);
  if (turn.isOver) return turn.finish(turn.refuse('game-over'));
  if (!command.noun || !command.others?.length) return turn.finish(performOnce(turn, command));
  let outcome: Outcome = 'refused';
  for (const noun of [command.noun, ...command.others]) {
    if (turn.isOver) break;
    const start = turn.passages.length;
    if (performOnce(turn, { ...command, noun }) === 'done') outcome = 'done';
    else nameRefused(turn, start, noun);
  }
  return turn.finish(outcome);
}

/** Among the replies to a list, a refusal has to say which thing it is about. */
function nameRefused({ passages }: Turn, at: number, noun: Noun): void {
  const passage = passages.at(at);
  if (!passage || wordsOf(passage.text).some((word) => noun.names.hasHead(stemOf(word)))) return;
  passages[at] = { ...passage, text: `${capitalise(noun.theFull)}: ${passage.text}` };
}

function performOnce(turn: Turn, command: Command): Outcome {
  const { verb, noun, second } = command;
  if (noun && !verb.isFarReaching) {
    const { scene } = turn;
    const gone = [noun, second].find((named) => named && !scene.canReach(named));
    if (gone) return turn.refuse('not-here', { thing: gone });
  }
  if (noun && (verb.id === 'examine' || verb.id === 'read')) turn.events.push({ kind: 'noticed', id: noun.id });
  // Waiting beside something is still waiting, and must not slip past a rule on it.
  const obeyed = obeyRules(turn, command) ?? (verb.id === 'wait' && noun ? obeyRules(turn, { verb }) : undefined);
  return obeyed ?? (ACTIONS.get(verb.id) ?? REMARK).perform(turn, command);
}
