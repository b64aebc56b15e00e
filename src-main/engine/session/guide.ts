import { dequal } from 'dequal';
import type { Game } from '../core/game';
import type { Advice, Aim, Planner, Verdict } from '../core/planner';
import { countOf } from '../core/text/english';
import { aside } from '../core/text/passage';
import type { HistoryEntry } from './history';
import type { Solver } from './solver';
import type { Playthrough } from './playthrough';
import { done, refused, type Reply } from './reply';

/** REWIND asks about many states, so it gives each a share of the usual budget. */
const REWIND_EFFORT = 0.2;

export function verdictSentence(verdict: Verdict): string {
  switch (verdict.kind) {
    case 'winnable':
      return 'Yes, you can still win.';
    case 'lost':
      return `No, you can no longer win. ${verdict.reason} REWIND goes back to the last turn from which you could.`;
    case 'unknown':
      return "I can't tell: I found no way to win from here, but no proof that there is none.";
  }
}

/** Answers HINT, WINNABLE, SOLUTION and REWIND for any game, from the verdicts of its planner. */
export class Guide<State> {
  /** The plan is kept until the player strays: planning afresh each turn can say "take" and "drop" for ever. */
  private plan: readonly string[] = [];
  /** For the fingerprint of each state along the plan, how many of its commands are behind the player. */
  private progress = new Map<string, number>();
  /** What the kept plan attends to first. */
  private planned: Aim | undefined;
  /** What the player has asked about. */
  private chosen: Aim | undefined;
  private asked = { subject: '', times: 0 };

  constructor(
    private readonly game: Game<State>,
    private readonly solver: Solver,
    private readonly planner: Planner<State>,
  ) {}

  async judge(state: State, effort?: number): Promise<Verdict> {
    const { status } = this.game.standing(state);
    if (status === 'won') return { kind: 'winnable', plan: [] };
    if (status !== 'playing') return { kind: 'lost', reason: 'The game is over.' };
    const behind = this.progress.get(this.planner.fingerprint(state));
    if (behind !== undefined) return { kind: 'winnable', plan: this.plan.slice(behind) };
    const verdict = await this.solver.judge(this.game, state, { effort });
    return verdict.kind !== 'winnable' || this.adopt(state, verdict.plan) ? verdict : { kind: 'unknown' };
  }

  async winnable(state: State): Promise<Reply> {
    const verdict = await this.judge(state);
    const won = verdict.kind === 'winnable' && verdict.plan.length === 0;
    return { ...done(won ? 'You have already won.' : verdictSentence(verdict)), verdict: verdict.kind };
  }

  async hint(state: State, noticed: ReadonlySet<string>, about?: string): Promise<Reply> {
    const isMet = (aim: Aim | undefined): boolean => (aim && this.planner.isMet?.(aim, state, noticed)) ?? false;
    if (isMet(this.chosen)) this.chosen = undefined;
    // A question is weighed against a plan for the win alone.
    if (isMet(this.planned) || (this.planned && about !== undefined)) this.forgetPlan();
    const verdict = await this.judge(state);
    if (verdict.kind !== 'winnable') return Guide.withoutPlan(verdict);

    const choice = about === undefined ? undefined : this.planner.chooseAim?.(state, verdict.plan, noticed, about);
    if (choice && 'answer' in choice) return done(choice.answer);
    if (choice && !dequal(choice.aim, this.chosen)) {
      this.startOver();
      this.chosen = choice.aim;
    }
    if (this.chosen && !this.planned && !(await this.planFor(state, this.chosen))) {
      this.chosen = undefined;
      if (choice) return done('I know of no way to do that and still win. HINT alone leads to the win.');
    }

    const { nudge, goal, goalMark, command, mark, subject = goal } = await this.advice(state, noticed);
    this.asked = { subject, times: subject === this.asked.subject ? this.asked.times + 1 : 1 };
    if (this.asked.times === 1) return done(`Hint 1 of 3: ${nudge} (HINT again tells more.)`);
    if (this.asked.times === 2) {
      return { ...done(`Hint 2 of 3: ${goal} (HINT again gives the exact command.)`), mark: goalMark };
    }
    return { ...done(`Hint 3 of 3: type ${command.toUpperCase()}.`), command, mark };
  }

  /** After a jump in time, hints begin again with the gentlest. */
  startOver(): void {
    this.asked = { subject: '', times: 0 };
    this.chosen = undefined;
    if (this.planned) this.forgetPlan();
  }

