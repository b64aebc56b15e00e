import { expect } from 'vitest';

const PATIENCE = { timeout: 90_000, interval: 20 };

/** Waits for a condition, however slow the machine is. */
export const eventually = (read) => expect.poll(read, PATIENCE);

/** Someone at the window, who has only the screen, the mouse and the keyboard. Each act waits for its reply. */
export class Player {
  constructor(readonly page) {
    page.setDefaultTimeout(PATIENCE.timeout);
  }

  get commandLine() {
    return this.page.getByRole('textbox', { name: 'Command', exact: true });
  }

  get newest() {
    return this.page.locator('[role=log] > [data-exchange]:last-child');
  }

  region(name) {
    return this.page.getByRole('region', { name, exact: true });
  }

  dialog(name) {
    return this.page.getByRole('dialog', { name });
  }

  button(name, within = this.page) {
    return within.getByRole('button', { name, exact: typeof name === 'string' });
  }

  heading(name) {
    return this.page.getByRole('heading', { name, exact: typeof name === 'string' });
  }

  room() {
    return this.region('Room').getByRole('heading').textContent();
  }

  /** The lines that the console has echoed. */
  lines() {
    return this.page.locator('[data-exchange] .line').allTextContents();
  }

  hasFocus(locator) {
    return locator.evaluate((element) => element === element.ownerDocument.activeElement);
  }

  /** Skips any moment that the act sets playing. @returns the text of the exchange that the act led to */
  async answered(act) {
    const before = Number(await this.newest.getAttribute('data-exchange'));
    await act();
    const exchange = this.page.locator(`[data-exchange="${before + 1}"]`);
    await exchange.waitFor({ state: 'attached' });
    await this.skipMoment();
    return exchange.innerText();
  }

  skipMoment() {
    return this.page.evaluate(() => globalThis.document.querySelector('[data-beat] button:last-child')?.click());
  }

  /** Types blindly, as a player does: wherever the focus happens to be. */
  async type(...lines) {
    let reply;
    for (const line of lines) {
      reply = await this.answered(async () => {
        await this.page.keyboard.type(line);
        await this.page.keyboard.press('Enter');
      });
    }
    return reply;
  }

  /** Enters many lines without waiting for each reply. */
  async rush(lines) {
    const before = Number(await this.newest.getAttribute('data-exchange'));
    await this.commandLine.evaluate((input, all) => {
      for (const line of all) {
        input.value = line;
        input.dispatchEvent(new Event('input', { bubbles: true }));
        input.dispatchEvent(new globalThis.KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
      }
    }, lines);
    await this.page.locator(`[data-exchange="${before + lines.length}"]`).waitFor();
    await this.skipMoment();
  }

  /** Holds a key down, as the system repeats it, until `isDone`, and then for a few repeats more. */
  async hold(key, isDone) {
    for (let more = 3; more > 0; more -= Number(await isDone())) {
      await this.page.keyboard.down(key);
      await this.page.waitForTimeout(110);
    }
    await this.page.keyboard.up(key);
  }

  press(key) {
    return this.answered(() => this.page.keyboard.press(key));
  }

  click(locator) {
    return this.answered(() => locator.click());
  }

  /** The middle of a maze's square on the screen. Rows and columns are counted from 1, as the game counts them. */
  async middleOf(row, column): Promise<[number, number]> {
    const board = this.page.locator('[data-tile]');
    const { x, y } = await board.boundingBox();
    const tile = Number(await board.getAttribute('data-tile'));
    const [top, left] = (await board.getAttribute('data-corner')).split(',').map(Number);
    return [x + (column - left - 0.5) * tile, y + (row - top - 0.5) * tile];
  }

  async hoverSquare(row, column) {
    await this.settled();
    await this.page.mouse.move(...(await this.middleOf(row, column)));
  }

  async clickSquare(row, column) {
    await this.region('Maze').locator('[data-tile]').waitFor();
    await this.settled();
    return this.answered(async () => this.page.mouse.click(...(await this.middleOf(row, column))));
  }

  /** Clicks a noun and then one of its verbs. */
  async choose(noun, verb) {
    await noun.click();
    return this.click(this.page.getByRole('menuitem', { name: verb }).first());
  }

  async fromMenu(entry) {
    await this.button('Menu').click();
    await this.button(entry, this.dialog('Menu')).click();
  }

  async tabTo(locator) {
    await locator.waitFor();
    for (let presses = 0; !(await this.hasFocus(locator)); presses++) {
      expect(presses, `Tab never reached ${locator}`).toBeLessThan(80);
      await this.page.keyboard.press('Tab');
    }
  }

  changeSettings(change) {
    return this.page.evaluate((wanted) => globalThis.cperia.call('changeSettings', wanted), change);
  }

  /** Waits until the fonts are in, nothing moves and the last change is painted. */
  settled() {
    return this.page.evaluate(async () => {
      const { document, requestAnimationFrame } = globalThis;
      await document.fonts.ready;
      do {
        await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
        // The picture and the side panels follow a reply by two frames and a timer.
        await new Promise((done) => setTimeout(done));
      } while (document.getAnimations().some(({ playState }) => playState === 'running'));
    });
  }
}
