/** Something that the page draws, and draws again when it changes. */
export class Watched {
  /** @type {(() => void)[]} */
  #watchers = [];

  /** @param {() => void} watcher called now, and at each change */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher();
  }

  announce() {
    for (const watcher of this.#watchers) watcher();
  }
}
