import type { Advice, Mark } from '../../../core/planner';
import { containsPhrase, wordsOf } from '../../language/words';
import { Character } from '../../model/characters';
import type { Command } from '../../model/command';
import type { Exit } from '../../model/exit';
import { Entity } from '../../model/noun';
import { Scene } from '../../model/scene';
import { BAG, NOWHERE, type AdventureState } from '../../model/state';
import type { Thing } from '../../model/thing';
import type { Hint } from '../../model/guidance';
import type { World } from '../../model/world';
import { PossibleLocations } from '../relaxation/possibleLocations';
import type { PlannedGame } from '../search/plannedGame';
import { keyOf } from '../search/stateNode';
import { isEssential, preview, type PreviewStep } from './preview';

type Words = Pick<Advice, 'nudge' | 'goal'>;

/** Puts the next part of a plan into words, the author's where there are any. */
export class Adviser {
  private readonly world: World;
  private readonly scene: Scene;

  constructor(
    private readonly game: PlannedGame,
    private readonly state: AdventureState,
    private readonly noticed: ReadonlySet<string>,
  ) {
    this.world = game.world;
    this.scene = new Scene(game.world, state);
  }

  adviceOn(plan: readonly string[]): Advice {
    const steps = preview(this.game, this.state, plan);
    if (steps.length === 0) return { nudge: 'You have won.', goal: 'There is nothing left to do.', command: 'score' };
    return { ...this.wordsFor(steps), command: this.journey(steps) ?? plan[0], mark: markOf(steps[0].command) };
  }

  /** GO TO, where the plan begins with a walk through rooms that the player knows, and GO TO would play out the same. */
  private journey(steps: readonly PreviewStep[]): string | undefined {
    const { game, world, state } = this;
    const isKnown = (room: string): boolean => state.visited.has(room) && !state.unlit.has(room);
    const end = steps.findIndex(({ command, after }) => !command.direction || !isKnown(after.room));
    const walk = end < 0 ? steps : steps.slice(0, end);
    if (walk.length < 2) return undefined;
    const line = `go to ${world.room(walk[walk.length - 1].after.room).names.phrase}`;
    const reading = game.parser().parse(line, state);
    const key = reading.kind === 'command' && keyOf(world, game.apply(state, reading.command).state);
    return walk.slice(1).some(({ after }) => keyOf(world, after) === key) ? line : undefined;
  }

  private wordsFor(steps: readonly PreviewStep[]): Words {
    const last = steps[steps.length - 1];
    const preparation = this.preparationIn(steps);
    for (const [index, step] of steps.entries()) {
      const { picked } = step;
      // Fetching a thing is no goal before it has been put down.
      if (picked && steps.slice(0, index).some(({ dropped }) => dropped === picked)) break;
      const hint = picked && this.hintFor([picked.id]);
      if (!picked || !(hint || step === preparation || this.isNeededFor(last, picked))) continue;
      // The author's words tell where a thing is first found, and would mislead once it has been left or stolen.
      if (this.hasStrayed(picked, step)) return this.recovering(picked, step, steps.slice(0, index + 1));
      if (hint) return this.authored(hint, steps.slice(0, index + 1));
    }
    const hint = this.hintFor(last.achievements);
    return hint
      ? this.authored(hint, steps)
      : { nudge: this.plainNudge(steps), goal: this.plainGoal(steps, preparation) };
  }

  /** The first picking up or putting down that the milestone depends on. Making room in the bag is no goal in itself. */
  private preparationIn(steps: readonly PreviewStep[]): PreviewStep | undefined {
    const last = steps[steps.length - 1];
    return steps.slice(0, -1).find((step, at) => {
      if (step.picked) return this.isNeededFor(last, step.picked) || isEssential(this.game, steps, step);
      const makesRoom = steps[at + 1].picked && this.world.isFull(BAG, step.before);
      return step.dropped && !makesRoom && isEssential(this.game, steps, step);
    });
  }

  private hintFor(ids: readonly string[]): Hint | undefined {
    return this.world.hints.find((hint) => ids.includes(hint.for));
  }

  private authored(hint: Hint, steps: readonly PreviewStep[]): Words {
    const { goal } = hint;
    const clue = hint.clue === undefined ? undefined : this.world.entity(hint.clue);
    if (clue && this.noticed.has(clue.id)) return { nudge: hint.nudge, goal };
    const nudge = (clue && this.pointingTo(clue)) ?? (this.namesUnseen(hint.nudge) ? undefined : hint.nudge);
    return { nudge: nudge ?? this.plainNudge(steps), goal };
  }

