import { CPeriaError } from '../../engine/core/errors';
import type { Result } from './play';

/** Turns a fault that is meant for the player into an answer. */
export async function resultOf<Value>(action: () => Value | Promise<Value>): Promise<Result<Value>> {
  try {
    return { ok: true, value: await action() };
  } catch (error) {
    if (error instanceof CPeriaError) return { ok: false, problem: error.message };
    throw error;
  }
}

/** A set of calls as they are served: each may take its time. */
export type Served<Calls> = {
  readonly [Name in keyof Calls]: Calls[Name] extends (...args: infer Args) => infer Value
    ? (...args: Args) => Value | Promise<Value>
    : never;
};
