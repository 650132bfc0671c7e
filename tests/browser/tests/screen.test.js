// The picture: its size, sharpness and theme, and the boards.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { PNG } from 'pngjs';

import { DESKTOP, PHONE, launch, openGame, visitor } from '../src/browser.js';
import { eventually } from '../src/player.js';
import { scratch, simulate } from '../src/simulator.js';

const colorAt = ({ data, width }, x, y) => data.readUInt32BE(4 * (y * width + x));
const isLight = async (player) => (await player.picture()).data[1] > 128;

for (const density of [1, 1.25, 2.625]) {
  test(`at a density of ${density}, square unblurred pixels fill the window`, async (t) => {
    // An emulated density only enlarges the page. With this flag it is laid out as on a monitor.
    const browser = await launch(`--force-device-scale-factor=${density}`, '--window-size=701,703');
    const { open } = await visitor(t, { viewport: null, reducedMotion: 'reduce' }, browser);
    t.after(() => browser.close());
    const player = await open('#5');
    const viewport = await player.page.evaluate(() => ({ width: innerWidth, height: innerHeight }));
    assert.equal(await player.page.evaluate(() => devicePixelRatio), density);
    const [box, room] = [
      await player.canvas.boundingBox(),
      await player.page.getByRole('main').boundingBox(),
    ];
    const picture = await player.picture();
    const scale = Math.round((box.width * density) / picture.width);
    assert(Math.abs(room.width - viewport.width) < 1);
    assert(room.height > viewport.height - 60);
    assert(Math.max(room.width - box.width, room.height - box.height) * density < scale + 1);

    const monitor = PNG.sync.read(await player.screenshot(`density-${density}`));
    // The browser rounds an exact half up, and reports it as slightly less.
    const [left, top] = [box.x, box.y].map((length) => Math.round(length * density + 0.001));
    let wrong = 0;
    for (let y = 0; y < picture.height * scale; y++) {
      for (let x = 0; x < picture.width * scale; x++) {
        const expected = colorAt(picture, Math.floor(x / scale), Math.floor(y / scale));
        if (colorAt(monitor, left + x, top + y) !== expected) wrong++;
      }
    }
    assert.equal(wrong, 0);
  });
}

test('turning a phone keeps the game and the disk in hand', async (t) => {
  const player = await openGame(t, '#4', PHONE);
  await player.press('1', '2', '1');
  const upright = await player.picture();
  assert(upright.height > 1.5 * upright.width);
  await player.screenshot('phone-upright');

  await player.page.setViewportSize({ width: 840, height: 380 });
  await eventually(async () => {
    const turned = await player.picture();
    assert(turned.width > 1.5 * turned.height);
  });
  await player.screenshot('phone-turned');
  const { x, y } = await player.pointOn('3');
  await player.page.touchscreen.tap(x, y);
  assert.equal(await player.position(), '4,3/1/2');
});

test('the theme follows the system until the player chooses', async (t) => {
  const player = await openGame(t, '', { ...DESKTOP, colorScheme: 'light' });
  assert(await isLight(player));
  await player.screenshot('light');
  await player.page.emulateMedia({ colorScheme: 'dark' });
  await eventually(async () => assert(!(await isLight(player))));

  await player.choose('Settings');
  await player.moveTo('Theme');
  await player.press('ArrowRight');
  assert(await isLight(player));
  await player.reload();
  assert(await isLight(player));
});

test('disks fly unless the system asks for reduced motion', async (t) => {
  const picturesOfAMove = async (reducedMotion) => {
    const player = await openGame(t, '#3', { ...DESKTOP, reducedMotion });
    await player.page.clock.install();
    await player.page.clock.pauseAt(Date.now() + 60_000);
    await player.press('1', '3');
    const pictures = new Set();
    for (let frame = 0; frame < 5; frame++) {
      await player.page.clock.runFor(30);
      pictures.add(await player.canvas.evaluate((canvas) => canvas.toDataURL()));
    }
    return pictures.size;
  };
  assert((await picturesOfAMove('no-preference')) > 2);
  assert.equal(await picturesOfAMove('reduce'), 1);
});

test('each board shows the pixels of the simulator’s preset', async (t) => {
  const player = await openGame(t, '#4');
  const png = join(scratch(t), 'panel.png');
  const boards = {
    oled: 'SSD1306',
    nokia: 'Nokia',
    tft: 'ST7735',
    lcd: 'Pico-LCD',
    wide: 'ILI9341',
  };
  for (const [name, part] of Object.entries(boards)) {
    const prompts = name === 'lcd' ? 'lettered' : 'buttons';
    simulate(
      'wait:100',
      '4',
      '--screen',
      name,
      '--controls',
      'direct',
      '--prompts',
      prompts,
      '--png',
      png,
    );
    await player.chooseBoard(part);
    const expected = PNG.sync.read(readFileSync(png));
    await eventually(async () => assert(expected.data.equals((await player.picture()).data), name));
    await player.screenshot(`board-${name}`);
  }
});

test('a board’s buttons play, and stay in view on a phone either way up', async (t) => {
  const player = await openGame(t, '?board=oled#3', PHONE);
  for (const name of ['Left', 'Right', 'Left', 'Select']) {
    await player.page.getByRole('button', { name }).tap();
  }
  assert.equal(await player.position(), '3/2/1');

  for (const viewport of [
    { width: 360, height: 640 },
    { width: 740, height: 340 },
  ]) {
    await player.page.setViewportSize(viewport);
    for (const part of ['Pico-LCD', 'ILI9341', 'Nokia']) {
      await player.chooseBoard(part);
      const { x, y, width, height } = await player.page.locator('#board').boundingBox();
      assert(
        x >= 0 && y >= 0 && x + width <= viewport.width && y + height <= viewport.height,
        part,
      );
    }
  }
});

test('a board too small for the game says so, and the game stays', async (t) => {
  const player = await openGame(t, '#15');
  await player.chooseBoard('Nokia');
  await player.isTold(/does not fit the Nokia 5110: too many disks: the limit is \d+/);
  assert((await player.picture()).width > 240);
  await player.press('1', '2');
  assert.match(await player.position(), /^15,.*,2\/1\/$/);
});
