import * as z from 'zod/mini';
import { previewCalls } from '../app/preview/previewCalls';
import type { GameController } from '../app/play/gameController';
import type { PreviewCalls } from '../app/protocol/preview';
import type { Handlers } from './ipc';

export function previewHandlers(controller: GameController): Handlers<PreviewCalls> {
  const { previewClick, keysOfWin, replayFrame } = previewCalls(() => controller.game.session);
  const square = z.object({ row: z.int(), column: z.int() });
  return {
    previewClick: { takes: z.tuple([square, z.enum(['walk', 'bomb'])]), run: previewClick },
    keysOfWin: { takes: z.tuple([z.array(z.string())]), run: keysOfWin },
    replayFrame: { takes: z.tuple([z.enum(['start', 'here']), z.array(z.string())]), run: replayFrame },
  };
}
