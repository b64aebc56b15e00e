import type { Finding } from '../core/errors';
import type { Decoded, Game, Parser, Report, Standing, Step } from '../core/game';
import type { Passage } from '../core/text/passage';
import { perform } from './actions/perform';
import { scoreReport } from './journal/reports';
import { loadWorld, type ParsedWorld } from './loader/loadWorld';
import type { Command } from './model/command';
import { describeRoom, knownNameOf } from './model/description';
import { Scene } from './model/scene';
import { BAG, OUTSIDE, PLAYER, type AdventureState } from './model/state';
import type { Noticed } from './model/text';
import type { Ending, World } from './model/world';
import { AdventureParser } from './parser/adventureParser';
import { Lexicon } from './parser/scope/lexicon';
import type { AdventureEvent } from './rules/events';
import type { AnyRuleEntry, Rulebook } from './rules/rulebook';
import { Turn } from './rules/turn';
import { encodeState, SaveDecoder } from './savedAdventure';
import { buildView } from './view/buildView';
import { helpFor } from './view/help';
import { momentEvent, type MomentEvent } from './view/momentView';
import type { AdventureView } from './view/view';

/** A world, as a game that a session can play. */
export class Adventure implements Game<AdventureState, Command, AdventureView> {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  readonly afterEnding = 'You can UNDO, LOAD, RESTART, go to the MENU or EXIT.';
  readonly world: World;
  private readonly lexicon: Lexicon;

  private constructor(
    readonly source: ParsedWorld,
    readonly rulebook: Rulebook,
    readonly warnings: readonly Finding[],
  ) {
    const world = (this.world = rulebook.world);
    this.id = world.id;
    this.title = world.title;
    this.blurb = world.blurb;
    this.lexicon = new Lexicon(rulebook);
  }

  /** @throws ContentError with every finding, by file and line */
  static load(source: ParsedWorld): Adventure {
    const { rulebook, warnings } = loadWorld(source);
    return new Adventure(source, rulebook, warnings);
  }

  get amusing(): readonly string[] {
    return this.world.amusing;
  }

  /** Those that a rule or an exit leads to. A world has all three End files, whether it uses them or not. */
  get endings(): Ending[] {
    const { world, rulebook } = this;
    const used = new Set(
      rulebook.rules.flatMap(({ consequence, otherwise }) => [consequence.ending, otherwise?.ending]),
    );
    const isDecided = ({ rule }: AnyRuleEntry): boolean =>
      !!rule.consequence.ending && (rule.needs.conditions.length === 0 || !!rule.otherwise?.ending);
    const canWalkOut = world.rooms.some(({ exits }) => exits.some((exit) => exit.leadsOutside));
    if (canWalkOut && !rulebook.forArrival(PLAYER, OUTSIDE).some(isDecided)) used.add(world.endings.get('lost'));
    return [...world.endings.values()].filter((ending) => used.has(ending));
  }

  /** The picture files that World.yaml names. */
  get pictures(): readonly { readonly name: string; readonly line: number }[] {
    return [...this.world.pictures].map(([name, line]) => ({ name, line }));
  }

  start(): Step<AdventureState, AdventureEvent> {
    const turn = new Turn(this.rulebook, this.world.startingState());
    for (const paragraph of this.world.opening.split('\n\n')) turn.say(turn.scene.fill(paragraph));
    turn.updateMemory();
    turn.describeRoom();
    return turn.finish('done');
  }

  parser(): Parser<AdventureState, Command> {
    return new AdventureParser(this.rulebook, this.lexicon);
  }

  apply(
    state: AdventureState,
    command: Command,
    noticed?: Noticed,
  ): Step<AdventureState, AdventureEvent | MomentEvent> {
    const turn = new Turn(this.rulebook, state, noticed);
    const step = turn.finish(perform(turn, command));
    if (turn.moments.length === 0) return step;
    return {
      ...step,
      events: [...step.events, ...turn.moments.map((moment) => momentEvent(moment, this.rulebook, noticed))],
    };
  }

  describe(state: AdventureState): Passage[] {
    return describeRoom(new Scene(this.world, state));
  }

  help(): Passage[] {
    return helpFor(this.world);
  }

  standing(state: AdventureState): Standing {
    const { scoring, wording } = this.world;
    const scene = new Scene(this.world, state);
    const score = scoring.of(scene);
    return {
      status: state.status,
      turn: state.turn,
      score,
      scoreLabel: scoring.label(score),
      scoreSentence: scoring.sentence(score, state.turn, wording),
      place: knownNameOf(scene.room, scene),
    };
  }

  scoreDetails(state: AdventureState): Passage[] {
    return scoreReport(new Scene(this.world, state));
  }

  report(state: AdventureState): Report {
    return { room: state.room, bag: this.world.itemsAt(BAG, state).map((thing) => thing.id) };
  }

  view(state: AdventureState, noticed?: Noticed): AdventureView {
    return buildView(new Scene(this.world, state), this.rulebook, noticed);
  }

  encode(state: AdventureState): unknown {
    return encodeState(this.world, state);
  }

  decode(data: unknown): Decoded<AdventureState> {
    return new SaveDecoder(this.rulebook, data).decode();
  }
}
