// The projector's pages: their keys and buttons, and which games a contest shows.

import { runCeremony } from "./stage-ceremony.js";
import { Screen } from "./stage-screen.js";

const KEYS = {
  ArrowRight: "next",
  PageDown: "next",
  " ": "next",
  ArrowLeft: "back",
  PageUp: "back",
  f: "full-screen",
  F: "full-screen",
  p: "pause",
  P: "pause",
};

function listenToKeys() {
  document.addEventListener("keydown", (event) => {
    const button = document.getElementById(KEYS[event.key]);
    if (!button || button.hidden || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === " " && event.target.matches("button")) return;
    event.preventDefault();
    // A key that is held too long must not run on to the winner.
    if (!event.repeat) button.click();
  });
  // After a click with the mouse, Space still means "next".
  document.querySelector("footer").addEventListener("click", ({ detail }) => {
    if (detail) document.activeElement.blur();
  });
}

function offerFullScreen() {
  const button = document.getElementById("full-screen");
  button.hidden = !document.fullscreenEnabled;
  button.onclick = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
}

// The newest match that has been shown least. A ladder at rest so goes on to its further games.
function newestGames() {
  let shown = new Map();
  return () => {
    const matches = [...document.querySelectorAll("[data-match]")].map(({ dataset }) => dataset);
    shown = new Map(matches.map(({ match }) => [match, shown.get(match) ?? 0]));
    const times = Math.min(...shown.values());
    const next = matches.find(({ match }) => shown.get(match) === times);
    if (!next) return null;
    shown.set(next.match, times + 1);
    const game = times % next.games;
    return { url: next.gameUrl, game, caption: `of match ${next.match}, game ${game + 1}` };
  };
}

listenToKeys();
offerFullScreen();
if (document.querySelector("[data-step]")) runCeremony();
else if (document.querySelector(".screen")) new Screen(newestGames()).start();
