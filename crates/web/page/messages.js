// Words from the page itself, seen and heard, and the game's words for a screen reader.

import { canvas, element } from './dom.js';

const BRIEF_MILLIS = 4000;

const box = element('message', HTMLElement);
const text = element('message-text', HTMLElement);
const actionButton = element('message-action', HTMLButtonElement);
const narration = element('narration', HTMLElement);
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

function dismiss() {
  box.hidden = true;
  if (box.contains(document.activeElement)) canvas.focus();
}

element('message-close', HTMLButtonElement).addEventListener('click', dismiss);

/**
 * Shows a message until it is dismissed or another takes its place.
 * @param {string} words
 * @param {{ label: string, run: () => void }} [action]
 */
export function tell(words, action) {
  clearTimeout(timer);
  box.hidden = false;
  text.textContent = words;
  actionButton.hidden = !action;
  actionButton.textContent = action?.label ?? '';
  actionButton.onclick = () => {
    dismiss();
    action?.run();
  };
}

/** @param {string} words */
export function tellBriefly(words) {
  tell(words);
  timer = setTimeout(dismiss, BRIEF_MILLIS);
}

/**
 * A new element is read aloud even if its words are the same as the last one's.
 * @param {string} words
 */
export function narrate(words) {
  narration.replaceChildren(Object.assign(document.createElement('p'), { textContent: words }));
}
