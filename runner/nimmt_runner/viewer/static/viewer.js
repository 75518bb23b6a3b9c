// Mounts the replay viewer on the element marked data-viewer, and joins its parts to the player.
// A part has an `element`, `draw` for each frame, and perhaps `prepare` for each game.

import { board } from "./board.js";
import { chart } from "./chart.js";
import { controls, listenToKeys } from "./controls.js";
import { html } from "./dom.js";
import { dropPendingLink, linkTo, readLink, showLink } from "./link.js";
import { withMotion } from "./motion.js";
import { Player } from "./player.js";
import { reviewBar } from "./review.js";
import { seats } from "./seats.js";
import { announcer, story } from "./story.js";
import { toolbar } from "./toolbar.js";

function layOut(player, faultedGames) {
  const parts = [
    toolbar(player, faultedGames),
    board(),
    controls(player),
    seats(player),
    story(),
    reviewBar(player),
    chart(player),
    announcer(),
  ];
  const [bar, table, buttons, hands, words, ...below] = parts.map((part) => part.element);
  const elements = [
    bar,
    html("div", { class: "stage" }, table, buttons),
    html("div", { class: "beside" }, hands, words),
    ...below,
  ];
  return { parts, elements };
}

function markHighlight(root, seat) {
  root.classList.toggle("highlighting", seat !== null);
  for (const node of root.querySelectorAll("[data-seat]")) {
    node.classList.toggle("highlighted", node.dataset.seat === String(seat));
  }
}

function failureNotice(player, { place, error }) {
  const retry = html(
    "button",
    { type: "button", class: "small", onclick: () => player.open(place) },
    "Try again",
  );
  return html(
    "p",
    { class: "notice bad", role: "alert" },
    `Game ${place.game + 1} could not be loaded: ${error.message}. `,
    retry,
  );
}

function mount(root) {
  const player = new Player(Number(root.dataset.games), root.dataset.gameUrl);
  if (!player.gameCount)
    return root.replaceChildren(html("p", { class: "notice" }, "This replay has no games."));
  const faultedGames = new Set(root.dataset.faultedGames?.split(" ").map((number) => number - 1));
  const { parts, elements } = layOut(player, faultedGames);
  const prepare = () => parts.forEach((part) => part.prepare?.(player));
  const draw = () => {
    parts.forEach((part) => part.draw(player));
    markHighlight(root, player.highlighted);
  };
  let notice = html("p", { class: "notice" }, "Loading the game…");
  root.classList.add("viewer");
  root.replaceChildren(notice);

  player.addEventListener("game", () => {
    if (!elements[0].isConnected) root.append(...elements);
    root.classList.toggle("most-wins", player.game.most_wins);
    prepare();
  });
  player.addEventListener("change", ({ detail: { previous } }) => {
    const { game, frame } = player;
    notice.remove();
    const adjacent = [game.frames[frame.index - 1], game.frames[frame.index + 1]].includes(
      previous,
    );
    if (adjacent && previous.turn.deal === frame.turn.deal) withMotion(root, player, draw);
    else draw();
    if (previous && previous.turn !== frame.turn) showLink(linkTo(game, frame));
  });
  player.addEventListener("failure", ({ detail }) => {
    notice.remove();
    notice = failureNotice(player, detail);
    root.prepend(notice);
    if (player.game) parts[0].prepare(player);
  });
  addEventListener("hashchange", ({ newURL }) => {
    dropPendingLink();
    // A pending link may have overwritten the address between the change and this event.
    const place = readLink(newURL);
    if (!place) return;
    // The link may stand far below, in a text log.
    root.querySelector(".board")?.scrollIntoView({ block: "nearest" });
    player.open(place);
  });
  listenToKeys(player);
  player.open(readLink() ?? { game: 0 });
}

mount(document.querySelector("[data-viewer]"));
