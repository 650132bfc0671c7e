// The mouse and fingers on the canvas. The game knows of one pointer, so fingers take turns.

/** @import { Pointer } from './hanoi.js' */
/** @import { Loop } from './loop.js' */
import { canvas, element } from './dom.js';
import { locate } from './screen.js';

export const MAIN_BUTTON = 0;
const RIGHT_BUTTON = 2;
/** How many CSS pixels a finger may stray before its touch is a drag and no longer a tap. */
const TAP_REACH = 16;

/** @param {Loop} loop */
export function listenToPointer(loop) {
  /**
   * The press that the game knows of.
   * @type {{ down: PointerEvent, isDrag: boolean } | undefined}
   */
  let press;

  /**
   * @param {Pointer} what
   * @param {PointerEvent} event
   */
  const send = (what, event) => {
    const { x, y } = locate(event);
    loop.run((game, now) => game.pointer(what, x, y, now));
  };
  /** @param {PointerEvent} event */
  const isPress = (event) => event.pointerId === press?.down.pointerId;
  /** @param {PointerEvent} event */
  const isHover = (event) => !press && event.pointerType !== 'touch';

  canvas.addEventListener('pointerdown', (event) => {
    if (event.button === RIGHT_BUTTON) loop.run((game, now) => game.tap('back', now));
    // A stray finger or a palm must not drop a disk that is being carried.
    if (event.button !== MAIN_BUTTON || press?.isDrag) return;
    // In quick play a finger lands before the last has lifted, and that ends the last one's tap.
    if (press) send('up', press.down);
    press = { down: event, isDrag: false };
    canvas.setPointerCapture(event.pointerId);
    send('down', event);
  });
  canvas.addEventListener('pointermove', (event) => {
    if (press && isPress(event)) {
      const { clientX, clientY } = press.down;
      press.isDrag ||= Math.hypot(event.clientX - clientX, event.clientY - clientY) > TAP_REACH;
    }
    if (isPress(event) || isHover(event)) send('move', event);
  });
  canvas.addEventListener('pointerup', (event) => {
    if (!isPress(event)) return;
    press = undefined;
    send('up', event);
    // Prompts change only now, so that nothing moves under a finger that is down.
    loop.run((game) => game.setTouch(event.pointerType !== 'mouse'));
  });
  for (const ending of /** @type {const} */ (['pointerleave', 'pointercancel'])) {
    canvas.addEventListener(ending, (event) => {
      if (!isPress(event) && !isHover(event)) return;
      press = undefined;
      send('gone', event);
    });
  }
  element('stage', HTMLElement).addEventListener('contextmenu', (event) => event.preventDefault());
}
