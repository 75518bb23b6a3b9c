// The viewer's state, and all that can change it. It draws nothing, but sends three events:
// "game" when another game is in, "change" for anything else, and "failure" when a game won't load.

import { loadGame, nextTurn, previousTurn, startOf } from "./games.js";

// Milliseconds that a frame stays, at normal speed.
const DWELL = {
  choose: 700,
  reveal: 1400,
  place: 950,
  take: 2400,
  restart: 900,
  fault: 3000,
  score: 3000,
  result: 4500,
};

export class Player extends EventTarget {
  game = null;
  frame = null;
  playing = false;
  speed = 1;
  knower = null; // the seat whose knowledge is shown; null shows all hands
  highlighted = null; // a seat
  spoilers = true; // whether the scrubber and the chart show what is to come
  #timer;
  #wanted = null; // the latest request for a game, while it is on its way

  constructor(gameCount, gameUrl) {
    super();
    Object.assign(this, { gameCount, gameUrl });
  }

  async open({ game, deal = 0, turn = 0 }) {
    const index = Math.min(Math.max(game, 0), this.gameCount - 1);
    const request = (this.#wanted = {});
    clearTimeout(this.#timer);
    const loaded =
      index === this.game?.index
        ? this.game
        : await loadGame(this.gameUrl, index).catch((error) => error);
    if (request !== this.#wanted) return;
    this.#wanted = null;
    if (loaded instanceof Error) return this.#fail({ game: index, deal, turn }, loaded);
    if (loaded !== this.game) this.#changeGame(loaded);
    this.#show(startOf(loaded, deal, turn));
  }

  seek(index) {
    this.playing = false;
    this.#show(index);
  }

  step(by) {
    this.seek(this.frame.index + by);
  }

  stepTurn(by) {
    this.seek(by < 0 ? previousTurn(this.game, this.frame) : nextTurn(this.frame));
  }

  toggle() {
    this.playing = !this.playing;
    if (!this.playing) this.#show(this.frame.index);
    else this.#show(this.#atEnd() ? 0 : this.frame.index + 1);
  }

  set(choices) {
    Object.assign(this, choices);
    this.#show(this.frame.index);
  }

  highlight(seat) {
    this.set({ highlighted: seat === this.highlighted ? null : seat });
  }

  #atEnd() {
    return this.frame === this.game.frames.at(-1);
  }

  // Seats rotate between games, and the reader's choices follow the bot.
  #changeGame(game) {
    const follow = (seat) =>
      seat === null ? null : game.seats.findIndex(({ bot }) => bot === this.game.seats[seat].bot);
    Object.assign(this, {
      knower: follow(this.knower),
      highlighted: follow(this.highlighted),
      game,
    });
    this.dispatchEvent(new Event("game"));
  }

  #show(index) {
    const { frames } = this.game;
    const previous = this.frame;
    this.frame = frames[Math.min(Math.max(index, 0), frames.length - 1)];
    if (this.#atEnd() && this.game.index === this.gameCount - 1) this.playing = false;
    clearTimeout(this.#timer);
    if (this.playing && !this.#wanted) {
      this.#timer = setTimeout(() => this.#advance(), DWELL[this.frame.kind] / this.speed);
    }
    this.dispatchEvent(new CustomEvent("change", { detail: { previous } }));
  }

  #advance() {
    if (this.#atEnd()) this.open({ game: this.game.index + 1 });
    else this.#show(this.frame.index + 1);
  }

  #fail(place, error) {
    if (this.game) this.seek(this.frame.index);
    this.dispatchEvent(new CustomEvent("failure", { detail: { place, error } }));
  }
}
