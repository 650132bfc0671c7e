// Starts the game, and runs it only when an input or the game's own clock calls for it.

import { offerBoards } from './boards.js';
import { canvas, element } from './dom.js';
import loadGame, { FrontEnd } from './hanoi.js';
import { listen } from './input.js';
import { followLinks, offerCopies } from './links.js';
import { narrate, tell } from './messages.js';
import { offerSaveFile, offerWayOut } from './save-file.js';
import { followWindow, paint } from './screen.js';
import { play } from './sound.js';
import { SaveStore } from './storage.js';

await loadGame();
const game = new FrontEnd(crypto.getRandomValues(new BigUint64Array(1))[0]);
const store = new SaveStore(game, (obstacle) => {
  offerWayOut(store, obstacle);
  queueMicrotask(update);
});
/** @type {ReturnType<typeof setTimeout> | undefined} */
let wakeTimer;
let nextFrame = 0;

/** Passes on whatever the game has for the player, and sleeps until it next has something. */
function update() {
  // The page may have been open since yesterday.
  const today = new Date();
  game.setDate(today.getFullYear(), today.getMonth() + 1, today.getDate());
  game.tick(performance.now());
  store.save();
  clearTimeout(wakeTimer);
  if (document.hidden) return;

  play(game.takeTones());
  const words = game.takeNarration();
  if (words) narrate(words);
  offerCopies(game);
  nextFrame ||= requestAnimationFrame(() => {
    nextFrame = 0;
    paint(game);
  });
  const wake = game.nextWake();
  if (wake !== undefined) wakeTimer = setTimeout(update, Math.ceil(wake - performance.now()));
}

/** A hidden page may be ended with no further warning. */
function pause() {
  game.pause(performance.now());
  store.saveFinally();
}

function followSystem() {
  const light = matchMedia('(prefers-color-scheme: light)');
  const still = matchMedia('(prefers-reduced-motion: reduce)');
  game.setPreferences(light.matches, still.matches);
  for (const preference of [light, still]) {
    preference.addEventListener('change', () => {
      game.setPreferences(light.matches, still.matches);
      update();
    });
  }
}

/** Without HTTPS, or where storage is refused, there is no worker and the game needs the network. */
function keepForOffline() {
  const workers = navigator.serviceWorker;
  if (workers?.controller) {
    const reload = { label: 'Reload', run: () => location.reload() };
    workers.addEventListener('controllerchange', () => tell('A new version is ready.', reload));
  }
  workers?.register('service-worker.js').catch(() => {});
}

followSystem();
await store.open();
followWindow(game);
offerBoards(game);
followLinks(game, update);
offerSaveFile(game, store, update);
listen(game, update);
addEventListener('pagehide', pause);
document.addEventListener('visibilitychange', () => {
  if (document.hidden) pause();
  update();
});
element('loading', HTMLElement).remove();
canvas.focus();
update();
keepForOffline();
