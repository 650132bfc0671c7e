// The canvas: its size and place, and its picture.

/** @import { FrontEnd } from './hanoi.js' */
import { canvas, element } from './dom.js';

const stage = element('stage', HTMLElement);
const room = element('room', HTMLElement);
const themeColor = element('theme-color', HTMLMetaElement);
let colors = '';

/**
 * Shows the game on a panel, or with no name on the whole window.
 * Throws the reason, and changes nothing, if the game in play does not fit.
 * @param {FrontEnd} game
 * @param {string} panel
 */
export function show(game, panel) {
  const before = shownPanel();
  markPanel(panel);
  try {
    place(game, panel);
  } catch (reason) {
    markPanel(before);
    throw reason;
  }
  paint(game);
}

export function shownPanel() {
  return stage.dataset.panel ?? '';
}

/**
 * Fits the game to its room again whenever that changes size or moves to another monitor.
 * @param {FrontEnd} game
 */
export function followWindow(game) {
  const refit = () => {
    try {
      show(game, shownPanel());
    } catch {
      // A window too small for the game crops the picture that it had.
    }
  };
  const followDensity = () => {
    refit();
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener('change', followDensity, { once: true });
  };
  new ResizeObserver(refit).observe(room);
  followDensity();
}

/** @param {FrontEnd} game */
export function paint(game) {
  const pixels = game.draw();
  if (!pixels) return;
  const picture = new ImageData(new Uint8ClampedArray(pixels), canvas.width);
  canvas.getContext('2d', { alpha: false })?.putImageData(picture, 0, 0);
  if (colors !== game.colors()) {
    const { style } = document.documentElement;
    style.cssText = colors = game.colors();
    themeColor.content = style.getPropertyValue('--background');
  }
}

/**
 * The pixel of the room under a pointer.
 * @param {PointerEvent} event
 */
export function locate(event) {
  const { left, top } = room.getBoundingClientRect();
  return { x: monitorPixels(event.clientX - left), y: monitorPixels(event.clientY - top) };
}

/** @param {string} panel */
function markPanel(panel) {
  if (panel) stage.dataset.panel = panel;
  else delete stage.dataset.panel;
}

/**
 * @param {FrontEnd} game
 * @param {string} panel
 */
function place(game, panel) {
  const bounds = room.getBoundingClientRect();
  const placement = game.show(panel, monitorPixels(bounds.width), monitorPixels(bounds.height));
  canvas.width = placement.columns;
  canvas.height = placement.rows;
  canvas.style.width = cssLength(placement.width);
  canvas.style.height = cssLength(placement.height);
  canvas.style.setProperty('--left', cssLength(placement.left));
  canvas.style.setProperty('--top', cssLength(placement.top));
}

/** @param {number} cssPixels */
const monitorPixels = (cssPixels) => Math.floor(cssPixels * devicePixelRatio);

/** @param {number} pixels */
const cssLength = (pixels) => `${pixels / devicePixelRatio}px`;
