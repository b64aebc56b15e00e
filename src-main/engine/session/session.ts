import { type Game, type GameView, isUnderWay, type Parser, type Report, type Standing } from '../game';
import { LIMITS } from '../limits';
import type { Verdict } from '../planner';
import { withCommas } from '../text/english';
import { aside, type Passage, printable } from '../text/passage';
import { Announcer, GUIDE_SETTINGS } from './announcer';
import { joinReplies } from './chain';
import { COMMON_WORDS, type CommonCommand, readCommonCommand } from './commonCommands';
import { Guide } from './guide';
import type { Stride } from './history';
import { DirectOracle, type Oracle, SearchCancelled } from './oracle';
import { Playthrough } from './playthrough';
import { done, type Exchange, type GuideMode, refused, type Reply } from './reply';
import type { SaveStore } from './saveStore';
import { Slots } from './slots';
import { Snapshots } from './snapshots';

export interface SessionOptions {
  readonly saves: SaveStore;
  readonly seed?: number;
  readonly oracle?: Oracle;
  /** Where the guide's setting is kept. The GUIDE command assigns to it. */
  readonly preferences?: { guide: GuideMode };
}

const KEPT = { undoLines: 120, autosaveExchanges: 60, saveExchanges: 10 };

/** One game being played. Every line goes through `submit`, whether it was typed, clicked or piped. */
export class Session<State = unknown, Command = unknown> {
  readonly slots: Slots;
  /** Every exchange since the game was opened, after the end of those that `resume` brought back. */
  transcript: Exchange[];
  private playthrough: Playthrough<State, Command>;
  private parser: Parser<State, Command>;
  private consulted: Guide<State> | undefined;
  private lastClause: string | undefined;
  private readonly seed: number;
  private readonly oracle: Oracle;
  private readonly preferences: { guide: GuideMode };

  constructor(
    game: Game<State, Command>,
    { saves, seed = 1, oracle = new DirectOracle(), preferences = { guide: 'request' } }: SessionOptions,
  ) {
    const { state, passages } = game.start(seed);
    this.slots = new Slots(saves);
    this.transcript = [{ passages }];
    this.playthrough = Playthrough.from(game, state);
    this.parser = game.parser();
    this.seed = seed;
    this.oracle = oracle;
    this.preferences = preferences;
  }

  get game(): Game<State, Command> {
    return this.playthrough.game;
  }

  get state(): State {
    return this.playthrough.state;
  }

  get standing(): Standing {
    return this.playthrough.standing;
  }

  get view(): GameView {
    return this.game.view(this.state);
  }

  get report(): Report {
    return this.game.report(this.state);
  }

  get canUndo(): boolean {
    return this.playthrough.canUndo;
  }

  get canRedo(): boolean {
    return this.playthrough.canRedo;
  }

  /** Whether the guide has helped since the game was started. */
  get guided(): boolean {
    return this.playthrough.attempt.guided;
  }

  /** Carries out one line. Wait for the reply before submitting the next. */
  async submit(typed: string): Promise<Reply> {
    const tooLong = typed.length > LIMITS.lineLength;
    const line = printable(tooLong ? `${typed.slice(0, 40)}…` : typed).trim();
    const reply = tooLong
      ? refused(`That line is too long: the limit is ${withCommas(LIMITS.lineLength)} characters.`)
      : await this.carryOutLine(line);
    this.transcript.push({ line, passages: reply.passages });
    return reply;
  }

  complete(line: string): string[] {
    if (line.length > LIMITS.lineLength) return [];
    const typed = line.trimStart().toLowerCase();
    const loading = /^(?:load|restore) /.exec(typed)?.[0];
    const common = loading ? this.slots.names().map((name) => loading + name) : typed === '' ? [] : COMMON_WORDS;
    return [
      ...new Set([...this.parser.complete(line, this.state), ...common.filter((whole) => whole.startsWith(typed))]),
    ];
  }

  /** The verdict that the guide volunteers after a turn, if it is set to. */
  async watch(): Promise<Verdict | undefined> {
    if (this.preferences.guide !== 'always' || this.playthrough.isOver) return undefined;
    this.playthrough.attempt.guided = true;
    return this.guide.judge(this.state);
  }

