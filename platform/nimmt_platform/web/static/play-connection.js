// The page's line to its table. The site never makes a request wait, so the page keeps asking.

const PATIENCE_MS = 15_000;
const RETRY_MS = 1000;

export class Refused extends Error {}

export class Connection {
  #wake = () => {};
  #woken = false;

  // `onOffline` is told whenever the site stops or starts answering.
  constructor(tableId, key, onOffline) {
    Object.assign(this, { tableId, onOffline, headers: key ? { "X-Seat-Key": key } : {} });
  }

  // The scene that follows this one, or null if nothing has changed.
  look({ revision, finished }) {
    return this.#ask(`/tables/${this.tableId}/scene?revision=${revision}&since=${finished}`);
  }

  read(path) {
    return this.#ask(`/api/v1/tables/${this.tableId}/${path}`);
  }

  // Everything that a page sends is harmless to send twice.
  async send(path, body = {}) {
    const headers = { "Content-Type": "application/json" };
    const options = { method: "POST", body: JSON.stringify(body), headers };
    try {
      return await this.#ask(`/api/v1/tables/${this.tableId}/${path}`, options);
    } finally {
      this.wake();
    }
  }

  // Wait so long, or until `wake` is called.
  async rest(milliseconds) {
    if (!this.#woken) {
      await new Promise((resolve) => {
        this.#wake = resolve;
        setTimeout(resolve, milliseconds);
      });
    }
    this.#woken = false;
  }

  wake() {
    this.#woken = true;
    this.#wake();
  }

  async #ask(url, options = {}) {
    const headers = { ...this.headers, ...options.headers };
    for (;;) {
      try {
        const signal = AbortSignal.timeout(PATIENCE_MS);
        const response = await fetch(url, { ...options, headers, signal });
        if (response.status < 500) {
          this.onOffline(false);
          if (!response.ok) throw new Refused(await reasonOf(response));
          return response.status === 204 ? null : await response.json();
        }
      } catch (error) {
        if (error instanceof Refused) throw error;
      }
      this.onOffline(true);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

async function reasonOf(response) {
  const answer = await response.json().catch(() => null);
  return answer?.error?.message ?? "This table has been put away.";
}
