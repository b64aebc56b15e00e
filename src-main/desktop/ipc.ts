import { type BrowserWindow, ipcMain } from 'electron';
import * as z from 'zod/mini';
import type { Calls } from '../app/protocol/play';
import { CALL_CHANNEL } from './channels';

/** How main serves each of a set of calls: the arguments that it accepts, and what it does with them. */
export type Handlers<Served> = {
  readonly [Name in keyof Served]: Served[Name] extends (...args: infer Args) => infer Result
    ? { readonly takes: z.ZodMiniType<Args>; run(...args: Args): Result | Promise<Result> }
    : never;
};

export const NO_ARGUMENTS = z.tuple([]);

/** For an argument that is always passed, though it may be `undefined`. */
export const orNone = <Value>(schema: z.ZodMiniType<Value>): z.ZodMiniType<Value | undefined> =>
  z.union([schema, z.undefined()]);

/** The page is not trusted: only our window may call, only by a known name, and only with arguments that pass. */
export function serve(frame: BrowserWindow, handlers: Handlers<Calls>, afterCall: () => void): void {
  const byName = new Map<unknown, { takes: z.ZodMiniType<unknown[]>; run(...args: unknown[]): unknown }>(
    Object.entries(handlers),
  );
  ipcMain.handle(CALL_CHANNEL, async (event, name: unknown, args: unknown) => {
    const handler = byName.get(name);
    if (!handler || event.senderFrame !== frame.webContents.mainFrame) throw new Error('There is no such call.');
    const checked = handler.takes.safeParse(args);
    if (!checked.success) throw new Error(`The arguments of ${String(name)} are not valid.`);
    const answer = await handler.run(...checked.data);
    afterCall();
    return answer;
  });
}
