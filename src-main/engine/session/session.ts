import type { Game, GameView, Parser, Report, Standing } from '../game';
import { LIMITS } from '../limits';
import type { Verdict } from '../planner';
import type { GameSource } from '../source';
import { countOf, withCommas } from '../text/english';
import { aside, type Passage, printable } from '../text/passage';
import { joinReplies } from './chain';
import { COMMON_WORDS, type CommonCommand, readCommonCommand } from './commonCommands';
import { Guide } from './guide';
import { type Attempt, History, type Stride } from './history';
import { DirectOracle, type Oracle, SearchCancelled } from './oracle';
import { done, type Exchange, type GuideMode, refused, type Reply } from './reply';
import type { SaveStore } from './saveStore';
import { Slots } from './slots';
import { type Snapshot, Snapshots } from './snapshots';

export interface SessionOptions {
  readonly saves: SaveStore;
  readonly seed?: number;
  readonly oracle?: Oracle;
  /** Where the guide's setting is kept. The GUIDE command assigns to it. */
  readonly preferences?: { guide: GuideMode };
}

const KEPT = { undoLines: 200, autosaveExchanges: 60, saveExchanges: 10 };

const GUIDE_SETTINGS: Readonly<Record<GuideMode, string>> = {
  off: 'The guide is off: it gives no hints and no verdicts. GUIDE ON brings it back.',
  request: 'The guide answers when you ask, with HINT, WINNABLE or REWIND. GUIDE OFF and GUIDE ALWAYS change that.',
  always: 'The guide now watches every turn, and says when you can no longer win. GUIDE ON makes it wait to be asked.',
};

const AFTER_ENDING: Readonly<Record<GameSource['kind'], string>> = {
  adventure: 'You can UNDO, LOAD, RESTART, go to the MENU or EXIT.',
  maze: 'Type q for the menu, cz to undo, or RESTART.',
};

/** One game being played. Every line goes through `submit`, whether it was typed, clicked or piped. */
export class Session<State = unknown, Command = unknown> {
  readonly slots: Slots;
  /** Every exchange since the game was opened, after the end of those that `resume` brought back. */
  transcript: Exchange[];
  private history: History<State>;
  private parser: Parser<State, Command>;
  private snapshots: Snapshots<State>;
  private consulted: Guide<State> | undefined;
  private noticed = new Set<string>();
  private lastClause: string | undefined;
  /** Whether the line being carried out has already changed the state. */
  private lineActed = false;
  private readonly seed: number;
  private readonly oracle: Oracle;
  private readonly preferences: { guide: GuideMode };

  constructor(
    private rules: Game<State, Command>,
    { saves, seed = 1, oracle = new DirectOracle(), preferences = { guide: 'request' } }: SessionOptions,
  ) {
    [this.seed, this.oracle, this.preferences] = [seed, oracle, preferences];
    this.slots = new Slots(saves);
    this.parser = rules.parser();
    this.snapshots = new Snapshots(rules);
    const { state, passages } = rules.start(seed);
    this.history = new History([{ state, cause: 'start', reached: 'jumped', attempt: { guided: false } }]);
    this.transcript = [{ passages }];
  }

  get game(): Game<State, Command> {
    return this.rules;
  }

  get state(): State {
    return this.history.present.state;
  }

  get standing(): Standing {
    return this.rules.standing(this.state);
  }

  get view(): GameView {
    return this.rules.view(this.state);
  }

  get report(): Report {
    return this.rules.report(this.state);
  }

  get canUndo(): boolean {
    return this.history.canUndo;
  }

  get canRedo(): boolean {
    return this.history.canRedo;
  }

  /** Whether the guide has helped since the game was started or loaded. */
  get guided(): boolean {
    return this.history.present.attempt.guided;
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
    const common = typed === '' ? [] : COMMON_WORDS.filter((word) => word.startsWith(typed));
    const slots = /^(load|restore) /.test(typed)
      ? this.slots.summaries().flatMap(({ name }) => (name === undefined ? [] : [`${typed.split(' ')[0]} ${name}`]))
      : [];
    return [
      ...new Set([
        ...this.parser.complete(line, this.state),
        ...common,
        ...slots.filter((slot) => slot.startsWith(typed)),
      ]),
    ];
  }

  /** The verdict that the guide volunteers after a turn, if it is set to. */
  async watch(): Promise<Verdict | undefined> {
    if (this.preferences.guide !== 'always' || this.standing.status !== 'playing') return undefined;
    this.history.present.attempt.guided = true;
    return this.guide.judge(this.state);
  }

