// Each seat's bullheads through the game. A click jumps there.

import { html, ofSeat, percent, styled, svg } from "./dom.js";
import { progress } from "./games.js";

// A round step that cuts `span` into at most `most` parts.
function roundStep(span, most) {
  const power = 10 ** Math.floor(Math.log10(Math.max(span / most, 1)));
  return [1, 2, 5, 10].map((factor) => factor * power).find((step) => span / step <= most);
}

function gridLines(game, top) {
  const level = (value, label, kind) =>
    styled(html("span", { class: `level ${kind}` }, html("span", {}, label)), {
      bottom: percent(value / top),
    });
  const step = roundStep(top, 5);
  const levels = Array.from({ length: Math.floor(top / step) + 1 }, (_, index) =>
    level(index * step, index * step, ""),
  );
  if (game.target !== null)
    levels.push(level(game.target, `Game ends at ${game.target}`, "target"));

  const starts = game.turns.filter(({ turn }) => turn === 0);
  const [unit, spans] = starts.length > 1 ? ["deal", starts] : ["turn", game.turns];
  const every = roundStep(spans.length, 6);
  const ticks = spans
    .filter((_, index) => index % every === 0)
    .map((each) =>
      styled(html("span", { class: "tick" }, html("span", {}, `${unit} ${each[unit] + 1}`)), {
        left: percent(progress(game, each.start)),
      }),
    );
  return [...levels, ...ticks];
}

function lines(game, top, until) {
  const last = game.frames.length - 1;
  const path = (seat) => {
    const takes = game.frames
      .slice(0, until + 1)
      .filter((frame) => frame.kind === "take" && frame.seat === seat);
    const rises = takes.map((frame) => `H${frame.index}V${top - frame.scores[seat]}`);
    return ofSeat(svg("path", { d: `M0 ${top}${rises.join("")}H${until}` }), game, seat);
  };
  return svg(
    "svg",
    { viewBox: `0 0 ${last} ${top}`, preserveAspectRatio: "none" },
    game.seats.map((_, seat) => path(seat)),
  );
}

export function chart(player) {
  const plot = html("div", { class: "plot", role: "img" });
  plot.addEventListener("click", ({ clientX }) => {
    const { left, width } = plot.getBoundingClientRect();
    player.seek(Math.round(((clientX - left) / width) * (player.game.frames.length - 1)));
  });
  const legend = html("div", { class: "legend", "aria-hidden": true });
  const cursor = html("span", { class: "cursor" });
  let top, drawnUntil;
  // The scale too is fitted to the frames up to `until`, or it would give the result away.
  function drawLines(game, until) {
    const { scores } = game.frames[until];
    top = Math.ceil(Math.max(...scores, game.target ?? 0, 5) * 1.08);
    const finals = game.seats.map(({ name }, seat) => `${name} ${scores[seat]}`);
    plot.setAttribute("aria-label", `Chart of bullheads, which ends at ${finals.join(", ")}`);
    plot.replaceChildren(...gridLines(game, top), lines(game, top, until), cursor);
    drawnUntil = until;
  }
  return {
    element: html(
      "section",
      { class: "chart panel" },
      html(
        "div",
        { class: "chart-head" },
        html("h2", { class: "eyebrow" }, "Bullheads through the game"),
        legend,
      ),
      plot,
    ),
    prepare({ game }) {
      drawnUntil = null;
      legend.replaceChildren(
        ...game.seats.map(({ name }, seat) =>
          ofSeat(html("span", { onclick: () => player.highlight(seat) }, name), game, seat),
        ),
      );
      cursor.replaceChildren(...game.seats.map((_, seat) => ofSeat(html("span"), game, seat)));
    },
    draw({ game, frame, spoilers }) {
      const until = spoilers ? game.frames.length - 1 : frame.index;
      if (until !== drawnUntil) drawLines(game, until);
      styled(cursor, { left: percent(progress(game, frame.index)) });
      frame.scores.forEach((score, seat) =>
        styled(cursor.children[seat], { bottom: percent(score / top) }),
      );
    },
  };
}
