// JSON in the browser's storage, any use of which the browser may refuse.

export class Store {
  #storage;

  /** @param {() => Storage} storage even naming it can be refused */
  constructor(storage) {
    this.#storage = storage;
  }

  /** Null if it is absent or damaged, and undefined if refused. @type {(key: string) => any} */
  get(key) {
    try {
      return JSON.parse(`${this.#storage().getItem(key)}`);
    } catch (error) {
      return error instanceof SyntaxError ? null : undefined;
    }
  }

  /** Undefined removes it. Says whether that was allowed. @type {(key: string, value: unknown) => boolean} */
  set(key, value) {
    try {
      if (value === undefined) this.#storage().removeItem(key);
      else this.#storage().setItem(key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }

  keys() {
    try {
      return Object.keys(this.#storage());
    } catch {
      return [];
    }
  }
}

export const browserStore = new Store(() => localStorage);
export const tabStore = new Store(() => sessionStorage);
