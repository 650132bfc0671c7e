// One Chromium for a file of tests, and for each test a new profile and host.

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { after } from 'node:test';

import { chromium } from 'playwright-core';

import { Host } from './host.js';
import { Player } from './player.js';

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = {
  viewport: { width: 412, height: 840 },
  deviceScaleFactor: 2.625,
  isMobile: true,
  hasTouch: true,
};

const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
assert(executablePath, 'chromium is not on the PATH: install it, or name a browser in CHROMIUM');

/** @param {string[]} flags */
export const launch = (...flags) =>
  chromium.launch({ executablePath, args: ['--disable-gpu', ...flags] });

const sharedBrowser = await launch();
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
  /** @type {string[]} */
  const faults = [];
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('weberror', (error) => faults.push(String(error.error())));
  context.on('request', (request) => {
    if (!request.url().startsWith(host.address)) faults.push(`asked for ${request.url()}`);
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
  return { host, context, open };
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
