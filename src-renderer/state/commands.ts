// What both the native menu and the window's own menus can ask for, apart from a game's commands.

import { bridge } from './bridge';
import { confirmation, succeeded } from './problems.svelte';

export async function exportTranscript(): Promise<void> {
  const result = await bridge.call('exportTranscript');
  if (succeeded(result) && result.value) confirmation.show(`The transcript is saved as ${result.value}.`);
}

export function quit(): void {
  void bridge.call('quit');
}