  /** Nothing, if the player cannot walk to the clue. */
  private pointingTo(clue: Entity): string | undefined {
    const { world, state, scene } = this;
    if (scene.canAccess(clue, 'sight')) return `Take a closer look at ${clue.theFull}.`;
    const place = scene.keeperOf(clue) ? undefined : scene.outermostPlace(clue, 'sight');
    const route = place !== undefined && place !== state.room && this.routeTo(place);
    if (!route) return undefined;
    if (state.lastSeen.get(clue.id) === place) {
      return `Take a closer look at ${clue.theFull}, in ${world.room(place).the}.`;
    }
    const unexplored = route.find(({ to }) => !state.visited.has(to));
    if (unexplored) return `There is a clue that you have not come across yet. ${this.exploring(unexplored)}`;
    return `There is a clue that you have not come across yet. Look in on ${world.room(place).the} again.`;
  }

  private recovering(thing: Thing, { before }: PreviewStep, steps: readonly PreviewStep[]): Words {
    const holder = this.scene.keeperOf(thing);
    const room = this.world.room(before.room).the;
    const nudge = this.state.lastSeen.has(thing.id) ? `You will need ${thing.the}.` : this.plainNudge(steps);
    const goal = holder
      ? `Get ${thing.the} back from ${holder.the}, who will leave it in ${room}.`
      : `Pick up ${thing.the} in ${room}.`;
    return { nudge, goal };
  }

  private plainNudge(steps: readonly PreviewStep[]): string {
    const { world, state } = this;
    const ahead = steps.find(({ after }) => !state.visited.has(after.room));
    const exit = ahead?.command.direction && world.room(ahead.before.room).exit(ahead.command.direction);
    if (exit) return `There is more to find. ${this.exploring(exit)}`;
    const { command, before, after } = ahead ?? steps[steps.length - 1];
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

  private plainGoal(steps: readonly PreviewStep[], preparation: PreviewStep | undefined): string {
    const last = steps[steps.length - 1];
    const { command, before, after } = last;
    if (!last.isMilestone) return 'Keep going: the next puzzle is a long walk away.';
    const where = preparation && this.world.room(preparation.before.room).the;
    if (preparation?.picked) return `Pick up ${preparation.picked.the} in ${where}.`;
    if (preparation?.dropped) return `Put ${preparation.dropped.the} down in ${where}.`;
    const room = this.world.room(before.room).the;
    if (command.verb.id === 'wait') return 'Wait, and see what happens.';
    if (!command.direction) return `In ${room}, ${withArticles(last)}.`;
    return after.status === 'won'
      ? `Go ${command.direction} from ${room}.`
      : `Go to ${this.world.room(after.room).the}.`;
  }

  private exploring({ from, direction }: Exit): string {
    return `Try going ${direction} from ${from === this.state.room ? 'here' : this.world.room(from).the}.`;
  }

  private isNeededFor({ command }: PreviewStep, thing: Thing): boolean {
    const entries = this.game.rulebook.matching(command.verb.id, command);
    return thing === command.noun || thing === command.second || entries.some(({ rule }) => rule.needsCarried(thing));
  }

  /** Whether it will be picked up anywhere but where the author put it. */
  private hasStrayed(thing: Thing, { before }: PreviewStep): boolean {
    const homes = new PossibleLocations(this.game.rulebook, this.world.startingState()).of(thing);
    return (
      !homes.includes(thing.placeIn(before)) &&
      thing.placeIn(this.state) !== NOWHERE &&
      thing.placeIn(this.state) !== BAG
    );
  }

  /** Whether a text names someone or something that is in the world, but that the player has not seen or been told of. */
  private namesUnseen(text: string): boolean {
    const { world, state } = this;
    const [words, told] = [wordsOf(text), wordsOf(`${world.opening} ${world.goal}`)];
    return world.entities
      .filter(
        (entity) =>
          !state.lastSeen.has(entity.id) &&
          world.hasRoom(this.scene.outermostPlace(entity) ?? NOWHERE) &&
          !this.scene.keeperOf(entity),
      )
      .flatMap(({ the, theFull }) => [wordsOf(the), wordsOf(theFull)])
      .some((name) => containsPhrase(words, name) && !containsPhrase(told, name));
  }

  /** By exits that are open and can be walked back, because a detour for a clue must never lose the game. */
  private routeTo(goal: string): Exit[] | undefined {
    const { world, state } = this;
    const isOpen = (exit: Exit | undefined): boolean => exit?.isPassable(this.scene) ?? false;
    return world.route(state.room, goal, (exit) => isOpen(exit) && isOpen(world.room(exit.to).exitTo(exit.from)));
  }
}

function markOf({ direction, noun, second }: Command): Mark | undefined {
  const ids = [noun, second].flatMap((named) => (named instanceof Entity ? named.id : []));
  if (ids.length > 0) return { kind: 'things', ids };
  return direction && { kind: 'exit', direction };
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
