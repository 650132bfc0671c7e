// The processor time that the built site takes in Chromium: `node tests/browser/benchmark.js`.

import { launchChromium } from './src/engines.js';
import { Host } from './src/host.js';
import { Player } from './src/player.js';

/** The page's bar, in CSS pixels. It is added, so that the picture itself has the size named. */
const BAR = 53;
const DISPLAYS = {
  '1920×1080': { viewport: { width: 1920, height: 1080 + BAR } },
  '1170×2250': {
    viewport: { width: 390, height: 750 + BAR },
    deviceScaleFactor: 3,
    hasTouch: true,
  },
};

/** Runs in the page, and counts the frames in which anything was painted. */
function countFrames() {
  const frames = new Set();
  const { putImageData } = CanvasRenderingContext2D.prototype;
  Object.assign(CanvasRenderingContext2D.prototype, {
    /** @param {Parameters<typeof putImageData>} parameters */
    putImageData(...parameters) {
      frames.add(document.timeline.currentTime);
      Reflect.apply(putImageData, this, parameters);
    },
  });
  Object.defineProperty(window, 'framesPainted', { get: () => frames.size });
}

/**
 * The milliseconds of the page's thread that some play takes, and the frames that it paints.
 * @param {Player} player
 * @param {() => Promise<void>} play
 */
async function measure({ page }, play) {
  const devTools = await page.context().newCDPSession(page);
  const framesBefore = Number(await page.evaluate('framesPainted'));
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  await play();
  const { metrics } = await devTools.send('Performance.getMetrics');
  await devTools.detach();
  const millis = 1000 * Number(metrics.find(({ name }) => name === 'TaskDuration')?.value);
  return { millis, frames: Number(await page.evaluate('framesPainted')) - framesBefore };
}

/**
 * Presses each key in turn, with time for what it starts to finish.
 * @param {Player} player
 * @param {string[]} keys
 * @param {number} times
 */
async function pressSlowly(player, keys, times) {
  for (const key of Array(times).fill(keys).flat()) {
    await player.press(key);
    await player.page.waitForTimeout(350);
  }
}

const [browser, host] = await Promise.all([launchChromium(), new Host().start()]);
/** @type {Record<string, Record<string, number>>} */
const table = {};
for (const [name, display] of Object.entries(DISPLAYS)) {
  const player = new Player(await browser.newPage({ ...display, colorScheme: 'dark' }));
  await player.page.addInitScript(countFrames);
  await player.page.goto(host.address);
  await player.ready();
  await player.moveTo('Classic');
  await pressSlowly(player, ['Enter', 'Escape'], 2);
  const menus = await measure(player, () => pressSlowly(player, ['Enter', 'Escape'], 8));
  const idle = await measure(player, () => player.page.waitForTimeout(3000));
  await player.follow('8');
  await pressSlowly(player, [...'1331'], 1);
  const moves = await measure(player, () => pressSlowly(player, [...'1331'], 4));
  const pauses = await measure(player, () => pressSlowly(player, ['p'], 16));
  const round = (/** @type {number} */ millis) => Number(millis.toFixed(1));
  table[name] = {
    'a frame of a move, ms': round(moves.millis / moves.frames),
    'a new menu, ms': round(menus.millis / 16),
    'pause or resume, ms': round(pauses.millis / 16),
    'frames in 3 idle s': idle.frames,
  };
  await player.page.close();
}
console.table(table);
await browser.close();
host.stop();
