// The choice of game and of hands, and the link to this turn.

import { html, iconButton } from "./dom.js";
import { linkTo } from "./link.js";

const option = (value, text) => html("option", { value }, text);

// The clipboard is closed to a site on plain HTTP. There the link still puts itself in the address bar.
function turnLink() {
  const label = "Link to this turn";
  const element = html("a", { class: "button quiet turn-link" }, label);
  element.addEventListener("click", async (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    history.replaceState(history.state, "", element.hash);
    const copied = await navigator.clipboard?.writeText(element.href).then(
      () => true,
      () => false,
    );
    element.textContent = copied ? "Link copied" : "Copy the address bar";
    setTimeout(() => (element.textContent = label), 2500);
  });
  return element;
}

export function toolbar(player, faultedGames) {
  const games = html(
    "select",
    { "aria-label": "Game", onchange: () => player.open({ game: Number(games.value) }) },
    Array.from({ length: player.gameCount }, (_, index) =>
      option(
        index,
        `Game ${index + 1} of ${player.gameCount}${faultedGames.has(index) ? " (fault)" : ""}`,
      ),
    ),
  );
  const previous = iconButton("back", "Previous game", () =>
    player.open({ game: player.game.index - 1 }),
  );
  const next = iconButton("forward", "Next game", () =>
    player.open({ game: player.game.index + 1 }),
  );
  const hands = html("select", {
    "aria-label": "Hands shown",
    onchange: () => player.set({ knower: hands.value === "all" ? null : Number(hands.value) }),
  });
  const rules = html("span", { class: "rules muted" });
  const link = turnLink();
  return {
    element: html(
      "div",
      { class: "toolbar" },
      html("span", { class: "games" }, previous, games, next),
      rules,
      link,
      hands,
    ),
    prepare({ game, knower }) {
      rules.textContent = game.rules;
      hands.replaceChildren(
        option("all", "All hands"),
        ...game.seats.map(({ name }, seat) => option(seat, `What ${name} knew`)),
      );
      hands.value = knower ?? "all";
      games.value = game.index;
      previous.disabled = game.index === 0;
      next.disabled = game.index === player.gameCount - 1;
    },
    draw({ game, frame }) {
      link.href = linkTo(game, frame);
    },
  };
}
