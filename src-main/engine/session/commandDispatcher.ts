import { isUnderWay, type Parser } from '../core/game';
import type { Verdict } from '../core/planner';
import { aside, type Passage } from '../core/text/passage';
import { CommonReplies, GUIDE_SETTINGS } from './commonReplies';
import { isHalted, joinReplies, withoutRepetition } from './chain';
import { COMMON_WORDS, type CommonCommand, readCommonCommand } from '../core/commonCommands';
import { commandAskedFor } from '../core/gameQuestions';
import { Guide } from './guide';
import type { UndoUnit } from './history';
import { withWholeSlotNames } from './slotNames';
import { type Solver, SearchCancelled } from './solver';
import type { Playthrough } from './playthrough';
import { done, type Exchange, type GuideMode, refused, type Reply } from './reply';
import type { Slots } from './slots';
import { type RestoredSave, SaveCodec } from './saveCodec';

const CHAIN = /\bthen\b|[.;] +\S/i;
const QUOTED_SLOT = /^(?:save|load|restore) +"[^"]*"$/i;

/** What outlasts a playthrough, and is lent to each by the session. */
export interface SessionContext {
  readonly slots: Slots;
  readonly seed: number;
  readonly solver: Solver;
  readonly preferences: { guide: GuideMode };
  /** What AGAIN repeats, even after an edit of the world. */
  lastClause?: string;
  /** The end of the transcript, for a save to keep. */
  latestExchanges(): readonly Exchange[];
}

/** Answers the lines of one playthrough. It carries out the commands common to all games, and hands on the rest. */
export class CommandDispatcher<State, Command> {
  private readonly parser: Parser<State, Command>;
  private prepared: Promise<void> | undefined;
  private loadedGuide: Guide<State> | undefined;

  constructor(
    readonly playthrough: Playthrough<State, Command>,
    private readonly context: SessionContext,
  ) {
    this.parser = playthrough.game.parser();
  }

  get commonReplies(): CommonReplies<State, Command> {
    return new CommonReplies(this.playthrough, this.context.preferences.guide);
  }

  async answer(line: string): Promise<Reply> {
    await (this.prepared ??= this.parser.prepare?.());
    const clauses = this.split(line);
    if (line === '' || clauses.length === 0) return refused('Type a command, or HELP to see some.');
    const { playthrough } = this;
    const replies: Reply[] = [];
    playthrough.beginLine();
    for (const clause of clauses) {
      const justEnded = playthrough.hasActed && playthrough.isOver;
      const { state } = playthrough;
      const reply = await this.runClause(clause);
      // What is left of a chain that ended the game is listed as not done, rather than refused.
      if (justEnded && reply.outcome !== 'done') break;
      replies.push(state === playthrough.state ? withoutRepetition(reply, replies.at(-1)) : reply);
      if (reply.jumped) this.loadedGuide?.startOver();
      const isNeedless = reply.outcome === 'refused' && reply.events.at(-1)?.kind === 'needless';
      const goesOn =
        (!isHalted(reply) && (reply.outcome === 'done' || isNeedless || reply.isRemark)) ||
        ((reply.outcome === 'refused' || isHalted(reply)) && this.parser.goesOn?.(playthrough.state));
      if (!goesOn || reply.leave) break;
    }
    // After a win, it no longer matters what else was asked for.
    const hasWon = (): boolean => playthrough.hasActed && playthrough.standing.status === 'won';
    return joinReplies(replies, replies.length === clauses.length || hasWon() ? [] : clauses.slice(replies.length));
  }

  complete(line: string): string[] {
    const typed = line.trimStart().toLowerCase();
    const loading = /^(?:load|restore) /.exec(typed)?.[0];
    const common = loading
      ? this.context.slots.names().map((name) => loading + name)
      : typed === ''
        ? []
        : COMMON_WORDS;
    return [
      ...new Set([
        ...this.parser.complete(line, this.playthrough.state),
        ...common.filter((whole) => whole.startsWith(typed)),
      ]),
    ];
  }

  async automaticVerdict(): Promise<Verdict | undefined> {
    if (this.context.preferences.guide !== 'always' || this.playthrough.isOver) return undefined;
    this.playthrough.attempt.guided = true;
    return (await this.guide()).judge(this.playthrough.state);
  }

  startAfresh(cause: string): readonly Passage[] {
    const { state, passages } = this.playthrough.game.start(this.context.seed);
    this.playthrough.restart(state, cause);
    return passages;
  }

