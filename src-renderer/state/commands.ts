// What both the native menu and the window's own menus can ask for, apart from a game's commands.

import { bridge } from './bridge';
import { confirmation, problems, succeeded } from './problems.svelte';

export async function exportTranscript(): Promise<void> {
  const result = await bridge.call('exportTranscript');
  if (succeeded(result) && result.value) confirmation.show(`The transcript is saved as ${result.value}.`);
}

/** @param key a game's, or `rescue` for all the mazes */
export async function exportPage(key: string): Promise<void> {
  const result = await bridge.call('exportPage', key);
  if (!succeeded(result) || !result.value) return;
  for (const warning of result.value.warnings) problems.report(warning);
  confirmation.show(`Saved as ${result.value.name}. It plays in any browser, with nothing to install.`);
}

export function quit(): void {
  void bridge.call('quit');
}
