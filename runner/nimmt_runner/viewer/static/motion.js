// Cards glide from where they were to where a redraw has put them.

import { styled } from "./dom.js";

const EASING = "cubic-bezier(0.3, 0.1, 0.2, 1)";
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

const box = (node) => node.getBoundingClientRect();

function shift(from, to) {
  const x = to.left + to.width / 2 - from.left - from.width / 2;
  const y = to.top + to.height / 2 - from.top - from.height / 2;
  return `translate(${x}px, ${y}px) scale(${Math.min(to.width, to.height) / from.width})`;
}

function glide(node, from, to, duration) {
  if (Math.abs(from.left - to.left) + Math.abs(from.top - to.top) < 1) return;
  node.animate(
    { transform: [shift(to, from), "none"], zIndex: [3, 3] },
    { duration, easing: EASING },
  );
}

// The redraw has dropped these cards, so they fly on as loose ones.
function sweep(root, taken, score, duration) {
  const origin = box(root);
  taken.forEach(([node, from], order) => {
    node.removeAttribute("data-card");
    node.classList.add("flying");
    styled(node, {
      left: `${from.left - origin.left}px`,
      top: `${from.top - origin.top}px`,
      "--card-width": `${from.width}px`,
    });
    root.append(node);
    const flight = node.animate(
      { transform: ["none", shift(from, score)], opacity: [1, 1, 0] },
      { duration: duration * 1.3, delay: order * duration * 0.08, easing: EASING, fill: "both" },
    );
    flight.onfinish = () => node.remove();
  });
}

export function withMotion(root, { frame, speed }, redraw) {
  if (reduced.matches) return redraw();
  const duration = 520 / Math.max(speed, 1);
  // A phone shows one hand, and the others' cards have no box.
  const cards = () =>
    [...root.querySelectorAll("[data-card]")]
      .map((node) => [node, box(node)])
      .filter(([, place]) => place.width > 0);
  const before = cards();
  const taken = before.filter(([node]) => node.matches(".taken .card:not(.current)"));
  const backs = new Map(
    [...root.querySelectorAll(".tray li")].map((spot) => [spot.dataset.seat, box(spot.firstChild)]),
  );
  const places = new Map(before.map(([node, place]) => [node.dataset.card, place]));
  redraw();

  const score =
    frame.kind === "restart" && box(root.querySelector(`.seat[data-seat="${frame.seat}"] .score`));
  for (const [node, to] of cards()) {
    // A card from a hidden hand comes from its face-down self.
    const from = places.get(node.dataset.card) ?? backs.get(node.closest(".tray li")?.dataset.seat);
    if (from) glide(node, from, to, duration);
  }
  if (score) sweep(root, taken, score, duration);
}