  /** A game that goes on under its own `edition` is not changed by an edit, and gets none. */
  async lossWarning(): Promise<Passage[]> {
    const { game, state, isOver } = this.playthrough;
    if (isOver || game.edition !== undefined || this.context.preferences.guide === 'off') return [];
    try {
      const verdict = await (await this.guide()).judge(state);
      return verdict.kind === 'lost'
        ? [aside(`As the world now is, this game can no longer be won. ${verdict.reason}`)]
        : [];
    } catch (error) {
      if (error instanceof SearchCancelled) return [];
      throw error;
    }
  }

  private split(line: string): string[] {
    if (readCommonCommand(line)?.verb === 'help' || QUOTED_SLOT.test(line)) return [line];
    if (this.parser.takesAsAnswer?.(line, this.playthrough.state)) return [line];
    const asked = CHAIN.test(line) ? undefined : commandAskedFor(line);
    if (asked) return [asked];
    const clauses = this.parser
      .split(line)
      .map((clause) => (clause === line ? clause : (commandAskedFor(clause) ?? clause)));
    if (clauses.length < 2) return clauses;
    return withWholeSlotNames(
      line,
      clauses,
      (clause) => this.isPlainlyCommand(clause),
      () => this.context.slots.names(),
    );
  }

  /** Almost any word is some verb, so one that stands alone counts only if it is an everyday one. */
  private isPlainlyCommand(clause: string): boolean {
    const { game, state } = this.playthrough;
    if (readCommonCommand(clause)) return true;
    if (game.parser().parse(clause, state).kind === 'unclear') return false;
    const word = clause.toLowerCase();
    return (
      !/^\p{L}{3,}$/u.test(word) ||
      this.parser.complete(word.slice(0, -1), state).some((whole) => whole.split(' ')[0] === word)
    );
  }

  private async guide(): Promise<Guide<State>> {
    const [{ game }, { solver }] = [this.playthrough, this.context];
    const planner = await solver.plannerFor(game);
    return (this.loadedGuide ??= new Guide(game, solver, planner));
  }

  private async runClause(clause: string): Promise<Reply> {
    const common = readCommonCommand(clause);
    const isSaved = common?.verb === 'load' && this.context.slots.names().includes(common.slot?.toLowerCase() ?? '');
    const deed =
      ['load', 'restart'].includes(common?.verb ?? '') &&
      !isSaved &&
      this.parser.deedIn?.(clause, this.playthrough.state);
    if (deed) return this.runClause(deed);
    if (common && !this.parser.takesAsAnswer?.(clause, this.playthrough.state)) {
      this.parser.interrupt();
      if (common.verb !== 'again') this.context.lastClause = clause;
      return this.runCommon(common, clause);
    }
    const reading = this.parser.parse(clause, this.playthrough.state);
    const meant = reading.kind === 'common' ? readCommonCommand(reading.clause) : undefined;
    if (!meant && this.playthrough.isOver) return this.commonReplies.gameOver();
    const { passages, corrected, isRemark } = reading;
    if (reading.kind === 'unclear') {
      const events = reading.isNeedless ? [{ kind: 'needless' as const }] : [];
      return { outcome: reading.outcome, passages, events, corrected, isRemark };
    }
    if (reading.kind === 'chain') return this.runChain(reading.clauses, clause);

    if (!meant && !isRemark) this.context.lastClause = clause;
    const { state } = this.playthrough;
    const reply =
      reading.kind === 'command' ? this.play(reading.command, clause) : await this.runClause(reading.clause);
    return {
      ...reply,
      passages: [...passages, ...reply.passages],
      corrected: corrected ?? reply.corrected,
      isRemark: isRemark && state === this.playthrough.state,
    };
  }

  private async runChain(clauses: readonly string[], whole: string): Promise<Reply> {
    const replies: Reply[] = [];
    for (const clause of clauses) {
      const reply = await this.runClause(clause);
      replies.push(reply);
      if (reply.jumped) this.loadedGuide?.startOver();
      if (reply.outcome !== 'done' || reply.leave || isHalted(reply) || this.playthrough.isOver) break;
    }
    this.context.lastClause = whole;
    return joinReplies(replies, []);
  }

  private play(command: Command, cause: string): Reply {
    const step = this.playthrough.play(command, cause);
    this.parser.observe?.(step);
    const { outcome, events, passages } = step;
    return {
      outcome,
      events,
      passages: this.playthrough.isOver ? [...passages, ...this.commonReplies.ending()] : passages,
    };
  }

