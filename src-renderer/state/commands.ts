// What both the native menu and the window's own menus can ask for, apart from a game's commands.

import { bridge } from './bridge';
import { succeeded } from './problems.svelte';

export async function exportTranscript(): Promise<void> {
  succeeded(await bridge.call('exportTranscript'));
}

export function quit(): void {
  void bridge.call('quit');
}
