import type { Answer, OpenedGame, GameSnapshot } from '../../src-main/app/protocol/play';
import type { AnyEvent } from '../../src-main/engine/games';
import type { Mark, Verdict } from '../../src-main/engine/core/planner';
import type { Exchange, Reply } from '../../src-main/engine/session/reply';
import { duplicatedPassages } from './duplicatedPassages';
import { bridge } from './bridge';
import { shareUnchanged } from './shareUnchanged';

/** The console keeps no more than this, so a late turn costs what an early one does. Main keeps the whole. */
const KEPT_EXCHANGES = 60;
const SOLUTION_PACE_MS = { maze: 260, adventure: 1100 };

export interface NumberedExchange extends Exchange {
  readonly number: number;
  /** Passages that the console may fold away, because the page beside it has just begun to say the same. */
  readonly duplicated?: Exchange['passages'];
}

/** The open game as the window knows it. Every click, key and typed line goes through `send`. */
export class ActiveGame {
  snapshot: GameSnapshot;
  exchanges: readonly NumberedExchange[];
  /** Those of the last reply. */
  events: readonly AnyEvent[] = $state.raw([]);
  /** The last reply, if with it the game jumped instead of being played forward. */
  jumped: Reply<AnyEvent> | undefined = $state.raw();
  /** The last level of a hint, until the game moves on. */
  hint: { readonly command: string; readonly mark?: Mark } | undefined = $state.raw();
  verdict: { readonly kind: Verdict['kind']; readonly text: string } | undefined = $state.raw();
  /** The share of its budget that a search has spent, while one runs. */
  searching: number | undefined = $state();
  /** The commands of a solution that are still to be played. */
  solution: readonly string[] | undefined = $state.raw();
  /** Whether the author's tools are shown, and how often the game's files have been saved. */
  authoring = $state(false);
  edits = $state(0);

  #solutionTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    opening: OpenedGame,
    private readonly onanswer: (answer: Answer) => void,
  ) {
    this.snapshot = $state.raw(opening.snapshot);
    this.exchanges = $state.raw(
      opening.transcript.slice(-KEPT_EXCHANGES).map((exchange, number, { length }) => ({
        ...exchange,
        number,
        duplicated: number === length - 1 ? duplicatedPassages(opening.snapshot.view, exchange.passages) : undefined,
      })),
    );
  }

  readonly send = (line: string): Promise<Reply<AnyEvent>> => {
    this.stopSolution();
    return this.#exchange(line);
  };

  /** A new search puts the last verdict in doubt, even if it is cancelled. */
  showSearchProgress(spent: number | undefined): void {
    this.searching = spent;
    if (spent !== undefined) this.verdict = undefined;
  }

  stopSolution(): void {
    clearTimeout(this.#solutionTimer);
    this.solution = undefined;
  }

  /** Shows a change to the game that no line asked for. */
  remark(snapshot: GameSnapshot, passages: Exchange['passages']): void {
    this.stopSolution();
    this.#append({ passages });
    [this.snapshot, this.events, this.hint] = [snapshot, [], undefined];
  }

  #append(exchange: Omit<NumberedExchange, 'number'>): void {
    const number = (this.exchanges.at(-1)?.number ?? -1) + 1;
    this.exchanges = [...this.exchanges.slice(1 - KEPT_EXCHANGES), { ...exchange, number }];
  }

  async #exchange(line: string): Promise<Reply<AnyEvent>> {
    const { reply, snapshot } = await bridge.call('send', line);
    const arrived = reply.jumped || reply.events.some(({ kind }) => kind === 'moved' || kind === 'ended');
    this.#append({
      line,
      passages: reply.passages,
      duplicated: arrived ? duplicatedPassages(snapshot.view, reply.passages) : [],
    });
    if (reply.jumped || reply.events.length > 0 || snapshot.standing.turn !== this.snapshot.standing.turn) {
      this.hint = undefined;
    }
    this.jumped = reply.jumped ? reply : undefined;
    if (reply.command) this.hint = { command: reply.command, mark: reply.mark };
    this.snapshot = shareUnchanged(this.snapshot, snapshot);
    this.events = reply.events;
    if (reply.solution) this.#watch(reply.solution);
    this.onanswer({ reply, snapshot });
    return reply;
  }

  #watch(commands: readonly string[]): void {
    this.stopSolution();
    if (commands.length === 0) return;
    this.solution = commands;
    this.#solutionTimer = setTimeout(async () => {
      await this.#exchange(commands[0]);
      if (this.solution === commands) this.#watch(commands.slice(1));
    }, SOLUTION_PACE_MS[this.snapshot.view.kind]);
  }
}
