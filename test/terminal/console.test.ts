import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { CLI } from '../support/cperia';
import { scratchFolder } from '../support/scratch';

const hasTmux = !spawnSync('tmux', ['-V']).error;
if (!hasTmux && process.env.CPERIA_REQUIRE_WINDOW) throw new Error('The tests of a real terminal need tmux.');

/** Runs `cperia play` in a real terminal of 60 columns. */
function terminal(game, { data = scratchFolder(), env = 'NO_COLOR=' } = {}) {
  const socket = join(scratchFolder(), 'tmux');
  const tmux = (...args) => execFileSync('tmux', ['-f', '/dev/null', '-S', socket, ...args], { encoding: 'utf8' });
  const command = `${env} "${process.execPath}" "${CLI}" play ${game} --data "${data}"; echo "status $?"; sleep 600`;
  tmux('new-session', '-d', '-x', '60', '-y', '200', 'sh', '-c', command);
  // Killed outright, since a game that is merely hung up on would autosave into a folder that is being removed.
  const group = Number(tmux('display-message', '-p', '#{pane_pid}'));
  onTestFinished(() => void process.kill(-group, 'SIGKILL'));
  const screen = (...flags) => tmux('capture-pane', '-p', ...flags).trimEnd();
  const shows = (pattern) => vi.waitFor(() => expect(screen()).toMatch(pattern), { timeout: 60_000, interval: 50 });
  const press = async (...keys) => {
    await shows(/^>$/m);
    tmux('send-keys', ...keys);
  };
  return { data, screen, shows, press };
}

describe.runIf(hasTmux)('in a real terminal', () => {
  it('lines can be edited and completed', async () => {
    const { press, shows } = terminal('castle');
    await press('ast', 'Home', 'e', 'Enter');
    await shows(/> east\n/);
    await press('pick eg', 'Tab');
    await shows(/> pick egg$/);
  });

  it('Up recalls the last line', async () => {
    const { press, shows } = terminal('castle');
    await press('score', 'Enter');
    await shows(/> score\n[^]*\n>$/);
    await press('Up');
    await shows(/> score\n[^]*> score$/);
  });

  it('text is wrapped between words, and colour obeys NO_COLOR', async () => {
    const [coloured, plain] = [terminal('castle'), terminal('castle', { env: 'NO_COLOR=1' })];
    await Promise.all([coloured.shows(/^>$/m), plain.shows(/^>$/m)]);
    expect(coloured.screen('-e')).toContain('\u001b[');
    expect(plain.screen('-e')).not.toContain('\u001b[');
    expect(
      plain
        .screen('-J')
        .split('\n')
        .filter((row) => row.trimEnd().length > 60),
    ).toEqual([]);
  });

  it.each(['C-c', 'C-d'])('%s ends play cleanly, and the next start continues', async (key) => {
    const first = terminal('castle');
    await first.press('east. pick egg', 'Enter');
    await first.shows(/> east. pick egg\n[^]*\n>$/);
    await first.press(key);
    await first.shows(/\$500,000[^]*Farewell.\s+status 0$/);
    const second = terminal('castle', { data: first.data });
    await second.press('score', 'Enter');
    await second.shows(/Continuing your game[^]*> score\n.*\$500,000/);
  });

  it('arrows and Space are moves in a maze, and hints come from another thread', async () => {
    const { press, shows } = terminal('rescue/1');
    await press('Right', 'Space', 'hint', 'Enter');
    await shows(/> r\n[^]*> w\n[^]*Steps 2 of[^]*Hint 1 of 3/);
  });
});
