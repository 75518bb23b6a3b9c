// Steps through a final's slides and places. The address holds the step, so a reload keeps it.

import { Screen } from "./stage-screen.js";

const all = (root, selector) => [...root.querySelectorAll(selector)];

function stepsOf(slide) {
  const heading = slide.querySelector("h1").textContent;
  const places = all(slide, "[data-spoken]").map(({ dataset: { place, spoken } }) => ({
    name: `place-${place}`,
    slide,
    place: Number(place),
    spoken,
  }));
  const arrival = { name: slide.dataset.step, slide, place: Infinity, spoken: heading };
  return [arrival, ...places.reverse()];
}

function screenOf(slide) {
  const { games, gameUrl } = slide.dataset;
  let played = 0;
  return new Screen(() => {
    const game = played++ % games;
    return { url: gameUrl, game, caption: `Game ${game + 1} of ${games}` };
  });
}

export function runCeremony() {
  const slides = all(document, "[data-step]");
  const steps = slides.flatMap(stepsOf);
  const [back, next, pause, announcement] = ["back", "next", "pause", "announcement"].map((id) =>
    document.getElementById(id),
  );
  const gameSlide = document.querySelector(".screen");
  const screen = gameSlide && screenOf(gameSlide);
  let current;

  function show(index) {
    const { name, slide, place, spoken } = steps[(current = index)];
    for (const node of all(slide, "[data-place]")) {
      node.classList.toggle("revealed", Number(node.dataset.place) >= place);
      node.classList.toggle("newest", Number(node.dataset.place) === place);
    }
    for (const each of slides) each.hidden = each !== slide;
    if (slide === gameSlide) screen.start();
    else screen?.stop();
    pause.hidden = slide !== gameSlide;
    back.disabled = index === 0;
    next.disabled = index === steps.length - 1;
    announcement.textContent = spoken;
    history.replaceState(null, "", `#${name}`);
  }

  // An unknown step leads to the start, which gives nothing away.
  function followAddress() {
    const index = steps.findIndex(({ name }) => `#${name}` === location.hash);
    show(Math.max(index, 0));
  }

  back.onclick = () => show(current - 1);
  next.onclick = () => show(current + 1);
  addEventListener("hashchange", followAddress);
  followAddress();
}
