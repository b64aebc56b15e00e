import type { Finding } from '../core/errors';
import type { Decoded, Game, Report, Standing, Step } from '../core/game';
import type { MazeSource } from '../core/source';
import { capitalise, countOf } from '../core/text/english';
import { prose, refusal, type Passage } from '../core/text/passage';
import { BlastPreview } from './rules/blastPreview';
import type { MazeEvent } from './rules/events';
import { blastArea, GridDirection, nameOf } from './rules/geometry';
import { MazeDescriber } from './text/descriptions';
import { CREDITS, INSTRUCTIONS } from './text/instructions';
import { checksumOf, readMap, writeMap, type MazeMap } from './format/mapFile';
import { boardPassage, endingText, narrate, RATING_TEXTS, type WinRating } from './text/narration';
import { MazeParser, type MazeCommand } from './text/parser';
import { mayFollowFrom, readSavedMaze } from './format/savedMaze';
import {
  BOMB_LIMIT,
  gridOf,
  hasFewStepsLeft,
  hostagesLeft,
  STATUS_OF_ENDING,
  statusOf,
  type MazeState,
} from './rules/state';
import { giveUp, isKey, isSafeStep, keysOf, press, stepsIn, wins, type Key, type MoveResult } from './rules/moves';
import type { MazeView } from './view';
import { Pathfinder } from './rules/pathfinder';

/** Hostage Rescue, played on one map. */
export class Rescue implements Game<MazeState, MazeCommand, MazeView> {
  readonly id: string;
  readonly title: string;
  readonly afterEnding = 'Type q for the menu, cz to undo, or RESTART.';
  readonly edition: string;
  readonly warnings: readonly Finding[] = [];
  /** The stored solution, unless an edit of the map has spoilt it. */
  readonly solution: readonly Key[] | undefined;
  readonly isSolutionShortest: boolean;

  /** @throws ContentError with the file, line and cause of each fault in the map */
  static load(source: MazeSource): Rescue {
    return new Rescue(source, readMap(source.file));
  }

  private constructor(
    readonly source: MazeSource,
    readonly map: MazeMap,
  ) {
    this.id = `rescue/${source.name}`;
    this.edition = writeMap({ grid: gridOf(map.start), limit: map.start.limit });
    this.title = source.notes?.title ?? (map.title || capitalise(source.name.replace(/[-_]+/g, ' ')));
    const stored = source.notes?.solution.split(' ').filter(isKey);
    this.solution = stored && wins(map.start, stored) ? stored : undefined;
    // An edit may open a shorter way without spoiling the stored one.
    const { shortest = false, checksum } = source.notes ?? {};
    this.isSolutionShortest = shortest && (checksum === undefined || checksum === checksumOf(map.start));
  }

  get blurb(): string {
    return this.source.notes?.blurb ?? '';
  }

  get par(): MazeView['par'] {
    return this.solution && { steps: stepsIn(this.solution), shortest: this.isSolutionShortest };
  }

  start(): Step<MazeState> {
    const state = this.map.start;
    const hostages = hostagesLeft(state);
    const task =
      hostages === 0 ? 'Reach' : `Free ${hostages === 1 ? 'the hostage' : countOf(hostages, 'hostage')} and reach`;
    const brief = [`${task} the exit within ${countOf(state.limit, 'step')}.`, this.blurb].filter(Boolean).map(prose);
    return freeReply(state, { style: 'title', text: this.title }, ...brief, boardPassage(state));
  }

  parser(): MazeParser {
    return new MazeParser();
  }

  apply(state: MazeState, command: MazeCommand): Step<MazeState> {
    switch (command.verb) {
      case 'press':
        return this.stepOf(press(state, command.key), state);
      case 'go to':
        return this.stepOf(new Pathfinder(state, command.goal).walk(), state);
      case 'give up':
        return this.stepOf(giveUp(state), state);
      case 'look':
        return freeReply(state, prose(new MazeDescriber(state).everything()), boardPassage(state));
      case 'look along':
        return lookingStep(state, (describer) => describer.ray(command.direction));
      case 'look at':
        return lookingStep(state, (describer) => describer.square(command.square));
      case 'row':
      case 'column':
        return lookingStep(state, (describer) => describer.line(command.verb, command.index));
      case 'inventory':
        return freeReply(state, prose(`You hold ${countOf(state.bombs, 'bomb')}, of at most ${BOMB_LIMIT}.`));
      case 'credits':
        return freeReply(state, ...CREDITS);
    }
  }

