// Keeps each <div id="…" data-live="SECONDS"> up to date, by asking for this page again.
// When one comes back without `data-live`, what it waited for has happened, and the page reloads.

// A busy site answers slowly, and so is asked less often.
const REST_FACTOR = 30;
const LONGEST_REST_MS = 30_000;

const regions = () => [...document.querySelectorAll("[data-live]")];

export function keepLive(enhance) {
  if (!regions().length) return;
  const pace = 1000 * Math.min(...regions().map((region) => region.dataset.live));

  async function tick() {
    const started = performance.now();
    if (!document.hidden) {
      const page = await fetchPage();
      document.body.classList.toggle("offline-now", !page);
      if (page) update(page, enhance);
    }
    const rest = Math.min(LONGEST_REST_MS, REST_FACTOR * (performance.now() - started));
    setTimeout(tick, Math.max(pace, rest));
  }
  setTimeout(tick, pace);
}

async function fetchPage() {
  try {
    const response = await fetch(location.href, { signal: AbortSignal.timeout(LONGEST_REST_MS) });
    return response.ok ? new DOMParser().parseFromString(await response.text(), "text/html") : null;
  } catch {
    return null;
  }
}

function update(page, enhance) {
  for (const region of regions()) {
    const fresh = page.getElementById(region.id);
    if (!fresh?.dataset.live) return location.reload();
    enhance(fresh);
    if (!isBeingSelected(region)) patch(region, fresh);
  }
}

function isBeingSelected(region) {
  const selection = getSelection();
  return !selection.isCollapsed && region.contains(selection.anchorNode);
}

// Changing only what differs keeps the focus, the scrolling and a screen reader's place.
function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType !== Node.ELEMENT_NODE || old.nodeName !== fresh.nodeName) {
    return old.replaceWith(fresh);
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const [olds, freshes] = [[...old.childNodes], [...fresh.childNodes]];
  freshes.forEach((child, index) => (olds[index] ? patch(olds[index], child) : old.append(child)));
  olds.slice(freshes.length).forEach((child) => child.remove());
}
