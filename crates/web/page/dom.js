/**
 * The element of the page with this id, which must be of this kind.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`the page has no ${kind.name} called ${id}`);
}

export const canvas = element('screen', HTMLCanvasElement);

/**
 * Makes a button open a dialog. A click outside closes it, and the keys then go back to the game.
 * @param {string} buttonId
 * @param {HTMLDialogElement} dialog
 */
export function opens(buttonId, dialog) {
  element(buttonId, HTMLButtonElement).addEventListener('click', () => dialog.showModal());
  dialog.addEventListener('click', (event) => {
    if (event.target === dialog) dialog.close();
  });
  dialog.addEventListener('close', () => canvas.focus());
}
