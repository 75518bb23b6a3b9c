// Fetching a game, and finding one's way among its frames.

async function fetched(url, index) {
  const address = new URL(url, location.href);
  address.searchParams.set("game", index + 1);
  const response = await fetch(address, { headers: { Accept: "application/json" } });
  if (!response.ok) throw new Error(`the site answered ${response.status}`);
  return response.json();
}

function embedded(index) {
  const packed = atob(document.getElementById(`game-${index + 1}`).textContent);
  const bytes = Uint8Array.from(packed, (character) => character.charCodeAt(0));
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")),
  ).json();
}

// Adds `frames`, the whole game's in one list. Each knows its turn, and what lasts from earlier ones.
export async function loadGame(url, index) {
  const game = { ...(await (url ? fetched(url, index) : embedded(index))), index, frames: [] };
  let seats, playedBy;
  let faults = {};
  for (const turn of game.turns) {
    turn.start = game.frames.length;
    if (turn.turn === 0) playedBy = new Map();
    for (const play of turn.plays) playedBy.set(play.card, play.seat);
    for (const frame of turn.frames) {
      seats = frame.seats ?? seats;
      if (frame.fault) faults = { ...faults, [frame.seat]: frame.fault };
      game.frames.push(
        Object.assign(frame, { index: game.frames.length, turn, seats, faults, playedBy }),
      );
    }
  }
  return game;
}

// The first frame of a turn, or of the nearest that the game has.
export function startOf(game, deal, turn) {
  const lastDeal = Math.min(deal, game.turns.at(-1).deal);
  return game.turns.findLast((each) => each.deal === lastDeal && each.turn <= turn).start;
}

export function previousTurn(game, frame) {
  return game.frames[Math.max(frame.index - 1, 0)].turn.start;
}

export function nextTurn(frame) {
  return frame.turn.start + frame.turn.frames.length;
}

// How far through the game a frame is, from 0 to 1.
export const progress = (game, index) => index / (game.frames.length - 1);

export const placeOf = ({ turn }) => `Deal ${turn.deal + 1}, turn ${turn.turn + 1}`;
