// Keys, mouse, fingers and the board's buttons.

/** @import { Button, FrontEnd, Pointer } from './hanoi.js' */
import { canvas, element } from './dom.js';
import { narrate } from './messages.js';
import { locate } from './screen.js';
import { allowSound } from './sound.js';

const MAIN_BUTTON = 0;
const RIGHT_BUTTON = 2;

/**
 * @param {FrontEnd} game
 * @param {() => void} update Called after each input.
 */
export function listen(game, update) {
  // These come first, so that the gesture which allows sound is itself heard.
  for (const gesture of ['keydown', 'pointerdown', 'pointerup', 'click']) {
    addEventListener(gesture, allowSound, { capture: true });
  }
  game.setTouch(matchMedia('(pointer: coarse)').matches);
  element('describe', HTMLButtonElement).addEventListener('click', () => narrate(game.describe()));
  listenToKeys(game, update);
  listenToPointer(game, update);
  for (const button of element('pad', HTMLElement).querySelectorAll('button')) {
    listenToButton(button, game, update);
  }
}

/**
 * @param {FrontEnd} game
 * @param {() => void} update
 */
function listenToKeys(game, update) {
  addEventListener('keydown', (event) => {
    const isShortCut = event.ctrlKey || event.altKey || event.metaKey;
    const pressesButton =
      event.target instanceof HTMLButtonElement && ['Enter', ' '].includes(event.key);
    if (isShortCut || pressesButton || document.querySelector('dialog[open]')) return;
    if (game.key(event.key, event.code, event.repeat, performance.now())) {
      event.preventDefault();
      canvas.focus();
      game.setTouch(false);
      update();
    } else if (event.key.toLowerCase() === 'b') {
      narrate(game.describe());
    }
  });
}

/**
 * @param {FrontEnd} game
 * @param {() => void} update
 */
function listenToPointer(game, update) {
  /**
   * @param {Pointer} what
   * @param {PointerEvent} event
   */
  const send = (what, event) => {
    // A second finger or a resting palm must not take the disk from the first.
    if (!event.isPrimary) return;
    const { x, y } = locate(event);
    game.pointer(what, x, y, performance.now());
    update();
  };
  canvas.addEventListener('pointerdown', (event) => {
    if (event.button === MAIN_BUTTON) {
      canvas.setPointerCapture(event.pointerId);
      send('down', event);
    } else if (event.button === RIGHT_BUTTON) {
      tap(game, 'back');
      update();
    }
  });
  canvas.addEventListener('pointerup', (event) => {
    if (event.button !== MAIN_BUTTON) return;
    send('up', event);
    // Prompts change only now, so that nothing moves under a finger that is down.
    game.setTouch(event.pointerType !== 'mouse');
  });
  canvas.addEventListener('pointermove', (event) => send('move', event));
  canvas.addEventListener('pointerleave', (event) => send('gone', event));
  canvas.addEventListener('pointercancel', (event) => send('gone', event));
  element('stage', HTMLElement).addEventListener('contextmenu', (event) => event.preventDefault());
}

/**
 * @param {HTMLButtonElement} button
 * @param {FrontEnd} game
 * @param {() => void} update
 */
function listenToButton(button, game, update) {
  const name = /** @type {Button} */ (button.value);
  let pressedByPointer = false;
  button.addEventListener('pointerdown', (event) => {
    if (event.button !== MAIN_BUTTON) return;
    pressedByPointer = true;
    button.setPointerCapture(event.pointerId);
    button.classList.add('pressed');
    game.press(name, performance.now());
    update();
  });
  for (const ending of ['pointerup', 'pointercancel']) {
    button.addEventListener(ending, () => {
      button.classList.remove('pressed');
      game.release();
    });
  }
  // The keys stay with the game.
  button.addEventListener('mousedown', (event) => event.preventDefault());
  // A screen reader clicks with no pointer.
  button.addEventListener('click', () => {
    if (!pressedByPointer) tap(game, name);
    pressedByPointer = false;
    update();
  });
}

/**
 * @param {FrontEnd} game
 * @param {Button} button
 */
function tap(game, button) {
  game.press(button, performance.now());
  game.release();
}
