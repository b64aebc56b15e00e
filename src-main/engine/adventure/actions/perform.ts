import type { Outcome, Step } from '../../core/game';
import { capitalise } from '../../core/text/english';
import { stemOf, wordsOf } from '../language/words';
import type { Command } from '../model/command';
import type { Noun } from '../model/noun';
import type { AdventureState } from '../model/state';
import type { AdventureEvent } from '../rules/events';
import type { Rulebook } from '../rules/rulebook';
import { Turn } from '../rules/turn';
import { run, type Action } from './action';
import { applyRules } from './applyingRules';
import { Drop, Inventory, PickUp } from './carrying';
import { DefaultReply } from './defaultReply';
import { GoTo } from './goTo';
import { Examine, ListExits, Locate, Look, Read, SearchNoun, Wait } from './looking';
import { Ask, Attack, Follow, Talk } from './talking';
import { Aim, Approach, Use } from './using';
import { Back, Enter, Leave, Open, Walk } from './walking';

const ACTIONS: ReadonlyMap<string, Action> = new Map(
  Object.entries({
    move: new Walk(),
    'go-to': new GoTo(),
    back: new Back(),
    leave: new Leave(),
    enter: new Enter(),
    climb: new Enter(),
    open: new Open(),
    unlock: new Open(),
    look: new Look(),
    examine: new Examine(),
    search: new SearchNoun(),
    'look-through': new SearchNoun(),
    read: new Read(),
    exits: new ListExits(),
    locate: new Locate(),
    wait: new Wait(),
    inventory: new Inventory(),
    pick: new PickUp(),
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

/** Carries out a command, once for each noun of its list. It counts as done if any of them was. */
export function perform(
  rulebook: Rulebook,
  state: AdventureState,
  command: Command,
): Step<AdventureState, AdventureEvent> {
  const turn = new Turn(rulebook, state);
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
  const applied = applyRules(turn, command) ?? (verb.id === 'wait' && noun ? applyRules(turn, { verb }) : undefined);
  return applied ?? run(ACTIONS.get(verb.id) ?? new DefaultReply(), turn, command);
}
