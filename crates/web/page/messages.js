// Words from the page itself, seen and heard, and the game's words for a screen reader.

import { canvas, element } from './dom.js';

/**
 * What a banner is about. A mishap is something that the player tried and that did not work.
 * @typedef {'mishap' | 'clipboard' | 'storage' | 'eviction' | 'version'} Cause
 */
/** @typedef {{ label: string, run: () => void }} Action */

const ACKNOWLEDGE_MILLIS = 2500;

const banner = element('banner', HTMLElement);
const bannerText = element('banner-text', HTMLElement);
const actionButton = element('banner-action', HTMLButtonElement);
const status = element('status', HTMLElement);
const narration = element('narration', HTMLElement);

/**
 * The messages whose causes still hold, oldest first. The banner shows the newest.
 * @type {{ cause: Cause, words: string, action?: Action }[]}
 */
let messages = [];
/** @type {ReturnType<typeof setTimeout> | undefined} */
let statusTimer;

element('banner-close', HTMLButtonElement).addEventListener('click', dismiss);
actionButton.addEventListener('click', () => dismiss()?.action?.run());
banner.addEventListener('keydown', (event) => {
  if (event.key !== 'Escape') return;
  event.stopPropagation();
  dismiss();
});

/**
 * Shows a banner until it is dismissed or withdrawn.
 * @param {Cause} cause
 * @param {string} words
 * @param {Action} [action]
 */
export function tell(cause, words, action) {
  messages = [...messages.filter((message) => message.cause !== cause), { cause, words, action }];
  showNewest();
}

/** @param {Cause} cause */
export function withdraw(cause) {
  if (!messages.some((message) => message.cause === cause)) return;
  messages = messages.filter((message) => message.cause !== cause);
  showNewest();
}

/**
 * Says for a moment, in the title's place, that something has worked.
 * @param {string} words
 */
export function acknowledge(words) {
  withdraw('mishap');
  status.textContent = words;
  clearTimeout(statusTimer);
  statusTimer = setTimeout(() => status.replaceChildren(), ACKNOWLEDGE_MILLIS);
}

/**
 * A new element is read aloud even if its words are the same as the last one's.
 * @param {string} words
 */
export function narrate(words) {
  narration.replaceChildren(Object.assign(document.createElement('p'), { textContent: words }));
}

function dismiss() {
  const dismissed = messages.pop();
  canvas.focus();
  showNewest();
  return dismissed;
}

function showNewest() {
  const message = messages.at(-1);
  banner.hidden = !message;
  bannerText.textContent = message?.words ?? '';
  actionButton.hidden = !message?.action;
  actionButton.textContent = message?.action?.label ?? '';
}