  autosave(): string {
    return this.playthrough.save(KEPT.undoLines, this.transcript.slice(-KEPT.autosaveExchanges));
  }

  /**
   * Takes up a game where its autosave left off, undo steps and all.
   * @throws SaveError, with the session unchanged
   */
  resume(autosave: string): void {
    const snapshot = new Snapshots(this.game).read(autosave);
    this.playthrough = Playthrough.resumed(this.game, snapshot);
    this.transcript = [...snapshot.transcript];
    this.remark(this.announcer.arrival('Continuing your game. RESTART begins a new one.', ...snapshot.notes).passages);
  }

  /** Opens a resumed session on a new game. UNDO leads back into the old one. */
  beginAgain(): void {
    const left = isUnderWay(this.standing)
      ? [aside('This is a new game. UNDO brings back the one that you left.')]
      : [];
    this.transcript = [{ passages: [...left, ...this.startAfresh('new game')] }];
  }

  /** Puts something before the newest words of the transcript. */
  preface(passages: readonly Passage[]): void {
    const last = this.transcript.length - 1;
    this.transcript[last] = { ...this.transcript[last], passages: [...passages, ...this.transcript[last].passages] };
  }

  /** Adds to the transcript something that no line asked for. */
  remark(passages: readonly Passage[]): void {
    this.transcript.push({ passages });
  }

  /**
   * Goes on under edited rules, with the player where they were.
   * @returns what had to change
   * @throws SaveError if the game in hand is impossible under them, with the session unchanged
   */
  replaceGame(game: Game<State, Command>): readonly string[] {
    const save = { ...(JSON.parse(this.autosave()) as object), game: game.id };
    const snapshot = new Snapshots(game).read(JSON.stringify(save));
    this.switchTo(Playthrough.resumed(game, snapshot));
    return snapshot.notes;
  }

  /** Begins afresh under edited rules, and returns their opening. */
  startOver(game: Game<State, Command>): readonly Passage[] {
    const { state, passages } = game.start(this.seed);
    this.switchTo(Playthrough.from(game, state));
    return passages;
  }

  /** Puts the game in a state that play did not lead to, as one step that can be undone. */
  impose(state: State, cause: string): void {
    this.playthrough.jump(state, cause);
  }

  private get announcer(): Announcer<State, Command> {
    return new Announcer(this.playthrough, this.preferences.guide);
  }

  private get guide(): Guide<State> {
    return (this.consulted ??= new Guide(this.game, this.oracle));
  }

  private switchTo(playthrough: Playthrough<State, Command>): void {
    this.playthrough = playthrough;
    this.parser = playthrough.game.parser();
    this.consulted = undefined;
  }

  private async carryOutLine(line: string): Promise<Reply> {
    const clauses = readCommonCommand(line)?.verb === 'help' ? [line] : this.parser.split(line);
    if (line === '' || clauses.length === 0) return refused('Type a command, or HELP to see some.');
    const { playthrough } = this;
    const replies: Reply[] = [];
    playthrough.beginLine();
    for (const clause of clauses) {
      const justEnded = playthrough.hasActed && playthrough.isOver;
      const reply = await this.carryOutClause(clause);
      // What is left of a chain that ended the game is listed as not done, rather than refused.
      if (justEnded && reply.outcome !== 'done') break;
      replies.push(reply);
      if (reply.jumped) this.consulted?.startOver();
      if (reply.outcome !== 'done' || reply.leave) break;
    }
    return joinReplies(replies, clauses.slice(replies.length));
  }

  private async carryOutClause(clause: string): Promise<Reply> {
    const common = readCommonCommand(clause);
    if (common) {
      this.parser.interrupt();
      if (common.verb !== 'again') this.lastClause = clause;
      return this.obey(common, clause);
    }
    const reading = this.parser.parse(clause, this.state);
    const meant = reading.kind === 'common' ? readCommonCommand(reading.clause) : undefined;
    if (!meant && this.playthrough.isOver) return this.announcer.gameOver();
    const { passages, corrected } = reading;
    if (reading.kind === 'unclear') return { outcome: reading.outcome, passages, events: [], corrected };

    if (!meant) this.lastClause = clause;
    const reply =
      reading.kind === 'command' ? this.play(reading.command, clause) : await this.carryOutClause(reading.clause);
    return { ...reply, passages: [...passages, ...reply.passages], corrected: corrected ?? reply.corrected };
  }

