import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { CASTLE_WIN } from '../support/castleRoute';
import { scratchFolder } from '../support/scratch';
import { startPackaged } from './packagedApp';

// An installer changes the computer that it runs on, so this is for a machine that is thrown away afterwards.
const mayInstall = (platform) => process.platform === platform && Boolean(process.env.CPERIA_INSTALL);

const packageFor = (ending) =>
  resolve(
    'dist',
    readdirSync('dist').find((name) => name.endsWith(`${process.arch}.${ending}`)),
  );

async function expectToWinTheCastle(program) {
  const { say, quit } = await startPackaged([program, '--data', scratchFolder(), '--play', 'castle']);
  expect(await say('winnable')).toContain('Yes, you can still win.');
  expect(await say(CASTLE_WIN.join('. '))).toContain('$2,000,000');
  await quit();
}

it.runIf(mayInstall('win32'))('the Windows installer installs an app that wins the castle', async () => {
  const folder = join(scratchFolder(), 'CPeria');
  // NSIS takes the folder last, and with no quotes.
  execFileSync(packageFor('exe'), ['/S', '/currentuser', `/D=${folder}`], { windowsVerbatimArguments: true });
  await expectToWinTheCastle(join(folder, 'CPeria.exe'));
});

it.runIf(mayInstall('darwin'))('the dmg holds an app whose signature is whole, and that wins the castle', async () => {
  const [volume, app] = [scratchFolder(), join(scratchFolder(), 'CPeria.app')];
  execFileSync('hdiutil', ['attach', packageFor('dmg'), '-nobrowse', '-readonly', '-mountpoint', volume]);
  try {
    execFileSync('ditto', [join(volume, 'CPeria.app'), app]);
  } finally {
    execFileSync('hdiutil', ['detach', volume]);
  }
  execFileSync('codesign', ['--verify', '--deep', '--strict', app]);
  await expectToWinTheCastle(join(app, 'Contents/MacOS/CPeria'));
});
