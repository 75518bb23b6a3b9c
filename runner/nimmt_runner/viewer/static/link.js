// The address of a turn: #game=G&deal=D&turn=T, counted from 1.

// Null when the fragment is about something else on the page.
export function readLink(address = location.href) {
  const parts = new URLSearchParams(new URL(address).hash.slice(1));
  if (!["game", "deal", "turn"].some((name) => parts.has(name))) return null;
  const index = (name) => Math.max((parseInt(parts.get(name), 10) || 1) - 1, 0);
  return { game: index("game"), deal: index("deal"), turn: index("turn") };
}

export function linkTo(game, { turn }) {
  return `#game=${game.index + 1}&deal=${turn.deal + 1}&turn=${turn.turn + 1}`;
}

let pending;

// Browsers ration changes of address, and a drag on the scrubber would use up the ration.
export function showLink(link) {
  clearTimeout(pending);
  pending = setTimeout(
    () => link !== location.hash && history.replaceState(history.state, "", link),
    250,
  );
}

export const dropPendingLink = () => clearTimeout(pending);
