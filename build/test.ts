import { spawnSync } from 'node:child_process';
import { rootFlags } from '../src-main/files/electronRuntime';
import { provideElectron } from './electron';
import { build, run, screenPrefix, tool } from './tools';

const PACKAGES = 'xvfb xauth libgtk-3-0 libnss3 libasound2 libgbm1';

function whyNoWindow(screen: string[] | undefined): string | undefined {
  if (!screen) return 'there is no display and no Xvfb';
  const electron = provideElectron();
  if (!electron) return 'Electron could not be fetched';
  const [program, ...args] = [...screen, electron.program, ...rootFlags(), '--version'];
  const { status, stderr, stdout } = spawnSync(program, args, { encoding: 'utf8', timeout: 60_000 });
  return status === 0 ? undefined : `Electron does not start (${`${stdout}${stderr}`.trim().split('\n')[0]})`;
}

build();
const screen = screenPrefix();
const obstacle = whyNoWindow(screen);
const vitest = (...projects: string[]): string[] =>
  tool('vitest', 'run', ...projects.map((name) => `--project=${name}`), ...process.argv.slice(2));

if (obstacle === undefined) {
  run([...(screen ?? []), ...vitest('core', 'window')]);
} else {
  const notice = `\nTHE WINDOW TESTS ARE SKIPPED, because ${obstacle}.\nOn Debian or Ubuntu, install: ${PACKAGES}\n`;
  console.error(notice);
  if (process.env.CPERIA_REQUIRE_WINDOW) process.exit(1);
  run(vitest('core'));
  console.error(notice);
}
