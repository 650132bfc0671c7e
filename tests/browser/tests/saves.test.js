// Local storage and the save file.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { DESKTOP, PHONE, openGame, visitor } from '../src/browser.js';
import { source } from '../src/paths.js';
import { eventually } from '../src/player.js';
import { scratch, simulate } from '../src/simulator.js';

const RELEASED = readFileSync(source('tests/data/save-v1.bin'));
const LATER = Buffer.concat([Buffer.from('HNOI'), Buffer.of(200), RELEASED.subarray(5)]);

async function downloaded(player, ...buttons) {
  const download = player.page.waitForEvent('download');
  for (const button of buttons) await player.click(button);
  return {
    name: (await download).suggestedFilename(),
    bytes: readFileSync(await (await download).path()),
  };
}

const exported = (player) => downloaded(player, 'Save file', /^Export/);

async function importFile(player, name, buffer) {
  const chooser = player.page.waitForEvent('filechooser');
  await player.click('Save file');
  await player.click(/^Import/);
  await (await chooser).setFiles({ name, buffer, mimeType: 'application/octet-stream' });
}

/** Dismisses the game's notice, then makes a move and pauses, which makes a save due. */
async function playOn(player) {
  await player.press('Enter');
  await player.page.evaluate(() => (location.hash = '3'));
  await eventually(async () => assert.equal(new URL(player.page.url()).hash, ''));
  await player.press('1', '2', 'p');
}

/** The position that the desktop game continues from, given these bytes as its save. */
function continuedOnDesktop(t, bytes) {
  const folder = scratch(t);
  writeFileSync(join(folder, 'hanoi.save'), bytes);
  return simulate('select', '--data-dir', folder).position;
}

for (const [size, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`a reload in mid-game loses nothing on a ${size}`, async (t) => {
    const player = await openGame(t, '#4', device);
    await player.press('1', '2', '1', '3');
    await player.reload();
    await player.choose('Continue');
    assert.equal(await player.position(), '4,3/1/2');
  });
}

test('an exported save is the stored bytes, and the desktop game opens it', async (t) => {
  const player = await openGame(t, '#4');
  await player.press('1', '2');
  const { name, bytes } = await exported(player);
  assert.equal(name, 'hanoi.save');
  assert.equal(bytes.toString('base64'), await player.stored());
  assert.equal(continuedOnDesktop(t, bytes), '4,3,2/1/');
});

test('the first release’s save is imported, after asking', async (t) => {
  const player = await openGame(t, '#4');
  await player.press('1', '2');
  await importFile(player, 'hanoi (1).save', RELEASED);
  await player.isTold(/^Replace .* hanoi \(1\)\.save\?/);
  assert.notEqual(await player.stored(), RELEASED.toString('base64'));
  await player.click('Replace');
  await player.reload();
  await player.choose('Continue');
  assert.equal(await player.position(), continuedOnDesktop(t, RELEASED));
});

test('a file that will not load says why and changes nothing', async (t) => {
  const player = await openGame(t, '#4');
  await player.press('1', '2', 'p');
  const before = await player.stored();
  for (const [name, bytes, words] of [
    ['empty', Buffer.alloc(0), /empty: .* damaged/],
    ['later', LATER, /later: .* later version/],
    ['<i>cut', RELEASED.subarray(0, -1), /<i>cut: .* damaged/],
    ['long', Buffer.concat([RELEASED, Buffer.alloc(1 << 20)]), /long: .* not this game/],
  ]) {
    await importFile(player, name, bytes);
    await player.isTold(words);
  }
  assert.equal(await player.stored(), before);
  assert.equal(await player.position(), '4,3,2/1/');
});

for (const [kind, text, words, kept] of [
  ['is not Base64', 'my notes!', /cannot be read|unreadable|damaged/i, Buffer.from('my notes!')],
  ['is from a later version', LATER.toString('base64'), /later|newer/i, LATER],
]) {
  test(`a stored save that ${kind} is kept until the player takes it away`, async (t) => {
    const player = await openGame(t);
    await player.page.evaluate((text) => localStorage.setItem('hanoi.save', text), text);
    await player.reload();
    await player.hears(words);
    await player.screenshot('unreadable');
    await playOn(player);
    assert.equal(await player.stored(), text);

    assert.deepEqual((await downloaded(player, 'Download it and start afresh')).bytes, kept);
    assert.equal(continuedOnDesktop(t, Buffer.from(await player.stored(), 'base64')), '3,2/1/');
  });
}

test('with storage full the game says so, and saves once there is room', async (t) => {
  const player = await openGame(t);
  await player.page.evaluate(() => {
    for (let length = 1 << 23; length > 0; length >>= 1) {
      try {
        localStorage.setItem('filler', (localStorage.getItem('filler') ?? '') + 'x'.repeat(length));
      } catch {
        // Half as much may fit.
      }
    }
  });
  await player.press('Enter', 'Enter', '1', '2', 'p');
  await player.hears(/sav.*fail|not.*sav/i);
  assert.equal(await player.stored(), null);

  await player.page.evaluate(() => localStorage.removeItem('filler'));
  await player.reload();
  await player.choose('Continue');
  assert.equal(await player.position(), '3,2/1/');
});

test('with storage refused the game says so, plays, and can be exported', async (t) => {
  const { context, open } = await visitor(t);
  await context.addInitScript(() => {
    const refusal = () => new DOMException('Access is denied', 'SecurityError');
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw refusal();
      },
    });
    if (navigator.locks) navigator.locks.request = () => Promise.reject(refusal());
  });
  const player = await open();
  await player.isTold(/refuses storage/);
  await playOn(player);
  assert.equal(continuedOnDesktop(t, (await exported(player)).bytes), '3,2/1/');
});

test('a second tab plays without saving, until it is told to take over', async (t) => {
  const { open } = await visitor(t);
  const first = await open();
  const second = await open();
  await second.isTold(/Another tab/);
  await playOn(second);
  await second.hears(/Resume/);
  assert.equal(await second.stored(), null);

  await first.press('Enter', 'Enter', '1', '3', 'p');
  await eventually(async () => assert(await second.stored()));
  await Promise.all([second.page.waitForEvent('load'), second.click('Reload it here')]);
  await second.ready();
  await first.isTold(/Another tab/);
  await second.choose('Continue');
  assert.equal(await second.position(), '3,2//1');
});

test('with no locks, as on plain HTTP, a tab still spares what another has saved', async (t) => {
  const { context, open } = await visitor(t);
  await context.addInitScript(() => delete Navigator.prototype.locks);
  const [first, second] = [await open('#4'), await open('#5')];
  await first.press('1', '2', 'p');
  const saved = await first.stored();
  await eventually(async () => assert.equal(await second.stored(), saved));
  await second.press('1', '3', 'p');
  await second.isTold(/Another tab/);
  assert.equal(await second.stored(), saved);
});