  /** A win from the start as single keys, with each GO TO spelt out. Nothing if these commands do not win. */
  keysOfWin(commands: readonly string[]): Key[] | undefined {
    const parser = this.parser();
    let state = this.map.start;
    const events = commands.flatMap((command) => {
      const reading = parser.parse(command, state);
      if (reading.kind !== 'command') return [];
      const step = this.apply(state, reading.command);
      state = step.state;
      return step.events as MazeEvent[];
    });
    return state.ending === 'escaped' ? keysOf(this.map.start.player, events) : undefined;
  }

  describe(state: MazeState): Passage[] {
    return [boardPassage(state)];
  }

  help(): Passage[] {
    return [...INSTRUCTIONS];
  }

  standing(state: MazeState): Standing {
    const { freed, steps, limit } = state;
    const total = freed + hostagesLeft(state);
    return {
      status: statusOf(state),
      turn: steps,
      score: freed,
      scoreLabel: `${freed} of ${total} freed`,
      scoreSentence: `You have freed ${freed} of ${countOf(total, 'hostage')} and used ${steps} of ${countOf(limit, 'step')}.`,
      place: capitalise(nameOf(state.player)),
    };
  }

  report(state: MazeState): Report {
    return { grid: gridOf(state), bombs: state.bombs, hostages: hostagesLeft(state) };
  }

  view(state: MazeState): MazeView {
    const { terrain, player, steps, limit, freed, bombs, ending } = state;
    const blasts = new BlastPreview(state);
    const describer = new MazeDescriber(state, blasts);
    return {
      kind: 'maze',
      blurb: this.blurb,
      terrain,
      player,
      fuses: state.fuses.map((fuse) => ({ ...fuse, steps: blasts.stepsUntil(fuse) ?? fuse.steps })),
      danger: ending ? [] : blasts.danger(),
      blasted: blastArea(terrain, state.fatalBombs ?? []),
      safeSteps: GridDirection.ALL.filter((direction) => isSafeStep(state, direction, blasts)).map(({ key }) => key),
      steps,
      limit,
      hasFewStepsLeft: hasFewStepsLeft(state),
      freed,
      hostages: hostagesLeft(state),
      bombs,
      bombLimit: BOMB_LIMIT,
      par: this.par,
      description: describer.everything(),
      announcement: ending ? '' : describer.step(),
      ending: ending && {
        status: STATUS_OF_ENDING[ending],
        cause: ending,
        text: endingText(ending, state),
        rating: this.ratingOf(state),
      },
    };
  }

  encode(state: MazeState): unknown {
    return state;
  }

  decode(data: unknown): Decoded<MazeState> {
    const state = readSavedMaze(data);
    const edited = !mayFollowFrom(this.map.start, state);
    return {
      state,
      notes: edited ? ['The map has been edited since, so this game goes on in the maze as it was.'] : [],
    };
  }

  private ratingOf({ ending, steps }: MazeState): WinRating | undefined {
    const { par } = this;
    if (ending !== 'escaped' || !par || steps > par.steps) return undefined;
    return par.shortest ? 'perfect' : steps === par.steps ? 'par' : 'under-par';
  }

  private stepOf({ state, events, whyRefused }: MoveResult, before: MazeState): Step<MazeState> {
    const passages = narrate(events, state);
    if (whyRefused) passages.push(refusal(whyRefused));
    if (state !== before) {
      passages.push(boardPassage(state));
      if (state.ending) passages.push({ style: 'ending', text: endingText(state.ending, state) });
      const rating = this.ratingOf(state);
      if (rating) passages.push(prose(RATING_TEXTS[rating]));
    }
    return { state, outcome: whyRefused ? 'refused' : 'done', events, passages };
  }
}

/** An answer that costs nothing. */
function freeReply(state: MazeState, ...passages: Passage[]): Step<MazeState> {
  return { state, outcome: 'done', events: [], passages };
}

function lookingStep(state: MazeState, describe: (describer: MazeDescriber) => string | undefined): Step<MazeState> {
  const describer = new MazeDescriber(state);
  const text = describe(describer);
  if (text) return freeReply(state, prose(text));
  return { ...freeReply(state, refusal(`The maze has only ${describer.size}.`)), outcome: 'refused' };
}
