// Each seat's name, score and hand.

import { bullheads, card, fill, heroStar, html, ofSeat, styled } from "./dom.js";
import { pendingVerdict, withWorth } from "./review.js";

const ordinal = (rank) => `${rank}${["st", "nd", "rd"][rank - 1] ?? "th"}`;

function badges(game, frame, seat) {
  const { rank } = game.seats[seat];
  const fault = frame.faults[seat];
  return [
    frame.seats[seat].hero && heroStar(),
    fault && html("span", { class: "badge faulted" }, fault.replace("_", " ")),
    frame.kind === "result" &&
      html("span", { class: rank === 1 && !fault ? "badge good" : "badge" }, ordinal(rank)),
    frame.kind === "take" &&
      frame.seat === seat &&
      html("span", { class: "badge gain" }, `+${frame.bullheads}`),
  ].filter(Boolean);
}

function seatPanel(player, game, seat) {
  const { name } = game.seats[seat];
  const button = html(
    "button",
    { type: "button", class: "seat-name", title: `Highlight ${name}` },
    html("span", {}, name),
  );
  const marks = html("span", { class: "seat-badges" });
  const score = html("span", { class: "score" });
  const hand = html("div", { class: "hand", role: "group" });
  const head = html("div", { class: "seat-head" }, button, marks);
  const element = html(
    "li",
    { class: "seat", onclick: () => player.highlight(seat) },
    head,
    score,
    hand,
  );
  return {
    element: ofSeat(element, game, seat),
    draw({ frame, knower, highlighted, spoilers }) {
      const cards = frame.seats[seat].hand;
      const open = knower === null || knower === seat;
      const verdict = pendingVerdict(frame, seat);
      const face = (number) => {
        if (!verdict) return card(game, number);
        const played = spoilers && frame.turn.plays.some((play) => play.card === number);
        const { mistake } = game.review;
        return withWorth(card(game, number), verdict.worths[number], { mistake, played });
      };
      fill(hand, [cards, open, verdict, spoilers], () =>
        cards.map((number) => (open ? face(number) : html("span", { class: "card back" }))),
      );
      // The one hand that a phone has room for.
      const first = game.seats.findIndex(({ bot }) => bot === 0);
      element.classList.toggle("in-focus", seat === (highlighted ?? knower ?? first));
      hand.setAttribute(
        "aria-label",
        open ? `Hand of ${name}` : `${cards.length} hidden cards of ${name}`,
      );
      marks.replaceChildren(...badges(game, frame, seat));
      fill(score, frame.scores[seat], () => bullheads(frame.scores[seat]));
      button.setAttribute("aria-pressed", highlighted === seat);
      element.classList.toggle("taking", frame.kind === "take" && frame.seat === seat);
    },
  };
}

export function seats(player) {
  const element = html("ol", { class: "seats", "aria-label": "Seats" });
  let panels = [];
  return {
    element,
    prepare({ game }) {
      panels = game.seats.map((_, seat) => seatPanel(player, game, seat));
      element.replaceChildren(...panels.map((panel) => panel.element));
      element.classList.toggle("crowded", panels.length > 4);
      styled(element, { "--across": Math.ceil(panels.length / (panels.length > 5 ? 2 : 1)) });
    },
    draw(state) {
      styled(element, {
        "--longest-hand": Math.max(...state.frame.seats.map(({ hand }) => hand.length)),
      });
      panels.forEach((panel) => panel.draw(state));
    },
  };
}
