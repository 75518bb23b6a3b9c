// The server writes times in UTC, and this puts them in the visitor's zone.

const LANGUAGE = document.documentElement.lang;
const DATE = { day: "numeric", month: "short", year: "numeric" };
const CLOCK = { hour: "2-digit", minute: "2-digit" };
const SHORT = new Intl.DateTimeFormat(LANGUAGE, { ...DATE, ...CLOCK });
const FULL = new Intl.DateTimeFormat(LANGUAGE, {
  ...DATE,
  ...CLOCK,
  weekday: "short",
  timeZoneName: "short",
});
const RELATIVE = new Intl.RelativeTimeFormat(LANGUAGE);
const UNITS = { day: 86400, hour: 3600, minute: 60 };

function relative(moment) {
  const seconds = (moment - Date.now()) / 1000;
  for (const [unit, size] of Object.entries(UNITS)) {
    const least = unit === "minute" ? size : 2 * size;
    if (Math.abs(seconds) >= least) return RELATIVE.format(Math.trunc(seconds / size), unit);
  }
  return seconds > 5 ? "in under a minute" : "just now";
}

const STYLES = { short: SHORT.format, full: FULL.format, relative };

export function localiseTimes(root) {
  for (const time of root.querySelectorAll("time[data-style]")) {
    const moment = new Date(time.dateTime);
    time.textContent = STYLES[time.dataset.style](moment);
    time.title = FULL.format(moment);
  }
}

export function localiseTimeFields() {
  const zone = SHORT.resolvedOptions().timeZone;
  for (const field of document.querySelectorAll("[data-time-field]:not([data-as-typed])")) {
    const [input, zoneInput] = field.querySelectorAll("input");
    if (input.defaultValue) {
      const moment = new Date(`${input.defaultValue}Z`);
      const onTheWall = new Date(moment - moment.getTimezoneOffset() * 60_000);
      input.defaultValue = onTheWall.toISOString().slice(0, 16);
    }
    zoneInput.value = field.querySelector("[data-zone]").textContent = zone;
  }
}

setInterval(() => localiseTimes(document), 30_000);
