import { clickFor } from '../support/clicks';

/** Does by clicks what these lines would. `session` is the same game in the same state, and is played alongside. */
export async function playByMouse(player, session, lines) {
  const { page } = player;
  const noun = ({ id }) => page.locator(`button[data-noun="${id}"]`).first();
  for (const line of lines) {
    const { command, on, target, label } = clickFor(session, line);
    await player.settled();
    const done = page.getByRole('button', { name: 'Done talking' });
    if (await done.isVisible()) await done.click();
    if (target) {
      await noun(on).click();
      await page.getByRole('menuitem', { name: 'Use on…' }).click();
      await player.click(noun(target));
    } else if (on?.topics?.some((topic) => topic.command === command)) {
      await player.choose(noun(on), 'Talk');
      await player.click(page.getByRole('group', { name: `Say to ${on.name}` }).getByRole('button', { name: label }));
    } else if (on) {
      await player.choose(noun(on), label);
    } else {
      await player.click(player.region('Compass').locator(`[data-command="${command}"]`));
    }
    await session.submit(command);
  }
}
