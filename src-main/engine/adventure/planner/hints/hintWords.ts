import { capitalise } from '../../../core/text/english';
import { containsPhrase, wordSet, wordsOf } from '../../language/words';
import { Character } from '../../model/characters';
import type { Exit } from '../../model/exit';
import type { Hint } from '../../model/guidance';
import type { Entity } from '../../model/noun';
import type { Scene } from '../../model/scene';
import { NOWHERE } from '../../model/state';
import { isItem } from '../../model/thing';
import type { World } from '../../model/world';
import { mentions, type PreviewStep } from './preview';

const FETCHING = wordSet('fetch take pick collect grab');

/** The first two levels of a hint about one errand: the steps of a plan from the present to something worth doing. */
export class HintWords {
  private readonly world: World;
  private readonly last: PreviewStep;
  /** The steps as far as the first that is no walk, wait or making of room. Only these may be pointed to, as the last level does. */
  private readonly approach: readonly PreviewStep[];

  constructor(
    private readonly scene: Scene,
    private readonly noticed: ReadonlySet<string>,
    private readonly steps: readonly PreviewStep[],
  ) {
    this.world = scene.world;
    this.last = steps[steps.length - 1];
    this.approach = steps.slice(
      0,
      steps.findIndex((step, at) => !step.isWalk && !step.isWait && !step.makesRoomFor(steps[at + 1])) + 1 || undefined,
    );
  }

  nudge(hint?: Hint): string {
    if (!hint) return this.plainNudge();
    const clue = hint.clue === undefined ? undefined : this.world.entity(hint.clue);
    if (clue && this.noticed.has(clue.id)) return hint.nudge;
    return (clue && this.pointingTo(clue)) ?? (this.namesUnseen(hint.nudge) ? this.plainNudge() : hint.nudge);
  }

  goal(hint?: Hint): string {
    return hint && !this.isPartlyDone(hint.goal) && !this.isAnotherWay(hint.goal) ? hint.goal : this.plainGoal();
  }

  private plainNudge(): string {
    const { world, approach } = this;
    const { state } = this.scene;
    const ahead = approach.find(({ after }) => !state.visited.has(after.room));
    if (ahead?.exit) return `There is more to find. ${this.exploring(ahead.exit)}`;
    const { command, before, after, picked, dropped } = ahead ?? approach[approach.length - 1];
    if (picked && state.lastSeen.has(picked.id)) return `You will need ${picked.the}.`;
    if (dropped) return 'You are carrying something that you would be better without.';
    const subject = [command.second, command.noun].find((noun) => noun && state.lastSeen.has(noun.id));
    if (subject) {
      return subject instanceof Character
        ? `You have unfinished business with ${subject.the}.`
        : `There is more to be done with ${subject.the}.`;
    }
    if (command.verb.id === 'wait') return 'Some things only need a little time.';
    const room = state.visited.has(after.room) ? after.room : before.room;
    return room === state.room ? 'You have not finished here.' : `You have not finished with ${world.room(room).the}.`;
  }

  private plainGoal(): string {
    const { approach, world } = this;
    const last = approach[approach.length - 1];
    const { command, before, after, picked, dropped } = last;
    const room = world.room(before.room).the;
    const isHere = approach.every((step) => step.before.room === before.room);
    const where = isHere ? '' : ` in ${room}`;
    const keeper = picked && this.scene.keeperOf(picked);
    if (keeper) return `Get ${picked.the} back from ${keeper.the}, who will leave it in ${room}.`;
    if (picked) return `Pick up ${picked.the}${where}.`;
    if (dropped) return `Put ${dropped.the} down${where}.`;
    if (last.isWait) return `Wait${where}, and see what happens.`;
    if (!command.direction) return isHere ? `${capitalise(withArticles(last))}.` : `In ${room}, ${withArticles(last)}.`;
    return after.status === 'won' ? `Go ${command.direction} from ${room}.` : `Go to ${world.room(after.room).the}.`;
  }

