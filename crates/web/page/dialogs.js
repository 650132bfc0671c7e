// The page's dialogs. The game is paused behind each.

/** @import { Loop } from './loop.js' */
import { canvas } from './dom.js';

/**
 * Shows a dialog until a button, Escape or a click outside closes it.
 * @param {HTMLDialogElement} dialog
 * @param {Loop} loop
 * @returns {Promise<string>} The value of the button that closed it, if one did.
 */
export function ask(dialog, loop) {
  dialog.returnValue = '';
  dialog.onclick = (event) => {
    if (event.target === dialog) dialog.close();
  };
  // A dialog gives the focus back to what had it, and the keys belong with the game.
  canvas.focus();
  dialog.showModal();
  loop.pause();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      loop.run();
      resolve(dialog.returnValue);
    };
  });
}

/** @returns {HTMLDialogElement | null} */
export const openDialog = () => document.querySelector('dialog[open]');
