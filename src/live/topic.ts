type Listener<Value> = (value: Value) => void;

interface Audience<Value> {
  listeners: Set<Listener<Value>>;
  /** They hear the next value whether or not it has changed, since it may have changed just before they came. */
  newcomers: Set<Listener<Value>>;
  stamp: string | undefined;
}

/** Things that are followed by id. However many follow one, it is read once a tick. */
export class Topic<Value> {
  readonly #audiences = new Map<string, Audience<Value>>();
  readonly #read: (ids: string[]) => Promise<ReadonlyMap<string, Value>>;
  readonly #stampOf: (value: Value) => string;

  /** Listeners hear of a value when its stamp changes. An id that `read` leaves out is skipped for that tick. */
  constructor(
    read: (ids: string[]) => Promise<ReadonlyMap<string, Value>>,
    stampOf: (value: Value) => string,
  ) {
    this.#read = read;
    this.#stampOf = stampOf;
  }

  /** Returns the function that stops following. */
  follow(id: string, listener: Listener<Value>): () => void {
    const audience: Audience<Value> = this.#audiences.get(id) ?? {
      listeners: new Set(),
      newcomers: new Set(),
      stamp: undefined,
    };
    this.#audiences.set(id, audience);
    audience.listeners.add(listener);
    audience.newcomers.add(listener);
    return () => {
      audience.newcomers.delete(listener);
      if (audience.listeners.delete(listener) && audience.listeners.size === 0) this.#audiences.delete(id);
    };
  }

  async tick(): Promise<void> {
    if (this.#audiences.size === 0) return;
    for (const [id, value] of await this.#read([...this.#audiences.keys()])) {
      const audience = this.#audiences.get(id);
      if (!audience) continue;
      const stamp = this.#stampOf(value);
      const told = [...(stamp === audience.stamp ? audience.newcomers : audience.listeners)];
      audience.stamp = stamp;
      audience.newcomers.clear();
      for (const listener of told) listener(value);
    }
  }
}
