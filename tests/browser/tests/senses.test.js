// Words for a screen reader, sound, and sleep.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { openGame, visitor } from '../src/browser.js';
import { SOLUTION, eventually } from '../src/player.js';

test('a game can be played by ear', async (t) => {
  const player = await openGame(t);
  await player.hears(/Classic/);
  await player.press('ArrowDown');
  await player.hears(/Random/);
  await player.press('ArrowUp', 'Enter', 'Enter', '1');
  await player.hears(/disk 1/i);
  await player.press('3');
  await player.hears(/disk 1.* C\b/i);
  await player.press('1', '3');
  await player.hears(/smaller/);
  const refusal = await player.page.locator('[aria-live] p').elementHandle();
  await player.press('3');
  await player.hears(/smaller/);
  assert(await refusal.isHidden(), 'a second refusal is read out too');
  await player.press('Escape', 'h');
  await player.hears(/disk 2.* B\b/i);
  await player.press('b');
  await player.hears(/A\b.*3.*2.*B\b.*empty.*C\b.*1/);
  await player.press(...SOLUTION.slice(2));
  await player.hears(/7 moves.* stars/);
});

test('with no keyboard, a screen reader has buttons', async (t) => {
  const player = await openGame(t, '#3');
  for (const name of ['Left', 'Right', 'Read the board']) {
    await player.page.getByRole('button', { name }).dispatchEvent('click');
  }
  await player.hears(/A\b.*3.*2.*B\b.*empty.*C\b.*1/);
});

test('the page’s own buttons and dialogs keep their keys from the game', async (t) => {
  const player = await openGame(t, '#3');
  await player.page.getByRole('button', { name: 'Board', exact: true }).focus();
  await player.press('Enter', '1', '2', 'Escape');
  await player.press('1', '3');
  assert.equal(await player.position(), '3,2//1');
});

test('sound starts at the first gesture, and a larger disk lands lower', async (t) => {
  const { context, open } = await visitor(t);
  await context.addInitScript(() => {
    window.heard = { devices: 0, notes: [] };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.heard.devices++;
      }
    };
    window.OscillatorNode = class extends OscillatorNode {
      start(when) {
        window.heard.notes.push(this.frequency.value);
        super.start(when);
      }
    };
  });
  const player = await open('#3');
  assert.deepEqual(await player.page.evaluate(() => window.heard), { devices: 0, notes: [] });
  const pitchOfLanding = async (from, to) => {
    await player.press(from);
    await player.page.evaluate(() => (window.heard.notes = []));
    await player.press(to);
    return (await player.page.waitForFunction(() => window.heard.notes[0])).jsonValue();
  };
  assert((await pitchOfLanding('1', '3')) > (await pitchOfLanding('1', '2')));
});

test('an idle page sets no timer, and a hidden one pauses and saves', async (t) => {
  const { context, open } = await visitor(t);
  await context.addInitScript(() => {
    window.waits = 0;
    for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
      const real = window[name];
      window[name] = (...rest) => (window.waits++, real(...rest));
    }
  });
  const player = await open();
  const isAsleep = async () => {
    const before = await player.page.evaluate(() => window.waits);
    await player.page.waitForTimeout(1500);
    assert.equal(await player.page.evaluate(() => window.waits), before);
  };
  await eventually(isAsleep);

  await player.press('Enter', 'Enter', '1', '3');
  await assert.rejects(isAsleep, 'the clock of a game in play keeps the page awake');
  await player.press('1', '2');
  const before = await player.stored();
  // A headless browser's tabs are never hidden, so the page is told that it is.
  const setHidden = (value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
  await player.page.evaluate(setHidden, true);
  assert.notEqual(await player.stored(), before);
  await eventually(isAsleep);
  await player.page.evaluate(setHidden, false);
  await player.hears(/Resume/);
});