  async solution(state: State): Promise<Reply> {
    const verdict = await this.judge(state);
    if (verdict.kind !== 'winnable') return Guide.withoutPlan(verdict);
    const { plan } = verdict;
    const commands = plan.join(plan.some((command) => command.includes(' ')) ? '. ' : ' ');
    const passages = [aside(`From here you can win with ${countOf(plan.length, 'command')}:`), aside(commands)];
    return { outcome: 'done', passages, events: [], solution: plan };
  }

  /** `announce` makes the reply once the playthrough has jumped. */
  async rewind(playthrough: Playthrough<State, unknown>, announce: (how: string) => Reply): Promise<Reply> {
    const { status, turn: from } = playthrough.standing;
    if (status === 'won') return refused('You have won, so there is nothing to rewind.');
    if ((await this.judge(playthrough.state)).kind === 'winnable') {
      return refused('There is no need: you can still win from here.');
    }
    const moment = await this.lastWinnable(playthrough.past);
    if (!moment) return refused('I know of no earlier turn from which you could win. RESTART begins again.');
    playthrough.jump(moment.state, 'rewind');
    const { turn } = playthrough.standing;
    const distance = from > turn ? `${countOf(from - turn, 'turn')}, ` : '';
    return announce(`Rewound ${distance}to turn ${turn}, from which you can still win.`);
  }

  /** On the kept plan, once that has been changed for whatever should come first. */
  private async advice(state: State, noticed: ReadonlySet<string>): Promise<Advice> {
    const onPlan = (): Advice => {
      const behind = this.progress.get(this.planner.fingerprint(state));
      return this.planner.advise(state, this.plan.slice(behind), noticed, this.planned);
    };
    const tried = [this.planned];
    for (let advice = onPlan(); ;) {
      const aim = advice.first?.find((one) => !tried.some((other) => dequal(one, other)));
      if (!aim) return advice;
      tried.push(aim);
      if (await this.planFor(state, aim)) advice = onPlan();
    }
  }

  /** @returns whether the kept plan now attends to this first */
  private async planFor(state: State, first: Aim): Promise<boolean> {
    const verdict = await this.solver.judge(this.game, state, { first });
    return verdict.kind === 'winnable' && this.adopt(state, verdict.plan, first);
  }

  private forgetPlan(): void {
    [this.plan, this.progress, this.planned] = [[], new Map(), undefined];
  }

  /** The latest of `moments` (oldest first) that is known to be winnable. */
  private async lastWinnable(moments: readonly HistoryEntry<State>[]): Promise<HistoryEntry<State> | undefined> {
    const winnable = async (index: number, effort?: number): Promise<boolean> =>
      (await this.judge(moments[index].state, effort)).kind === 'winnable';

    // Within one unbroken run of play, whatever came before a winnable state is winnable too, so halving finds the edge.
    for (let end = moments.length; end > 0;) {
      const start = Math.max(
        0,
        moments.slice(0, end).findLastIndex((moment) => moment.reached === 'jumped'),
      );
      let [good, bad] = [end - 1, end];
      for (let stride = 1; good > start && !(await winnable(good, REWIND_EFFORT)); stride *= 2) {
        [good, bad] = [Math.max(start, good - stride), good];
      }
      if (good > start || (await winnable(start))) {
        while (bad - good > 1) {
          const middle = (good + bad) >> 1;
          if (await winnable(middle, REWIND_EFFORT)) good = middle;
          else bad = middle;
        }
        return moments[good];
      }
      end = start;
    }
    return undefined;
  }

  /** Plays the plan as a player would type it, and keeps it only if it wins. */
  private adopt(from: State, plan: readonly string[], aim?: Aim): boolean {
    const parser = this.game.parser();
    const progress = new Map<string, number>();
    let state = from;
    for (const [index, line] of plan.entries()) {
      const print = this.planner.fingerprint(state);
      // A walk to a clue and back changes nothing, and must not count as behind the player before it is made.
      if (!aim || !progress.has(print)) progress.set(print, index);
      const reading = parser.parse(line, state);
      if (reading.kind !== 'command') return false;
      state = this.game.apply(state, reading.command).state;
    }
    if (this.game.standing(state).status !== 'won') return false;
    [this.plan, this.progress, this.planned] = [plan, progress, aim];
    return true;
  }

  private static withoutPlan(verdict: Exclude<Verdict, { kind: 'winnable' }>): Reply {
    return refused(
      verdict.kind === 'lost'
        ? `You can no longer win from here. ${verdict.reason} REWIND goes back to the last turn from which you could.`
        : 'I found no way to win from here, though there may be one. REWIND goes back to the last turn from which I know one.',
    );
  }
}