  private async runCommon(command: CommonCommand, clause: string): Promise<Reply> {
    const { playthrough } = this;
    const { state, standing, game } = playthrough;
    const { slots, preferences, lastClause } = this.context;
    if (playthrough.isOver && ['save', 'hint', 'solution'].includes(command.verb)) return this.commonReplies.gameOver();
    switch (command.verb) {
      case 'undo':
      case 'redo':
        return this.travel(command.verb, 'line');
      case 'undo step':
        return this.travel('undo', 'step');
      case 'redo step':
        return this.travel('redo', 'step');
      case 'again':
        return lastClause ? this.runClause(lastClause) : refused('There is nothing to do again yet.');
      case 'restart':
        return this.restart();
      case 'save':
        return slots.save(
          command.slot,
          playthrough.save(0, { name: command.slot, transcript: this.context.latestExchanges() }),
        );
      case 'load':
        return this.load(command.slot, clause);
      case 'saves':
        return slots.list();
      case 'score':
        return done(standing.scoreSentence);
      case 'full score': {
        const reply = done(standing.scoreSentence);
        return { ...reply, passages: [...reply.passages, ...(game.scoreDetails?.(state) ?? [])] };
      }
      case 'amusing':
        return this.commonReplies.amusing();
      case 'help':
        return { outcome: 'done', passages: game.help(), events: [] };
      case 'hint':
        return this.askGuide((guide) => guide.hint(state, playthrough.noticed, command.about));
      case 'solution':
        return this.showSolution();
      case 'winnable':
        return this.askGuide((guide) => guide.winnable(state));
      case 'rewind':
        return this.askGuide((guide) => guide.rewind(playthrough, (how) => this.commonReplies.afterJump(how)));
      case 'guide':
        return done(GUIDE_SETTINGS[preferences.guide]);
      case 'guide off':
      case 'guide request':
      case 'guide always':
        preferences.guide = command.verb.slice('guide '.length) as GuideMode;
        return done(GUIDE_SETTINGS[preferences.guide]);
      case 'menu':
        return { ...done(standing.scoreSentence), leave: 'menu' };
      case 'exit':
        return { ...done(`${standing.scoreSentence} Farewell.`), leave: 'exit' };
    }
  }

  private travel(way: 'undo' | 'redo', unit: UndoUnit): Reply {
    const causes = this.playthrough.travel(way, unit);
    if (causes.length === 0) return refused(`There is nothing to ${way}.`);
    return this.commonReplies.afterJump(`${way === 'undo' ? 'Undone' : 'Redone'}: ${causes.join(', ')}.`);
  }

  private restart(): Reply {
    const parting = aside(`${this.playthrough.standing.scoreSentence} Starting again; UNDO brings that game back.`);
    return { outcome: 'done', passages: [parting, ...this.startAfresh('restart')], events: [], jumped: true };
  }

  private load(slot: string | undefined, cause: string): Reply | Promise<Reply> {
    const read = (text: string): RestoredSave<State> => new SaveCodec(this.playthrough.game).read(text);
    return this.context.slots.load(slot, read, async (save, title) => {
      const wayBack = isUnderWay(this.playthrough.standing) ? ' UNDO brings back the game that you left.' : '';
      this.playthrough.load(save, cause);
      const recap = save.transcript.flatMap(({ line }) => (line && !readCommonCommand(line) ? [line] : [])).slice(-3);
      const reminder = recap.length > 0 ? ` You had just typed: ${recap.join(', ')}.` : '';
      const reply = this.commonReplies.afterJump(`Loaded ${title}.${reminder}${wayBack}`, ...save.notes);
      return save.notes.length === 0
        ? reply
        : { ...reply, passages: [...reply.passages, ...(await this.lossWarning())] };
    });
  }

  private async showSolution(): Promise<Reply> {
    const reply = await this.askGuide((guide) => guide.solution(this.playthrough.state));
    this.playthrough.shownSolution = reply.solution;
    return reply;
  }

  private async askGuide(question: (guide: Guide<State>) => Promise<Reply>): Promise<Reply> {
    if (this.context.preferences.guide === 'off') return refused(GUIDE_SETTINGS.off);
    try {
      const reply = await question(await this.guide());
      if (!this.playthrough.isOver) this.playthrough.attempt.guided = true;
      return reply;
    } catch (error) {
      if (error instanceof SearchCancelled) return refused(error.message);
      throw error;
    }
  }
}
