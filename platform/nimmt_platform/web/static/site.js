// What every page does once JavaScript runs. Each page works without it.

import { keepLive } from "./live.js";
import { localiseTimeFields, localiseTimes } from "./times.js";

function enhance(root) {
  localiseTimes(root);
  for (const button of root.querySelectorAll("[data-copy]")) {
    // Browsers offer the clipboard only on HTTPS and on localhost.
    button.hidden = !navigator.clipboard;
  }
}

document.addEventListener("click", async ({ target }) => {
  if (target.matches("[data-copy]")) {
    await navigator.clipboard.writeText(target.previousElementSibling.textContent);
    target.textContent = "Copied";
  }
  for (const menu of document.querySelectorAll("details.menu[open]")) {
    menu.open = menu.contains(target);
  }
});

document.addEventListener("submit", (event) => {
  const question = event.target.dataset.confirm;
  if (question && !window.confirm(question)) event.preventDefault();
});

enhance(document);
localiseTimeFields();
keepLive(enhance);
