// The folder itself: its size, serving it, installing it and replacing it.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { appendFileSync, cpSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

import { PHONE, visitor } from '../src/browser.js';
import { built, source } from '../src/paths.js';
import { Player, SOLUTION } from '../src/player.js';
import { scratch } from '../src/simulator.js';

const BUDGET_KIB = 700;
const BUILDER = built('tool', 'web-site');
const WASM = built('wasm32-unknown-unknown', 'wasm', 'hanoi_web.wasm');
const FONTS = source('crates/host/fonts');

const isKept = (player) => player.page.waitForFunction(() => navigator.serviceWorker.controller);

test(`the site is at most ${BUDGET_KIB} KiB compressed`, (t) => {
  const sizes = readdirSync(built('web')).map(
    (name) => gzipSync(readFileSync(built('web', name))).length,
  );
  const kibibytes = Math.ceil(sizes.reduce((sum, size) => sum + size) / 1024);
  t.diagnostic(`${kibibytes} KiB`);
  assert(kibibytes <= BUDGET_KIB);
});

test('four pegs are exact in it', async (t) => {
  // A search of all 4^15 positions puts this one 130 moves from solved, which no formula gives.
  const player = await (await visitor(t)).open('#AACBDADBBACBCCB');
  await player.press('h', 'h');
  await player.hears(/\. 129 left/);
});

test('it can be installed, and plays with the host gone', async (t) => {
  const { host, context, open } = await visitor(t, PHONE);
  const first = await open();
  await isKept(first);
  const devTools = await context.newCDPSession(first.page);
  const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'),
    [],
  );
  await devTools.send('Network.clearBrowserCache');
  await first.page.close();

  host.stop();
  await context.setOffline(true);
  const player = await open('index.html?board=oled#3');
  await player.press(...SOLUTION);
  await player.hears(/7 moves.* stars/);
});

for (const file of ['hanoi_bg.wasm', 'storage.js']) {
  test(`a failed download of ${file} says so, and trying again keeps the link`, async (t) => {
    const { host, context, faults } = await visitor(t, PHONE);
    host.broken = file;
    const player = new Player(await context.newPage());
    await player.page.goto(`${host.address}#3,2//1`);
    await player.page.getByText('The game did not load').waitFor();
    await player.screenshot('failed-download');
    assert.match(faults.splice(0).join(), /Failed to load/);

    host.broken = '';
    await Promise.all([player.page.waitForEvent('load'), player.click('Try again')]);
    await player.ready();
    assert.equal(await player.position(), '3,2//1');
  });
}

test('a new build replaces the kept one, and the save stays', async (t) => {
  const { host, open } = await visitor(t);
  const player = await open('#4');
  await isKept(player);
  await player.press('1', '2');
  await player.page.evaluate(() => caches.open('another program'));

  const folder = scratch(t);
  cpSync(source('crates/web/page'), join(folder, 'page'), { recursive: true });
  appendFileSync(join(folder, 'page/main.js'), 'document.title = "The next build";');
  execFileSync(BUILDER, [WASM, join(folder, 'page'), FONTS, join(folder, 'site')]);
  host.folder = join(folder, 'site');

  await player.reload();
  await player.isTold(/new version/);
  await Promise.all([player.page.waitForEvent('load'), player.click('Reload')]);
  await player.ready();
  assert.equal(await player.page.title(), 'The next build');
  const kept = await player.page.evaluate(() => caches.keys());
  assert.deepEqual(kept.map((name) => name.split(' ')[0]).sort(), ['another', 'hanoi']);
  await player.choose('Continue');
  assert.equal(await player.position(), '4,3,2/1/');
});

test('--serve prints an address that has the site and nothing else', async (t) => {
  const folder = scratch(t);
  cpSync(source('crates/web/page'), join(folder, 'page'), { recursive: true });
  const paths = [WASM, join(folder, 'page'), FONTS, join(folder, 'site')];
  const server = spawn(BUILDER, [...paths, '--serve']);
  t.after(() => server.kill());
  let address;
  for await (const line of createInterface(server.stdout)) {
    address = line.match(/http:\/\/127\.0\.0\.1:\d+\//)?.[0];
    if (address) break;
  }
  assert.match(await (await fetch(`${address}?board=oled`)).text(), /<title>Tower of Hanoi/);
  assert.equal(
    (await fetch(`${address}hanoi_bg.wasm`)).headers.get('content-type'),
    'application/wasm',
  );
  assert.equal((await fetch(`${address}hanoi.d.ts`)).status, 404);
});
