// Winning in each way, at a desktop's size and a phone's.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { DESKTOP, PHONE, openGame } from '../src/browser.js';
import { SOLUTION, eventually } from '../src/player.js';
import { hanoi } from '../src/simulator.js';

const MOVES = Array.from({ length: 7 }, (_, move) => SOLUTION.slice(2 * move, 2 * move + 2));

async function assertPerfectWin(player, name) {
  assert.equal(await player.position(), '//3,2,1');
  await player.hears(/7 moves/);
  await player.screenshot(name);
}

/** Real touches, which the browser may take for a scroll or a zoom. Each is a list of fingers. */
async function touchScreen(player) {
  const devTools = await player.page.context().newCDPSession(player.page);
  return (type, ...touchPoints) => devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
}

for (const [size, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`a win by keys, from the menu, on a ${size}`, async (t) => {
    const player = await openGame(t, '', device);
    await player.screenshot(`${size}-menu`);
    await player.choose('Classic');
    await player.press('Enter', ...SOLUTION);
    await assertPerfectWin(player, `${size}-keys`);
  });

  test(`a win by touch on a ${size}`, async (t) => {
    const player = await openGame(t, '#3', { ...device, hasTouch: true });
    for (const peg of SOLUTION) {
      const { x, y } = await player.pointOn(peg);
      await player.page.touchscreen.tap(x, y);
    }
    await assertPerfectWin(player, `${size}-taps`);
  });
}

test('a win by dragging with a mouse', async (t) => {
  const player = await openGame(t, '#3');
  const { mouse } = player.page;
  for (const move of MOVES) {
    const [from, to] = await Promise.all(move.map((peg) => player.pointOn(peg)));
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y, { steps: 3 });
    await mouse.up();
  }
  await assertPerfectWin(player, 'desktop-drag');
});

test('a win by dragging with a finger', async (t) => {
  const player = await openGame(t, '#3', PHONE);
  const touch = await touchScreen(player);
  for (const move of MOVES) {
    const [from, to] = await Promise.all(move.map((peg) => player.pointOn(peg)));
    await touch('touchStart', from);
    await touch('touchMove', { x: (from.x + to.x) / 2, y: from.y - 150 });
    await touch('touchMove', to);
    await touch('touchEnd');
  }
  await assertPerfectWin(player, 'phone-drag');
});

test('a pinch does not zoom, and a drag that the system cancels moves nothing', async (t) => {
  const player = await openGame(t, '#3', PHONE);
  const touch = await touchScreen(player);
  const fingers = (gap) => [-1, 1].map((side, id) => ({ id, x: 206, y: 460 + side * gap }));
  await touch('touchStart', ...fingers(20));
  for (const gap of [60, 120, 200]) await touch('touchMove', ...fingers(gap));
  await touch('touchEnd');
  assert.deepEqual(
    await player.page.evaluate(() => [visualViewport.scale, visualViewport.pageTop]),
    [1, 0],
  );

  await touch('touchStart', await player.pointOn('1'));
  await touch('touchMove', await player.pointOn('3'));
  await touch('touchCancel');
  await player.press('1', '2');
  assert.equal(await player.position(), '3,2/1/');
});

test('a link opens its position, on load or later, and a position gives its link', async (t) => {
  const player = await openGame(t, '#3,2//1');
  assert.equal(await player.position(), '3,2//1');
  await player.page.evaluate(() => (location.hash = '[[2], [], [1], [3]]'));
  await eventually(async () => assert.equal(await player.position(), '2//1/3'));
});

test('a link does not replace an unfinished game unasked', async (t) => {
  const player = await openGame(t, '#4');
  await player.press('1', '2', 'p');
  await player.page.evaluate(() => (location.hash = '3,2//1'));
  await player.hears(/replace|unfinished/i);
  await player.press('Escape');
  await player.reload();
  await player.choose('Continue');
  assert.equal(await player.position(), '4,3,2/1/');
});

test('a bad link says what is wrong, as text, and the game goes on', async (t) => {
  const player = await openGame(t, '#3,3//1');
  await player.isTold(/“3,3\/\/1”: disk 3 appears twice/);
  await player.screenshot('bad-link');
  for (const [link, words] of [
    ['<b>1</b>', /“<b>1<\/b>”: unexpected character '<'/],
    ['2,1%//', /unexpected character '%'/],
    ['16', /the limit is 15/],
    ['1,'.repeat(50_000), /^.{0,200}$/],
  ]) {
    await player.page.evaluate((hash) => (location.hash = hash), link);
    await player.isTold(words);
  }
  await player.choose('Classic');
  await player.press('Enter');
  assert.equal(await player.position(), '3,2,1//');
});

test('the daily is the desktop’s, by the local date, and its result can be copied', async (t) => {
  const player = await openGame(t, '', { ...DESKTOP, timezoneId: 'Pacific/Auckland' });
  await player.page.clock.setFixedTime('2026-03-13T20:00:00Z');
  await player.choose('Daily');
  if (!(await player.page.getByRole('button', { name: 'Copy link' }).isVisible()))
    await player.press('Enter');
  const start = await player.position();
  assert.equal(start, hanoi('daily', '--date', '2026-03-14').trim());
  assert(await player.page.getByRole('button', { name: 'Copy result' }).isHidden());

  const moves = [...hanoi('solve', start).matchAll(/([A-C])->([A-C])/g)];
  await player.press(
    ...moves.flatMap(([, ...pegs]) => pegs.map((peg) => `${' ABC'.indexOf(peg)}`)),
  );
  const line = await player.copy('Copy result');
  assert.match(line, /^Hanoi 2026-03-14 ★★★ 0 wasted.* http:\/\/\S+\/games\/tower\/$/);
});
