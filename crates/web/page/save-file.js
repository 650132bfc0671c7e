// The save as a `hanoi.save` file, and the ways out when it cannot be stored.

/** @import { Obstacle, SaveStore } from './storage.js' */
import { element, opens } from './dom.js';
import { FrontEnd } from './hanoi.js';
import { tell, tellBriefly } from './messages.js';
import { takeOver } from './storage.js';

/**
 * @param {FrontEnd} game
 * @param {SaveStore} store
 * @param {() => void} update
 */
export function offerSaveFile(game, store, update) {
  const chooser = element('file', HTMLInputElement);
  const flush = () => {
    game.pause(performance.now());
    update();
  };
  opens('open-saves', element('saves', HTMLDialogElement));

  element('export', HTMLButtonElement).addEventListener('click', () => {
    flush();
    if (store.latest) download(store.latest, 'hanoi.save');
    else tellBriefly('There is nothing to export until you have played.');
  });

  element('import', HTMLButtonElement).addEventListener('click', () => chooser.click());
  chooser.addEventListener('change', async () => {
    const file = chooser.files?.[0];
    const bytes = file && (await read(file));
    // Choosing the same file again is then a change too.
    chooser.value = '';
    if (!bytes) return;
    const run = () => {
      game.loadStored(bytes);
      if (store.write(bytes)) tellBriefly(`Imported ${file.name}.`);
      else tell(`Opened ${file.name}, but it could not be stored in this browser.`);
      update();
    };
    flush();
    if (store.latest)
      tell(`Replace your records and game with those in ${file.name}?`, { label: 'Replace', run });
    else run();
  });
}

/**
 * The game has said what is wrong. This offers what can be done about it.
 * @param {SaveStore} store
 * @param {Obstacle} obstacle
 */
export function offerWayOut(store, obstacle) {
  if (obstacle === 'other tab') {
    tell('Another tab has your save, so this one is not saving.', {
      label: 'Reload it here',
      run: takeOver,
    });
  } else if (obstacle === 'refused') {
    tell(
      'This browser refuses storage. To keep your records, export a save file before you leave.',
    );
  } else {
    const run = () => {
      download(store.storedBytes() ?? new Uint8Array(), 'hanoi-unreadable.save');
      store.giveUpUnreadable();
    };
    tell('Nothing is saved over a save that cannot be read.', {
      label: 'Download it and start afresh',
      run,
    });
  }
}

/**
 * The bytes of a save that will load. Of any other file, the player is told why not.
 * @param {File} file
 */
async function read(file) {
  try {
    // One byte more than any save holds is enough for the game to refuse a longer file.
    const bytes = new Uint8Array(await file.slice(0, FrontEnd.saveCapacity() + 1).arrayBuffer());
    FrontEnd.checkSave(bytes);
    return bytes;
  } catch (reason) {
    tell(`Cannot import ${file.name}: ${reason}. Nothing has changed.`);
    return undefined;
  }
}

/**
 * @param {Uint8Array} bytes
 * @param {string} name
 */
function download(bytes, name) {
  // A save is so small that its address need never be revoked.
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
}
