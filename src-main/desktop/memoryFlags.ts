import { app } from 'electron';
import { setFlagsFromString } from 'node:v8';

/** Long enough for the first screen's games to have been read. */
const LAUNCH_MS = 5000;

/** Turns off what Chromium and V8 would spend memory on and this app has no use for. Call it before the app is ready. */
export function reduceMemoryUse(): void {
  // The app makes no request, so a process of its own for the network would be all cost.
  app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2');
  // The page makes little garbage, and needs no large nursery for it.
  app.commandLine.appendSwitch('js-flags', '--max-semi-space-size=1');
  // Reading a world would make this process's nursery grow, and stay grown. Later, a search may have a large one.
  setFlagsFromString('--semi-space-growth-factor=1');
  setTimeout(() => setFlagsFromString('--semi-space-growth-factor=2'), LAUNCH_MS).unref();
}
