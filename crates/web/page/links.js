// Links to games, and the daily result to share.

/** @import { FrontEnd } from './hanoi.js' */
/** @import { Loop } from './loop.js' */
import { canvas, element } from './dom.js';
import { tidyAddress } from './history.js';
import { acknowledge, tell, withdraw } from './messages.js';

/** The most characters of a bad link that a message quotes. */
const LONGEST_QUOTE = 80;

const home = new URL('.', location.href).href;
const linkButton = element('copy-link', HTMLButtonElement);
const shareButton = element('share', HTMLButtonElement);

/** @param {Loop} loop */
export function followLinks(loop) {
  linkButton.addEventListener('click', () => copyLink(loop.game));
  shareButton.addEventListener('click', () => share(loop.game));
  addEventListener('hashchange', () => loop.run(openLink));
  loop.run(openLink);
}

/**
 * Shows each button while it has something to copy.
 * @param {FrontEnd} game
 */
export function offerCopies(game) {
  linkButton.hidden = game.link() === undefined;
  shareButton.hidden = game.shareLine() === undefined;
}

/** @param {FrontEnd} game */
export function copyLink(game) {
  return copy(`${home}#${game.link()}`, 'Link copied');
}

/**
 * A phone has a sheet of apps to share with. At a desk, the clipboard is what people expect.
 * @param {FrontEnd} game
 */
export async function share(game) {
  const text = `${game.shareLine()} ${home}`;
  if (navigator.share && matchMedia('(pointer: coarse)').matches) {
    try {
      return await navigator.share({ text });
    } catch (error) {
      const wasCancelled = error instanceof DOMException && error.name === 'AbortError';
      if (wasCancelled) return;
    }
  }
  await copy(text, 'Result copied');
}

/** @param {FrontEnd} game */
function openLink(game) {
  const text = decoded(location.hash.slice(1));
  // From here on the game is in the save, and a reload should not start it again.
  tidyAddress();
  if (!text) return;
  try {
    game.openLink(text);
    withdraw('mishap');
  } catch (reason) {
    const quote = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
    tell('mishap', `Cannot open the link “${quote}”: ${reason}.`);
  }
}

/**
 * A broken escape is left in, for the game to name.
 * @param {string} text
 */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/**
 * @param {string} text
 * @param {string} acknowledgement
 */
async function copy(text, acknowledgement) {
  canvas.focus();
  try {
    await navigator.clipboard.writeText(text);
    withdraw('clipboard');
    acknowledge(acknowledgement);
  } catch {
    tell('clipboard', `This browser would not copy it, so here it is:\n${text}`);
  }
}
