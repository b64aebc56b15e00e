import { execFileSync } from 'node:child_process';
import { chmodSync, chownSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { rootFlags } from '../../src-main/files/electronRuntime';
import { CASTLE_WIN } from '../support/castleRoute';
import { scratchFolder } from '../support/scratch';
import { startPackaged } from './packagedApp';

const NOBODY = 65534;
const isRoot = process.getuid?.() === 0;
const made = (ending) =>
  resolve(
    'dist',
    readdirSync('dist').find((name) => name.endsWith(ending)),
  );
const asRoot = (...command) => execFileSync(isRoot ? 'env' : 'sudo', command, { stdio: 'pipe' });

/** An ordinary user with an empty home, who may use the screen that the tests run on. */
function ordinaryUser() {
  const home = scratchFolder();
  const env = { PATH: '/usr/bin:/bin', HOME: home, DISPLAY: process.env.DISPLAY, XAUTHORITY: process.env.XAUTHORITY };
  if (!isRoot) return { env, cwd: '/' };
  env.XAUTHORITY = join(home, '.Xauthority');
  execFileSync('cp', [process.env.XAUTHORITY, env.XAUTHORITY]);
  for (const path of [home, env.XAUTHORITY]) chownSync(path, NOBODY, NOBODY);
  chmodSync(home, 0o700);
  return { env, cwd: '/', uid: NOBODY, gid: NOBODY };
}

describe.runIf(process.platform === 'linux')('on Linux', () => {
  it('the tar.gz unpacks into an app that plays', async () => {
    const folder = scratchFolder();
    execFileSync('tar', ['-xzf', made('.tar.gz'), '-C', folder]);
    const program = join(folder, readdirSync(folder)[0], 'cperia');
    const { say, quit } = await startPackaged([
      program,
      ...rootFlags(),
      '--data',
      scratchFolder(),
      '--play',
      'rescue/1',
    ]);
    expect(await say('winnable')).toContain('Yes');
    await quit();
  });

  // This one changes the system, so it runs only when asked to.
  it.runIf(process.env.CPERIA_INSTALL)(
    'the .deb plays sandboxed for an ordinary user, and saves outlive it',
    async () => {
      asRoot('dpkg', '--install', made('.deb'));
      onTestFinished(() => void asRoot('dpkg', '--purge', 'cperia'));
      const command = /^Exec=(.*)$/m.exec(readFileSync('/usr/share/applications/cperia.desktop', 'utf8'))[1].split(' ');
      const user = ordinaryUser();

      const first = await startPackaged(command, user);
      await first.page
        .getByRole('button', { name: /The Princess of CPeria/ })
        .first()
        .click();
      await first.say(CASTLE_WIN.slice(0, -1).join('. '));
      // By the kernel's own account: not root, in a namespace of its own, and with its system calls filtered.
      expect((await first.pageProcesses()).map((pid) => readFileSync(`/proc/${pid}/status`, 'utf8'))).toEqual([
        expect.stringMatching(/^Uid:\s+[1-9][^]*^NSpid:\s+\d+\s+\d+[^]*^Seccomp:\s+2/m),
      ]);
      expect(await first.say('save')).toContain('Game saved');
      expect(await first.say('move west')).toContain(
        readFileSync('resources/worlds/castle/EndWin.txt', 'utf8').slice(0, 30),
      );
      await first.say('undo');
      await first.quit();

      asRoot('dpkg', '--install', made('.deb'));
      const second = await startPackaged(command, user);
      await second.page
        .getByRole('button', { name: /Continue/ })
        .first()
        .click();
      expect(await second.say('score')).toContain('$2,000,000');
      expect(await second.say('load')).toContain('Loaded Save.dat');
      await second.quit();

      asRoot('dpkg', '--purge', 'cperia');
      expect(existsSync('/opt/CPeria')).toBe(false);
      expect(existsSync(join(user.env.HOME, '.local/share/cperia/saves/castle/Save.dat'))).toBe(true);
    },
  );
});
