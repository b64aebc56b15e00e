import type { Answer, OpenedGame, GameSnapshot } from '../../src-main/app/protocol/play';
import type { Choice } from '../../src-main/engine/adventure/view/view';
import type { AnyEvent } from '../../src-main/engine/games';
import type { Mark, Verdict } from '../../src-main/engine/core/planner';
import type { Exchange, Reply } from '../../src-main/engine/session/reply';
import { duplicatedPassages } from './duplicatedPassages';
import { bridge } from './bridge';
import { MomentPlayback } from './momentPlayback.svelte';
import { problems } from './problems.svelte';
import { ReplayViewer } from './replayViewer.svelte';
import { shareUnchanged } from './shareUnchanged';

/** The console keeps no more than this, so a late turn costs what an early one does. Main keeps the whole. */
const KEPT_EXCHANGES = 60;

export interface NumberedExchange extends Exchange {
  readonly number: number;
  /** Passages that the console may fold away, because the page beside it has just begun to say the same. */
  readonly duplicated?: Exchange['passages'];
  /** What a screen reader is told besides, in place of the picture. */
  readonly announcement?: string;
}

/** The open game as the window knows it. Every click, key and typed line goes through `send`. */
export class ActiveGame {
  snapshot: GameSnapshot;
  exchanges: readonly NumberedExchange[];
  /** Those of the last reply. */
  events: readonly AnyEvent[] = $state.raw([]);
  /** The last reply, if with it the game jumped instead of being played forward. */
  jumped: Reply<AnyEvent> | undefined = $state.raw();
  /** What the last hint said to type or pointed at, until the game moves on. */
  hint: { readonly command?: string; readonly mark?: Mark } | undefined = $state.raw();
  /** The id of whoever is being talked to, until something else is done. */
  speaker: string | undefined = $state();
  verdict: { readonly kind: Verdict['kind']; readonly text: string } | undefined = $state.raw();
  /** The share of its budget that a search has spent, while one runs. */
  searching: number | undefined = $state();
  replay: ReplayViewer | undefined = $state.raw();
  /** The last reply's beats, while they play. */
  moment: MomentPlayback | undefined = $state.raw();
  /** The words of the last reply's beats, if they were played to the end. */
  watched = $state('');
  /** How many lines have been sent and not yet answered. */
  unanswered = 0;
  /** Whether the author's tools are shown, and how often the game's files have been saved. */
  authoring = $state(false);
  edits = $state(0);

  constructor(
    opening: OpenedGame,
    private readonly onanswer: (answer: Answer) => void,
  ) {
    this.snapshot = $state.raw(opening.snapshot);
    this.exchanges = $state.raw(
      opening.transcript.slice(-KEPT_EXCHANGES).map((exchange, number, { length }) => ({
        ...exchange,
        number,
        ...(number === length - 1 && {
          duplicated: duplicatedPassages(opening.snapshot, exchange.passages),
          announcement: announcementOf(opening.snapshot),
        }),
      })),
    );
  }

  readonly send = (line: string): Promise<Reply<AnyEvent>> => {
    this.closeReplay();
    this.moment = undefined;
    return this.#exchange(line);
  };

  /** Sends a topic's command. The console shows the player's words in its place. */
  readonly say = ({ label, command }: Choice): Promise<Reply<AnyEvent>> => {
    this.closeReplay();
    return this.#exchange(command, `“${label}”`);
  };

  /** A new search puts the last verdict in doubt, even if it is cancelled. */
  showSearchProgress(spent: number | undefined): void {
    this.searching = spent;
    if (spent !== undefined) this.verdict = undefined;
  }

  closeReplay(): void {
    this.replay?.pause();
    this.replay = undefined;
  }

  async replayBestWin(commands: readonly string[]): Promise<void> {
    const keys = await bridge.call('keysOfWin', commands);
    if (keys) this.#showReplay('Your best win', 'start', keys);
    else problems.report('Your best win cannot be replayed: its recorded moves do not win this maze.');
  }

  #showReplay(...replay: ConstructorParameters<typeof ReplayViewer>): void {
    this.closeReplay();
    this.replay = new ReplayViewer(...replay);
  }

  /** Shows a change to the game that no line asked for. */
  remark(snapshot: GameSnapshot, passages: Exchange['passages']): void {
    this.closeReplay();
    this.#append({ passages });
    [this.snapshot, this.events, this.hint, this.moment] = [snapshot, [], undefined, undefined];
  }

  #append(exchange: Omit<NumberedExchange, 'number'>): void {
    const number = (this.exchanges.at(-1)?.number ?? -1) + 1;
    this.exchanges = [...this.exchanges.slice(1 - KEPT_EXCHANGES), { ...exchange, number }];
  }

  async #exchange(line: string, shown = line): Promise<Reply<AnyEvent>> {
    this.unanswered += 1;
    const { reply, snapshot } = await bridge.call('send', line).finally(() => (this.unanswered -= 1));
    const changed = reply.jumped || reply.events.length > 0 || snapshot.standing.turn !== this.snapshot.standing.turn;
    const arrived = reply.jumped || reply.events.some(({ kind }) => kind === 'moved' || kind === 'ended');
    this.#append({
      line: shown,
      passages: reply.passages,
      duplicated: arrived ? duplicatedPassages(snapshot, reply.passages) : [],
      announcement: changed ? announcementOf(snapshot) : undefined,
    });
    // A square that a hint names stays marked while the player walks towards it.
    const onlyWalked = !reply.jumped && reply.events.every(({ kind }) => kind === 'walked' || kind === 'waited');
    if (changed && !(onlyWalked && snapshot.view.kind === 'maze' && !this.hint?.command)) {
      this.hint = undefined;
    }
    const addressed = reply.events.findLast((event) => event.kind === 'addressed');
    const isAboutSpeaker = reply.events.some((event) => event.kind === 'noticed' && event.id === this.speaker);
    if (addressed || (reply.outcome === 'done' && !isAboutSpeaker)) this.speaker = addressed?.speaker;
    this.jumped = reply.jumped ? reply : undefined;
    if (reply.command || reply.mark) this.hint = { command: reply.command, mark: reply.mark };
    const { standing } = this.snapshot;
    this.snapshot = shareUnchanged(this.snapshot, snapshot);
    this.events = reply.events;
    // A player who has sent another line already is not waiting to watch.
    const isAwaited = this.unanswered === 0 && !reply.jumped;
    this.watched = '';
    this.moment = isAwaited
      ? MomentPlayback.of(reply.events, standing, (watched) => ([this.moment, this.watched] = [undefined, watched]))
      : undefined;
    if (reply.solution) this.#showReplay('A solution', 'here', reply.solution);
    this.onanswer({ reply, snapshot });
    return reply;
  }
}

function announcementOf({ view }: GameSnapshot): string | undefined {
  return view.kind === 'maze' ? view.announcement : undefined;
}
