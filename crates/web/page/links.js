// Links to positions, and the daily result to share.

/** @import { FrontEnd } from './hanoi.js' */
import { canvas, element } from './dom.js';
import { tell, tellBriefly } from './messages.js';

/** More than the longest way to write a position that the game can show. */
const LONGEST_QUOTE = 80;

const linkButton = element('copy-link', HTMLButtonElement);
const shareButton = element('share', HTMLButtonElement);

/**
 * @param {FrontEnd} game
 * @param {() => void} update
 */
export function followLinks(game, update) {
  const home = new URL('.', location.href).href;
  linkButton.addEventListener('click', () => copy(`${home}#${game.position()}`));
  shareButton.addEventListener('click', () => copy(`${game.shareLine()} ${home}`));
  addEventListener('hashchange', () => {
    openLink(game);
    update();
  });
  openLink(game);
}

/**
 * Shows each button while it has something to copy.
 * @param {FrontEnd} game
 */
export function offerCopies(game) {
  linkButton.hidden = game.position() === undefined;
  shareButton.hidden = game.shareLine() === undefined;
}

/** @param {FrontEnd} game */
function openLink(game) {
  const text = decoded(location.hash.slice(1));
  if (!text) return;
  try {
    game.openLink(text);
    // From here on the game is in the save, and a reload should not start it again.
    history.replaceState(null, '', location.pathname + location.search);
  } catch (reason) {
    const quote = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
    tell(`Cannot open the position “${quote}”: ${reason}.`);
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

/** @param {string} text */
async function copy(text) {
  canvas.focus();
  try {
    await navigator.clipboard.writeText(text);
    tellBriefly(`Copied: ${text}`);
  } catch {
    tell(`This browser would not copy it, so here it is:\n${text}`);
  }
}
