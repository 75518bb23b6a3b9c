// The replay viewer's table and seats, playing one game after another by themselves.

import { board } from "./theme/board.js";
import { html } from "./theme/dom.js";
import { placeOf } from "./theme/games.js";
import { withMotion } from "./theme/motion.js";
import { Player } from "./theme/player.js";
import { seats } from "./theme/seats.js";

const SPEED = 1.25;
const RESULT_MS = 6000;
const RETRY_MS = 3000;

export class Screen {
  #root = document.querySelector(".screen .viewer");
  #caption = document.querySelector(".screen [data-caption]");
  #pause = document.getElementById("pause");
  #choose;
  #player = null;
  #timer;

  // `choose` gives the next {url, game, caption}, or null while there is none.
  constructor(choose) {
    this.#choose = choose;
    this.#pause.onclick = () => {
      this.#pause.ariaPressed = String(!this.#paused);
      clearTimeout(this.#timer);
      if (this.#player?.frame) this.#player.set({ playing: !this.#paused });
      else this.start();
    };
  }

  get #paused() {
    return this.#pause.ariaPressed === "true";
  }

  start() {
    this.stop();
    const next = this.#choose();
    if (!next) return this.#startIn(RETRY_MS);
    // As the last game that it knows of, the player stops at this one's end.
    const player = (this.#player = new Player(next.game + 1, next.url));
    const parts = [board(), seats(player)];
    const on = (name, listener) =>
      player.addEventListener(name, (event) => player === this.#player && listener(event.detail));
    on("game", () => this.#layOut(player, parts));
    on("change", ({ previous }) => this.#draw(player, parts, previous, next.caption));
    on("failure", () => {
      const notice = "The game could not be loaded. Trying again…";
      this.#root.replaceChildren(html("p", { class: "nothing-yet" }, notice));
      this.#startIn(RETRY_MS);
    });
    Object.assign(player, { playing: !this.#paused, speed: SPEED });
    player.open({ game: next.game });
  }

  stop() {
    const player = this.#player;
    this.#player = null;
    clearTimeout(this.#timer);
    if (player?.frame) player.set({ playing: false });
    else if (player) player.playing = false;
  }

  #startIn(milliseconds) {
    clearTimeout(this.#timer);
    if (!this.#paused) this.#timer = setTimeout(() => this.start(), milliseconds);
  }

  #layOut(player, parts) {
    // A review's marks cannot be read without their key.
    for (const turn of player.game.turns) turn.verdicts = [];
    this.#root.classList.toggle("most-wins", player.game.most_wins);
    this.#root.replaceChildren(
      html("div", { class: "stage" }, parts[0].element),
      html("div", { class: "beside" }, parts[1].element),
    );
    parts.forEach((part) => part.prepare(player));
  }

  #draw(player, parts, previous, caption) {
    const { frame, game } = player;
    const draw = () => parts.forEach((part) => part.draw(player));
    const moves = previous && previous !== frame && previous.turn.deal === frame.turn.deal;
    if (moves) withMotion(this.#root, player, draw);
    else draw();
    this.#caption.textContent = `${caption} · ${placeOf(frame)}`;
    if (frame === game.frames.at(-1)) this.#startIn(RESULT_MS);
  }
}