  autosave(): string {
    return this.snapshots.write(this.snapshot(KEPT.undoLines, KEPT.autosaveExchanges));
  }

  /**
   * Takes up a game where its autosave left off, undo steps and all.
   * @throws SaveError, with the session unchanged
   */
  resume(autosave: string): void {
    const { moments, noticed, transcript, notes } = this.snapshots.read(autosave);
    this.history = new History([...moments]);
    this.noticed = new Set(noticed);
    this.transcript = [...transcript];
    this.remark(this.jumped('Continuing your game. RESTART begins a new one.', notes).passages);
  }

  /** Opens a resumed session on a new game. UNDO leads back into the old one. */
  beginAgain(): void {
    const { state, passages } = this.rules.start(this.seed);
    const { status, turn } = this.standing;
    const note =
      status === 'playing' && turn > 0 ? [aside('This is a new game. UNDO brings back the one that you left.')] : [];
    this.impose(state, 'new game', { guided: false });
    this.transcript = [{ passages: [...note, ...passages] }];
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
    const snapshots = new Snapshots(game);
    const save = { ...(JSON.parse(this.autosave()) as object), game: game.id };
    const { moments, notes } = snapshots.read(JSON.stringify(save));
    [this.rules, this.snapshots, this.parser, this.consulted] = [game, snapshots, game.parser(), undefined];
    this.history = new History([...moments]);
    return notes;
  }

  /** Begins afresh under edited rules that the game in hand cannot go on under. */
  startOver(game: Game<State, Command>): void {
    [this.rules, this.snapshots, this.parser, this.consulted] = [game, new Snapshots(game), game.parser(), undefined];
    const { state } = game.start(this.seed);
    this.history = new History([{ state, cause: 'start', reached: 'jumped', attempt: { guided: false } }]);
  }

  /** Puts the game in a state that play did not lead to, as one step that can be undone. */
  impose(state: State, cause: string, attempt: Attempt = this.history.present.attempt): void {
    this.history.record({ state, cause, reached: 'jumped', attempt });
  }

