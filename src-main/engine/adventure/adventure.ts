import type { Finding } from '../core/errors';
import type { Decoded, Game, Parser, Report, Standing, Step } from '../core/game';
import type { Passage } from '../core/text/passage';
import { perform } from './actions/perform';
import type { Command } from './command';
import type { AdventureEvent } from './events';
import { helpFor } from './help';
import { loadWorld, type ParsedWorld } from './loader/loadWorld';
import { AdventureParser } from './parser/adventureParser';
import { Lexicon } from './parser/lexicon';
import { portray } from './portray';
import { encodeState, Restoration } from './savedAdventure';
import { Scene } from './scene';
import { BAG, type AdventureState } from './state';
import { Turn } from './turn';
import type { AdventureView } from './view';
import type { World } from './world/world';

/** A world, as a game that a session can play. */
export class Adventure implements Game<AdventureState, Command, AdventureView> {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  readonly afterEnding = 'You can UNDO, LOAD, RESTART, go to the MENU or EXIT.';
  private readonly lexicon: Lexicon;

  private constructor(
    readonly source: ParsedWorld,
    readonly world: World,
    readonly warnings: readonly Finding[],
  ) {
    this.id = world.id;
    this.title = world.title;
    this.blurb = world.blurb;
    this.lexicon = new Lexicon(world);
  }

  /** @throws ContentError with every finding, by file and line */
  static load(source: ParsedWorld): Adventure {
    const { world, warnings } = loadWorld(source);
    return new Adventure(source, world, warnings);
  }

  /** The picture files that World.yaml names. */
  get pictures(): readonly { readonly name: string; readonly line: number }[] {
    return [...this.world.pictures].map(([name, line]) => ({ name, line }));
  }

  start(): Step<AdventureState, AdventureEvent> {
    const turn = new Turn(this.world, this.world.startingState());
    for (const paragraph of this.world.opening.split('\n\n')) turn.say(paragraph);
    turn.lookAbout();
    turn.describeRoom();
    return turn.finish('done');
  }

  parser(): Parser<AdventureState, Command> {
    return new AdventureParser(this.world, this.lexicon);
  }

  apply(state: AdventureState, command: Command): Step<AdventureState, AdventureEvent> {
    return perform(this.world, state, command);
  }

  describe(state: AdventureState): Passage[] {
    return new Scene(this.world, state).describe();
  }

  help(): Passage[] {
    return helpFor(this.world.goal);
  }

  standing(state: AdventureState): Standing {
    const { scoring, wording } = this.world;
    const score = scoring.of(state);
    return {
      status: state.status,
      turn: state.turn,
      score,
      scoreLabel: scoring.label(score),
      scoreSentence: scoring.sentence(score, state.turn, wording),
      place: this.world.room(state.room).name,
    };
  }

  report(state: AdventureState): Report {
    return { room: state.room, bag: this.world.itemsAt(BAG, state).map((thing) => thing.id) };
  }

  view(state: AdventureState): AdventureView {
    return portray(new Scene(this.world, state));
  }

  encode(state: AdventureState): unknown {
    return encodeState(state);
  }

  decode(data: unknown): Decoded<AdventureState> {
    return new Restoration(this.world, data).decode();
  }
}
