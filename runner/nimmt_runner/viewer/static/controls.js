// Play, step, speed, the scrubber and the keyboard.

import { html, icon, iconButton, ofSeat, percent, styled } from "./dom.js";
import { placeOf, progress } from "./games.js";
import { mistakeMarks } from "./review.js";

const SPEEDS = [0.5, 1, 2, 4, 8];

function mark(game, frame) {
  const node = html("span", { class: `mark ${frame.kind}` });
  styled(node, { left: percent(progress(game, frame.index)), "--bullheads": frame.bullheads ?? 0 });
  node.title = `${placeOf(frame)}. ${frame.text}`;
  node.dataset.frame = frame.index;
  return ofSeat(node, game, frame.seat);
}

export function controls(player) {
  const play = iconButton("play", "Play", () => player.toggle());
  play.classList.add("primary");
  const speed = html(
    "select",
    { "aria-label": "Speed", onchange: () => player.set({ speed: Number(speed.value) }) },
    SPEEDS.map((value) =>
      html("option", { value, selected: value === player.speed ? "" : null }, `${value}×`),
    ),
  );
  const range = html("input", {
    type: "range",
    min: 0,
    "aria-label": "Position in the game",
    oninput: () => player.seek(range.valueAsNumber),
  });
  const [takes, mistakes] = ["marks", "marks mistakes"].map((kind) =>
    html("div", {
      class: kind,
      "aria-hidden": true,
      onclick: ({ target }) => target.dataset.frame && player.seek(Number(target.dataset.frame)),
    }),
  );
  const scrubber = html("div", { class: "scrubber" }, takes, range, mistakes);
  const hide = iconButton("hide", "Hide what is to come", () =>
    player.set({ spoilers: !player.spoilers }),
  );
  const place = html("span", { class: "place" });
  const buttons = html(
    "span",
    { class: "buttons" },
    iconButton("previous", "Previous turn", () => player.stepTurn(-1), "Shift ←"),
    iconButton("back", "Step back", () => player.step(-1), "←"),
    play,
    iconButton("forward", "Step forward", () => player.step(1), "→"),
    iconButton("next", "Next turn", () => player.stepTurn(1), "Shift →"),
  );
  return {
    element: html(
      "div",
      { class: "controls" },
      scrubber,
      place,
      buttons,
      html("span", { class: "options" }, hide, speed),
    ),
    prepare({ game }) {
      range.max = game.frames.length - 1;
      const notable = game.frames.filter(({ kind }) => kind === "take" || kind === "fault");
      mistakes.replaceChildren(html("div", {}, mistakeMarks(game)));
      takes.replaceChildren(
        html(
          "div",
          {},
          notable.map((frame) => mark(game, frame)),
        ),
      );
    },
    draw({ game, frame, playing, spoilers, highlighted, knower }) {
      hide.setAttribute("aria-pressed", !spoilers);
      const followed = highlighted ?? knower;
      for (const node of scrubber.querySelectorAll(".mark")) {
        const ahead = !spoilers && Number(node.dataset.frame) > frame.index;
        const seat = Number(node.dataset.seat);
        node.hidden = ahead || (node.matches(".mistake") && (followed ?? seat) !== seat);
      }
      range.value = frame.index;
      range.setAttribute("aria-valuetext", placeOf(frame));
      styled(range, { "--progress": percent(progress(game, frame.index)) });
      place.textContent = placeOf(frame).replace(/ (?=\d)/g, "\u00a0");
      const label = playing ? "Pause" : "Play";
      // Replacing the icon between a press and its release would swallow the click.
      if (play.getAttribute("aria-label") !== label)
        play.replaceChildren(icon(label.toLowerCase()));
      play.setAttribute("aria-label", label);
      play.title = `${label} (Space)`;
    },
  };
}

// The keys work anywhere on the page, except where they already mean something.
export function listenToKeys(player) {
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (!player.frame || event.altKey || event.ctrlKey || event.metaKey) return;
    if (target.closest("select, textarea, input:not(.scrubber input)")) return;
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by && event.shiftKey) player.stepTurn(by);
    else if (by) player.step(by);
    else if (key === " " && !target.closest("button, summary")) player.toggle();
    else return;
    event.preventDefault();
  });
}