  private async carryOutLine(line: string): Promise<Reply> {
    const clauses = readCommonCommand(line)?.verb === 'help' ? [line] : this.parser.split(line);
    if (line === '' || clauses.length === 0) return refused('Type a command, or HELP to see some.');
    const replies: Reply[] = [];
    this.lineActed = false;
    for (const clause of clauses) {
      const over = this.standing.status !== 'playing';
      const reply = await this.carryOutClause(clause);
      // What is left of a chain that ended the game is listed as not done, rather than refused.
      if (over && this.lineActed && reply.outcome !== 'done') break;
      replies.push(reply);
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
    if (!meant && this.standing.status !== 'playing') return this.gameOver();
    const { passages, corrected } = reading;
    if (reading.kind === 'unclear') return { outcome: reading.outcome, passages, events: [], corrected };

    if (meant?.verb !== 'again') this.lastClause = clause;
    const reply =
      reading.kind === 'command' ? this.play(reading.command, clause) : await this.carryOutClause(reading.clause);
    return { ...reply, passages: [...passages, ...reply.passages], corrected: corrected ?? reply.corrected };
  }

  private play(command: Command, cause: string): Reply {
    const { state, outcome, events, passages } = this.rules.apply(this.state, command);
    for (const event of events) if (event.kind === 'noticed') this.noticed.add(event.id);
    if (state === this.state) return { outcome, events, passages };

    const { attempt } = this.history.present;
    this.history.record({ state, cause, reached: this.lineActed ? 'joined' : 'played', attempt });
    this.lineActed = true;
    const { status, scoreSentence } = this.standing;
    if (status === 'playing') return { outcome, events, passages };
    return { outcome, events, passages: [...passages, aside(scoreSentence), aside(this.offer())] };
  }

  private async obey(command: CommonCommand, clause: string): Promise<Reply> {
    const over = this.standing.status !== 'playing';
    switch (command.verb) {
      case 'undo':
      case 'undo step':
        return this.travel('undo', command.verb === 'undo' ? 'line' : 'step');
      case 'redo':
      case 'redo step':
        return this.travel('redo', command.verb === 'redo' ? 'line' : 'step');
      case 'again':
        return this.lastClause === undefined
          ? refused('There is nothing to do again yet.')
          : this.carryOutClause(this.lastClause);
      case 'restart':
        return this.restart();
      case 'save':
        if (over) return this.gameOver();
        return this.slots.save(command.slot, this.snapshots.write(this.snapshot(0, KEPT.saveExchanges)));
      case 'load':
        return this.load(command.slot, clause);
      case 'saves':
        return this.slots.list();
      case 'score':
        return done(this.standing.scoreSentence);
      case 'help':
        return { outcome: 'done', passages: this.rules.help(), events: [] };
      case 'hint':
        return over ? this.gameOver() : this.consult((guide) => guide.hint(this.state, this.noticed));
      case 'solution':
        return over ? this.gameOver() : this.consult((guide) => guide.solution(this.state));
      case 'winnable':
        return this.consult((guide) => guide.winnable(this.state));
      case 'rewind':
        return this.consult((guide) => this.rewind(guide));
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
    const causes = this.history[way](stride);
    if (causes.length === 0) return refused(`There is nothing to ${way}.`);
    return this.jumped(`${way === 'undo' ? 'Undone' : 'Redone'}: ${causes.join(', ')}.`);
  }

  private restart(): Reply {
    const { state, passages } = this.rules.start(this.seed);
    const farewell = `${this.standing.scoreSentence} Starting again; UNDO brings that game back.`;
    this.impose(state, 'restart', { guided: false });
    return { ...this.jumped(farewell), passages: [aside(farewell), ...passages] };
  }

  private load(slot: string | undefined, cause: string): Reply {
    return this.slots.load(
      slot,
      (text) => this.snapshots.read(text),
      ({ moments, noticed, transcript, notes }, title) => {
        const { state, attempt } = moments[moments.length - 1];
        this.impose(state, cause, attempt);
        for (const id of noticed) this.noticed.add(id);
        const recap = transcript.flatMap(({ line }) => (line && !readCommonCommand(line) ? [line] : [])).slice(-3);
        return this.jumped(
          `Loaded ${title}.${recap.length > 0 ? ` Your last commands were: ${recap.join(', ')}.` : ''}`,
          notes,
        );
      },
    );
  }

  private async rewind(guide: Guide<State>): Promise<Reply> {
    if ((await guide.judge(this.state)).kind === 'winnable') {
      return refused(
        this.standing.status === 'won'
          ? 'You have won, so there is nothing to rewind.'
          : 'There is no need: you can still win from here.',
      );
    }
    const past = this.history.recent().slice(0, -1);
    const moment = await guide.lastWinnable(past);
    if (!moment) return refused('I know of no earlier turn from which you could win. RESTART begins again.');
    const { turn } = this.rules.standing(moment.state);
    const back = this.standing.turn - turn;
    this.impose(moment.state, 'rewind');
    return this.jumped(
      `Rewound ${back > 0 ? `${countOf(back, 'turn')}, ` : ''}to turn ${turn}, from which you can still win.`,
    );
  }

  private async consult(question: (guide: Guide<State>) => Promise<Reply>): Promise<Reply> {
    if (this.preferences.guide === 'off') return refused(GUIDE_SETTINGS.off);
    try {
      const reply = await question(this.guide);
      if (this.standing.status === 'playing') this.history.present.attempt.guided = true;
      return reply;
    } catch (error) {
      if (error instanceof SearchCancelled) return refused(error.message);
      throw error;
    }
  }

  private get guide(): Guide<State> {
    return (this.consulted ??= new Guide(this.rules, this.oracle));
  }

  private jumped(how: string, notes: readonly string[] = []): Reply {
    this.lineActed = false;
    this.consulted?.startOver();
    const passages = [how, ...notes].map(aside).concat(this.rules.describe(this.state));
    if (this.standing.status !== 'playing') passages.push(aside(`The game is over. ${this.offer()}`));
    return { outcome: 'done', passages, events: [], jumped: true };
  }

  private gameOver(): Reply {
    return refused(`The game is over. ${this.offer()}`);
  }

  private offer(): string {
    const rewind = this.standing.status !== 'won' && this.preferences.guide !== 'off';
    return `${rewind ? 'REWIND goes back to the last turn from which you could win. ' : ''}${AFTER_ENDING[this.rules.source.kind]}`;
  }

  private snapshot(undoLines: number, exchanges: number): Snapshot<State> {
    // Boards are left out: they are large, and the state draws the last one again.
    const transcript = this.transcript
      .slice(-exchanges)
      .map(({ line, passages }) => ({ line, passages: passages.filter(({ style }) => style !== 'board') }));
    return { moments: this.history.recent(undoLines), noticed: this.noticed, transcript };
  }
}
