// Keeping the save from a browser that clears storage by itself.

import { element } from './dom.js';
import { tell } from './messages.js';
import { openSaveFile } from './save-file.js';

const WARNED_KEY = 'hanoi.warned';

// No feature test tells these apart from other browsers.
const promptsForLastingStorage = navigator.userAgent.includes('Firefox/');
const evictsSaves =
  navigator.vendor.startsWith('Apple') && !matchMedia('(display-mode: standalone)').matches;

export function askForLastingStorage() {
  element('eviction', HTMLElement).hidden = !evictsSaves;
  if (!promptsForLastingStorage) navigator.storage?.persist?.().catch(() => {});
}

/** Tells a player of Safari, once, how to keep what it would delete. */
export function warnOfEviction() {
  if (!evictsSaves) return;
  try {
    if (localStorage.getItem(WARNED_KEY)) return;
    localStorage.setItem(WARNED_KEY, 'yes');
  } catch {
    // Nothing is being stored, and the player has been told of that instead.
    return;
  }
  tell('eviction', 'Safari may delete your records after a week without a visit.', {
    label: 'Keep them',
    run: openSaveFile,
  });
}
