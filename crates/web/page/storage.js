// The save, in local storage as Base64. Nothing that this tab has not read is ever written over.

/** @import { FrontEnd } from './hanoi.js' */

const KEY = 'hanoi.save';
/** After a reload, the page before this one may take a moment to let go of the lock. */
const LOCK_WAIT_MILLIS = 1000;

/** @typedef {'other tab' | 'unreadable' | 'refused'} Obstacle */

export class SaveStore {
  /**
   * The newest save, whether or not it could be stored.
   * @type {Uint8Array | undefined}
   */
  latest;
  /**
   * Why nothing is being stored.
   * @type {Obstacle | undefined}
   */
  obstacle;
  /**
   * What this tab last read or wrote.
   * @type {string | null}
   */
  #stored = null;
  #lastWriteFailed = false;
  #game;
  #onObstacle;

  /**
   * @param {FrontEnd} game
   * @param {(obstacle: Obstacle) => void} onObstacle
   */
  constructor(game, onObstacle) {
    this.#game = game;
    this.#onObstacle = onObstacle;
  }

  /** Loads the game. Locking first means that no other tab saves between this load and our saves. */
  async open() {
    const isFirstTab = await lock(() => this.#yieldToOtherTab());
    try {
      this.#stored = localStorage.getItem(KEY);
    } catch {
      this.#game.notifySaveFailed();
      this.#stop('refused');
      return;
    }
    const bytes = this.storedBytes();
    if (bytes && !this.#game.loadStored(bytes)) {
      this.#stop('unreadable');
      return;
    }
    this.latest = bytes;
    if (!isFirstTab) this.#yieldToOtherTab();
  }

  /** Text that is not Base64 is given as it stands. */
  storedBytes() {
    if (this.#stored === null) return undefined;
    try {
      return Uint8Array.from(atob(this.#stored), (character) => character.charCodeAt(0));
    } catch {
      return new TextEncoder().encode(this.#stored);
    }
  }

  /** Stores the game's save if one is due. */
  save() {
    const bytes = this.#game.takeSave();
    if (bytes) this.write(bytes);
  }

  /** Stores the save that is due, or tries again the one that failed. */
  saveFinally() {
    const bytes = this.#game.takeSave() ?? (this.#lastWriteFailed ? this.latest : undefined);
    if (bytes) this.write(bytes);
  }

  /**
   * Says whether the bytes were stored. Only the first of a run of failures is told.
   * @param {Uint8Array} bytes
   */
  write(bytes) {
    this.latest = bytes;
    if (this.obstacle) return false;
    try {
      // Without HTTPS there are no locks, and this is how a second tab is found.
      if (localStorage.getItem(KEY) !== this.#stored) {
        this.#yieldToOtherTab();
        return false;
      }
      const text = btoa(String.fromCharCode(...bytes));
      localStorage.setItem(KEY, text);
      this.#stored = text;
      this.#lastWriteFailed = false;
    } catch {
      if (!this.#lastWriteFailed) this.#game.notifySaveFailed();
      this.#lastWriteFailed = true;
    }
    return !this.#lastWriteFailed;
  }

  /** Lets the next save replace one that could not be read. */
  giveUpUnreadable() {
    if (this.obstacle !== 'unreadable') return;
    this.obstacle = undefined;
    if (this.latest) this.write(this.latest);
  }

  #yieldToOtherTab() {
    if (this.obstacle) return;
    this.#game.notifyOtherTab();
    this.#stop('other tab');
  }

  /** @param {Obstacle} obstacle */
  #stop(obstacle) {
    this.obstacle = obstacle;
    this.#onObstacle(obstacle);
  }
}

/** Takes the save from whichever tab has it, and starts again from what that tab stored. */
export async function takeOver() {
  await navigator.locks?.request(KEY, { steal: true }, () => {});
  location.reload();
}

/**
 * Holds the lock for the life of the page, and says false if another tab has it.
 * @param {() => void} onLost
 * @returns {Promise<boolean>}
 */
async function lock(onLost) {
  if (!navigator.locks) return true;
  return (
    (await hold({ ifAvailable: true }, onLost)) ||
    hold({ signal: AbortSignal.timeout(LOCK_WAIT_MILLIS) }, onLost)
  );
}

/**
 * @param {LockOptions} options
 * @param {() => void} onLost
 * @returns {Promise<boolean>}
 */
function hold(options, onLost) {
  return new Promise((resolve) => {
    let isHeld = false;
    const request = navigator.locks.request(KEY, options, (granted) => {
      isHeld = granted !== null;
      resolve(isHeld);
      return isHeld ? new Promise(() => {}) : undefined;
    });
    // A browser that refuses storage refuses locks too, and that is no other tab.
    request.catch((error) => (isHeld ? onLost() : resolve(error.name === 'SecurityError')));
  });
}