  private play(command: Command, cause: string): Reply {
    const { outcome, events, passages } = this.playthrough.play(command, cause);
    return {
      outcome,
      events,
      passages: this.playthrough.isOver ? [...passages, ...this.announcer.ending()] : passages,
    };
  }

  private async obey(command: CommonCommand, clause: string): Promise<Reply> {
    const { playthrough, state } = this;
    if (playthrough.isOver && ['save', 'hint', 'solution'].includes(command.verb)) return this.announcer.gameOver();
    switch (command.verb) {
      case 'undo':
      case 'redo':
        return this.travel(command.verb, 'line');
      case 'undo step':
        return this.travel('undo', 'step');
      case 'redo step':
        return this.travel('redo', 'step');
      case 'again':
        return this.lastClause ? this.carryOutClause(this.lastClause) : refused('There is nothing to do again yet.');
      case 'restart':
        return this.restart();
      case 'save':
        return this.slots.save(command.slot, playthrough.save(0, this.transcript.slice(-KEPT.saveExchanges)));
      case 'load':
        return this.load(command.slot, clause);
      case 'saves':
        return this.slots.list();
      case 'score':
        return done(this.standing.scoreSentence);
      case 'help':
        return { outcome: 'done', passages: this.game.help(), events: [] };
      case 'hint':
        return this.consult((guide) => guide.hint(state, playthrough.noticed));
      case 'solution':
        return this.consult((guide) => guide.solution(state));
      case 'winnable':
        return this.consult((guide) => guide.winnable(state));
      case 'rewind':
        return this.consult((guide) => guide.rewind(playthrough, (how) => this.announcer.arrival(how)));
      case 'guide':
        return done(GUIDE_SETTINGS[this.preferences.guide]);
      case 'guide off':
      case 'guide request':
      case 'guide always':
        this.preferences.guide = command.verb.slice('guide '.length) as GuideMode;
        return done(GUIDE_SETTINGS[this.preferences.guide]);
      case 'menu':
        return { ...done(this.standing.scoreSentence), leave: 'menu' };
      case 'exit':
        return { ...done(`${this.standing.scoreSentence} Farewell.`), leave: 'exit' };
    }
  }

  private travel(way: 'undo' | 'redo', stride: Stride): Reply {
    const causes = this.playthrough.travel(way, stride);
    if (causes.length === 0) return refused(`There is nothing to ${way}.`);
    return this.announcer.arrival(`${way === 'undo' ? 'Undone' : 'Redone'}: ${causes.join(', ')}.`);
  }

  private restart(): Reply {
    const parting = aside(`${this.standing.scoreSentence} Starting again; UNDO brings that game back.`);
    return { outcome: 'done', passages: [parting, ...this.startAfresh('restart')], events: [], jumped: true };
  }

  private startAfresh(cause: string): readonly Passage[] {
    const { state, passages } = this.game.start(this.seed);
    this.playthrough.jump(state, cause, { guided: false });
    return passages;
  }

  private load(slot: string | undefined, cause: string): Reply {
    return this.slots.load(
      slot,
      (text) => new Snapshots(this.game).read(text),
      (snapshot, title) => {
        this.playthrough.load(snapshot, cause);
        const recap = snapshot.transcript
          .flatMap(({ line }) => (line && !readCommonCommand(line) ? [line] : []))
          .slice(-3);
        const reminder = recap.length > 0 ? ` You had just typed: ${recap.join(', ')}.` : '';
        return this.announcer.arrival(`Loaded ${title}.${reminder}`, ...snapshot.notes);
      },
    );
  }

  private async consult(question: (guide: Guide<State>) => Promise<Reply>): Promise<Reply> {
    if (this.preferences.guide === 'off') return refused(GUIDE_SETTINGS.off);
    try {
      const reply = await question(this.guide);
      if (!this.playthrough.isOver) this.playthrough.attempt.guided = true;
      return reply;
    } catch (error) {
      if (error instanceof SearchCancelled) return refused(error.message);
      throw error;
    }
  }
}
