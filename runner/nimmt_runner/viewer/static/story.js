// The turn so far in words, with the prints and faults of the reader's own bots.

import { html, ofSeat } from "./dom.js";
import { placeOf } from "./games.js";
import { verdictLines } from "./review.js";

function note(game, { seat, text, fault }) {
  const label = `${game.seats[seat].name} ${fault ? "had a fault" : "printed"}`;
  const parts = [html("figcaption", {}, label), html("pre", {}, text)];
  return ofSeat(html("figure", { class: fault ? "note bad" : "note" }, parts), game, seat);
}

function line(game, frame) {
  const node = html("li", { "data-kind": frame.kind }, frame.text);
  return frame.seat === undefined ? node : ofSeat(node, game, frame.seat);
}

export function story() {
  const heading = html("h2", { class: "eyebrow" });
  const notes = html("div", {
    class: "notes",
    tabindex: 0,
    role: "group",
    "aria-label": "Your bot's output",
  });
  const lines = html("ol", { class: "lines", tabindex: 0, "aria-label": "This turn so far" });
  let drawn = {};
  return {
    element: html("section", { class: "story panel" }, heading, html("div", {}, lines, notes)),
    draw(state) {
      const { game, frame, knower } = state;
      const { turn } = frame;
      heading.textContent = placeOf(frame);
      const told = turn.frames.filter(
        (each) => each.index <= frame.index && each.kind !== "restart",
      );
      lines.replaceChildren(...told.map((each) => line(game, each)), ...verdictLines(state));
      // Left alone within a turn, so that a reader keeps their place in a long traceback.
      if (drawn.turn !== turn || drawn.knower !== knower) {
        const known = turn.notes.filter(({ seat }) => knower === null || knower === seat);
        notes.replaceChildren(...known.map((each) => note(game, each)));
        notes.hidden = known.length === 0;
        drawn = { turn, knower };
      }
      lines.scrollTop = lines.scrollHeight;
    },
  };
}

// Speech is slower than playback, so a playing viewer speaks only of what matters.
export function announcer() {
  const element = html("p", { class: "visually-hidden", role: "status" });
  let spoken = null;
  return {
    element,
    draw({ frame, playing }) {
      if (
        frame === spoken ||
        (playing && !["take", "fault", "score", "result"].includes(frame.kind))
      )
        return;
      element.textContent =
        frame.turn === spoken?.turn ? frame.text : `${placeOf(frame)}. ${frame.text}`;
      spoken = frame;
    },
  };
}
