// The tab in front has the save. The others are paused, so they have nothing to store, and each
// loads what was stored meanwhile before it does anything else.

/** @import { Loop } from './loop.js' */

/** @param {Loop} loop */
export function followTabs(loop) {
  // Two windows can both be in view, so the one that the player turns to tells the other.
  const otherTabs = new BroadcastChannel('hanoi');
  let isInFront = false;
  const comeToFront = () => {
    if (isInFront || document.hidden) return;
    isInFront = true;
    otherTabs.postMessage('in front');
    loop.run();
  };
  const goBehind = () => {
    if (!isInFront) return;
    isInFront = false;
    loop.pause();
  };

  for (const sign of ['focus', 'pageshow', 'keydown', 'pointerdown', 'click']) {
    addEventListener(sign, comeToFront, { capture: true });
  }
  otherTabs.addEventListener('message', goBehind);
  // A hidden page may be ended with no further warning.
  addEventListener('pagehide', goBehind);
  document.addEventListener('visibilitychange', () => (document.hidden ? goBehind() : loop.run()));
  addEventListener('blur', () => loop.run((game) => game.saveNow()));
  // The last save of the tab that was in front may arrive a moment late.
  addEventListener('storage', () => {
    if (isInFront) loop.run();
  });
  comeToFront();
}
