// One Chromium for a file of tests, and for each test a new profile and host.

import assert from 'node:assert/strict';
import { after } from 'node:test';

import { launchChromium } from './engines.js';
import { Host } from './host.js';
import { PATIENCE_MILLIS, Player } from './player.js';

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = {
  viewport: { width: 390, height: 750 },
  deviceScaleFactor: 3,
  isMobile: true,
  hasTouch: true,
};

const sharedBrowser = await launchChromium();
after(() => sharedBrowser.close());

/**
 * A browser that has not yet been to the game. The test fails if any of its pages logs an error or
 * asks another host for anything.
 * @param {import('node:test').TestContext} test
 * @param {import('playwright-core').BrowserContextOptions} options
 */
export async function visitor(test, options = DESKTOP, browser = sharedBrowser) {
  const host = await new Host().start();
  const context = await browser.newContext({
    colorScheme: 'dark',
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MILLIS);
  /** @type {string[]} */
  const faults = [];
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('weberror', (error) => faults.push(String(error.error())));
  context.on('request', (request) => {
    const isOurs = [host.address, host.elsewhere].some((start) => request.url().startsWith(start));
    if (!isOurs) faults.push(`asked for ${request.url()}`);
  });
  test.after(async () => {
    await context.close();
    host.stop();
    assert.deepEqual(faults, []);
  });

  /** Opens the game in a new tab. */
  const open = async (suffix = '') => {
    const player = new Player(await context.newPage());
    await player.page.goto(host.address + suffix);
    await player.ready();
    return player;
  };
  return { host, context, faults, open };
}

/**
 * The game, newly opened.
 * @param {import('node:test').TestContext} test
 * @param {string} [suffix]
 * @param {import('playwright-core').BrowserContextOptions} [options]
 */
export async function openGame(test, suffix, options) {
  return (await visitor(test, options)).open(suffix);
}