  /** Nothing, unless the errand passes the clue: a hint must not send the player two ways. */
  private pointingTo(clue: Entity): string | undefined {
    const { world, scene } = this;
    const { state } = scene;
    if (scene.canAccess(clue, 'sight')) return `Take a closer look at ${clue.theFull}.`;
    const place = scene.keeperOf(clue) ? undefined : scene.outermostPlace(clue, 'sight');
    const arrival = this.approach.findIndex(({ after }) => after.room === place);
    if (place === undefined || place === state.room || arrival < 0) return undefined;
    const room = world.room(place).the;
    if (state.lastSeen.get(clue.id) === place) return `Take a closer look at ${clue.theFull}, in ${room}.`;
    const exit = this.approach.slice(0, arrival + 1).find(({ after }) => !state.visited.has(after.room))?.exit;
    return `There is a clue that you have not come across yet. ${exit ? this.exploring(exit) : `Look in on ${room} again.`}`;
  }

  private exploring({ from, direction }: Exit): string {
    return `Try going ${direction} from ${from === this.scene.state.room ? 'here' : this.world.room(from).the}.`;
  }

  /** Whether a goal of several clauses has one, before its last, that speaks of nothing which is still to be done. */
  private isPartlyDone(goal: string): boolean {
    const { world } = this;
    const pending = this.last.isPlain ? this.steps : this.steps.slice(0, -1);
    const isPending = (words: readonly string[], { command, after, exit }: PreviewStep): boolean => {
      const names = exit ? world.room(after.room).names : command.noun?.names;
      return (exit && words.includes(exit.direction)) || (names !== undefined && mentions(words.join(' '), { names }));
    };
    const isToFetch = (words: readonly string[], { command: { noun } }: PreviewStep): boolean =>
      isItem(noun) && !this.scene.isCarried(noun) && mentions(words.join(' '), noun);
    return goal
      .split(/[,;.]? (?:and|then) (?:then )?|[,;.] /i)
      .slice(0, -1)
      .map(wordsOf)
      .some((words) =>
        FETCHING.has(words[0])
          ? !this.steps.some((step) => isToFetch(words, step))
          : !pending.some((step) => isPending(words, step)),
      );
  }

  /** Whether a goal tells of another solution than the plan's: it leaves out one of the plan's nouns for some other. */
  private isAnotherWay(goal: string): boolean {
    const { command, before } = this.last;
    const used = [command.noun, command.second].filter((noun) => noun !== undefined);
    const isOther = (entity: Entity): boolean =>
      entity.isHere(before) && !used.includes(entity) && containsPhrase(wordsOf(goal), wordsOf(entity.the));
    return used.some((noun) => !mentions(goal, noun)) && this.world.entities.some(isOther);
  }

  /** Whether a text names someone or something that is in the world, but that the player has not seen or been told of. */
  private namesUnseen(text: string): boolean {
    const { world, scene } = this;
    const [words, told] = [wordsOf(text), wordsOf(`${world.opening} ${world.goal}`)];
    return world.entities
      .filter(
        (entity) =>
          !scene.state.lastSeen.has(entity.id) &&
          world.hasRoom(scene.outermostPlace(entity) ?? NOWHERE) &&
          !scene.keeperOf(entity),
      )
      .flatMap(({ the, theFull }) => [wordsOf(the), wordsOf(theFull)])
      .some((name) => containsPhrase(words, name) && !containsPhrase(told, name));
  }
}

/** "give fish to cat" as "give the fish to the cat". */
function withArticles({ line, command }: PreviewStep): string {
  let sentence = ` ${line} `;
  for (const noun of [command.noun, command.second]) {
    const names = noun ? [noun.phrase, wordsOf(noun.the.replace(/^the /i, '')).join(' ')] : [];
    const typed = names.find((name) => sentence.includes(` ${name} `));
    if (noun && typed) sentence = sentence.replace(` ${typed} `, () => ` ${noun.the} `);
  }
  return sentence.trim();
}
