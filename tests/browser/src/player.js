// Plays the page as a person does, and learns of the game only what the page shows or says.

import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

import { PNG } from 'pngjs';

import { built } from './paths.js';

/** The pegs to use, in order, to move three disks from A to C. */
export const SOLUTION = [...'13123213212313'];
const PATIENCE_MILLIS = 30_000;

/**
 * Retries a check until it passes.
 * @param {() => Promise<void>} check
 */
export async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE_MILLIS; ; await sleep(50)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export class Player {
  /** @param {import('playwright-core').Page} page */
  constructor(page) {
    this.page = page;
    this.canvas = page.getByRole('application');
  }

  async ready() {
    await this.page.locator('#loading').waitFor({ state: 'detached' });
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** @param {string | RegExp} name */
  click(name) {
    return this.page.getByRole('button', { name, exact: true }).click();
  }

  /** @param {string} name */
  async chooseBoard(name) {
    await this.click('Board');
    await this.click(new RegExp(name));
  }

  /** @param {string} row */
  async choose(row) {
    await this.moveTo(row);
    await this.press('Enter');
  }

  /**
   * Moves down a menu, by ear, to the row with this name.
   * @param {string} row
   */
  async moveTo(row) {
    for (let presses = 0; presses < 20; presses++) {
      if ((await this.narration()).includes(row)) return;
      await this.press('ArrowDown');
    }
    assert.fail(`no row is called ${row}`);
  }

  /**
   * A point on one of three pegs.
   * @param {string} peg
   */
  async pointOn(peg) {
    const box = await this.canvas.boundingBox();
    assert(box);
    return { x: box.x + box.width * (0.5 + (Number(peg) - 2) * 0.3), y: box.y + box.height * 0.55 };
  }

  async narration() {
    return (await this.page.locator('[aria-live]').textContent()) ?? '';
  }

  /** @param {RegExp} words */
  hears(words) {
    return eventually(async () => assert.match(await this.narration(), words));
  }

  /** @param {RegExp} words */
  isTold(words) {
    return eventually(async () =>
      assert.match(await this.page.getByRole('alert').innerText(), words),
    );
  }

  /** @param {string} button */
  async copy(button) {
    await this.click(button);
    await this.isTold(/^Copied/);
    await this.click('Dismiss');
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async position() {
    return new URL(await this.copy('Copy link')).hash.slice(1);
  }

  /** The save in local storage, as text. */
  stored() {
    return this.page.evaluate(() => localStorage.getItem('hanoi.save'));
  }

  /** The canvas's own pixels. */
  async picture() {
    const address = await this.canvas.evaluate(async (canvas) => {
      await new Promise(requestAnimationFrame);
      return /** @type {HTMLCanvasElement} */ (canvas).toDataURL();
    });
    return PNG.sync.read(Buffer.from(address.split(',')[1], 'base64'));
  }

  /**
   * Keeps a picture of the whole page for a person to look at.
   * @param {string} name
   */
  screenshot(name) {
    return this.page.screenshot({ path: built('web-screenshots', `${name}.png`) });
  }
}
