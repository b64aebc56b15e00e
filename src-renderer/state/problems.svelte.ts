import type { Result } from '../../src-main/app/protocol/play';

/** What went wrong outside the story. Each problem is shown until it is dismissed. */
class ProblemList {
  all: readonly string[] = $state.raw([]);

  report(problem: string): void {
    if (!this.all.includes(problem)) this.all = [...this.all, problem];
  }

  dismiss(problem: string): void {
    this.all = this.all.filter((other) => other !== problem);
  }
}

export const problems = new ProblemList();

const CONFIRMATION_MS = 8000;

/** Word that something outside the story has worked. It goes by itself. */
class Confirmation {
  text: string | undefined = $state();
  #timer: ReturnType<typeof setTimeout> | undefined;

  show(text: string | undefined): void {
    this.text = text;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.text = undefined), CONFIRMATION_MS);
  }
}

export const confirmation = new Confirmation();

/** Whether a call succeeded. If not, the player is shown why. */
export function succeeded<Value>(result: Result<Value>): result is Extract<Result<Value>, { ok: true }> {
  if (!result.ok) problems.report(result.problem);
  return result.ok;
}
