// The switch that shows the game as a board's panel does.

/** @import { FrontEnd } from './hanoi.js' */
import { element, opens } from './dom.js';
import { panels } from './hanoi.js';
import { tell } from './messages.js';
import { show, shownPanel } from './screen.js';

/**
 * The part to ask for in a shop.
 * @type {Record<string, string>}
 */
const PARTS = {
  oled: 'SSD1306 OLED',
  nokia: 'Nokia 5110',
  tft: 'ST7735 TFT',
  lcd: 'Pico-LCD-1.3',
  wide: 'ILI9341 TFT',
};

const list = element('board-list', HTMLElement);

/** @param {FrontEnd} game */
export function offerBoards(game) {
  const choices = panels().map(({ name, width, height, color }) => {
    const detail = `${width}×${height}, ${color ? 'colour' : 'one bit'}`;
    return { name, width, height, color, title: PARTS[name] ?? name, detail };
  });
  const noBoard = {
    name: '',
    width: 400,
    height: 240,
    color: true,
    title: 'No board',
    detail: 'The whole window',
  };

  /** @param {typeof noBoard} choice */
  const choose = ({ name, title, width, height }) => {
    try {
      show(game, name);
    } catch (reason) {
      tell(`This game does not fit the ${title}: ${reason}.`);
      return;
    }
    element('silkscreen', HTMLElement).textContent = `${title} · ${width}×${height}`;
    const address = new URL(location.href);
    if (name) address.searchParams.set('board', name);
    else address.searchParams.delete('board');
    history.replaceState(null, '', address);
    markChosen();
  };

  for (const choice of [noBoard, ...choices]) {
    list.append(card(choice, () => choose(choice)));
  }
  markChosen();
  opens('open-boards', element('boards', HTMLDialogElement));

  const asked = new URLSearchParams(location.search).get('board')?.toLowerCase();
  const choice = choices.find(({ name }) => name === asked);
  if (choice) choose(choice);
  else if (asked)
    tell(`The link names no board: try ${choices.map(({ name }) => name).join(', ')}.`);
}

function markChosen() {
  for (const button of list.querySelectorAll('button')) {
    button.setAttribute('aria-current', String(button.value === shownPanel()));
  }
}

/**
 * @param {{ name: string, title: string, detail: string, width: number, height: number, color: boolean }} choice
 * @param {() => void} onClick
 */
function card({ name, title, detail, width, height, color }, onClick) {
  const button = Object.assign(document.createElement('button'), {
    className: 'card',
    value: name,
  });
  const thumbnail = document.createElement('span');
  thumbnail.className = color ? 'thumbnail' : 'thumbnail one-bit';
  thumbnail.style.cssText = `--columns: ${width}; --rows: ${height}`;
  button.append(
    thumbnail,
    Object.assign(document.createElement('b'), { textContent: title }),
    Object.assign(document.createElement('small'), { textContent: detail }),
  );
  button.addEventListener('click', onClick);
  return button;
}
