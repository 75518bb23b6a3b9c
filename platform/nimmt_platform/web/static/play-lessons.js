// The rules, each told the first time that a player meets it. Their words are in the page.

// A browser may refuse to store anything. The page then remembers only until it is closed.
export const memory = {
  get(name) {
    try {
      return localStorage.getItem(`nimmt.${name}`);
    } catch {
      return null;
    }
  },
  set(name, value) {
    try {
      localStorage.setItem(`nimmt.${name}`, value);
    } catch {}
  },
};

export function lessons(announce) {
  const tip = document.getElementById("tip");
  const dialog = document.getElementById("lessons");
  const known = new Set(memory.get("lessons")?.split(" "));
  const nameOf = ({ dataset }) => `${dataset.lesson}/${dataset.variant ?? ""}`;
  const close = () => (tip.hidden = true);
  tip.querySelector("button").addEventListener("click", close);
  document.getElementById("help").addEventListener("click", () => dialog.showModal());
  return {
    close,
    // Returns whether there was something new to read.
    teach(topic) {
      const all = [...dialog.querySelectorAll(`[data-lesson="${topic}"]`)];
      const lesson = all.find((one) => !known.has(nameOf(one)));
      if (!lesson) return false;
      known.add(nameOf(lesson));
      memory.set("lessons", [...known].join(" "));
      tip.firstElementChild.replaceChildren(...lesson.cloneNode(true).childNodes);
      tip.hidden = false;
      announce(lesson.textContent);
      return true;
    },
  };
}
