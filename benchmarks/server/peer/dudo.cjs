// Dudo cut down to bids and doubts, so that the peer never does more work a move than we do.
const { INVALID_MOVE } = require("boardgame.io/core");

const rank = (bid) => (bid ? bid.quantity * 6 + bid.face : 0);

function roll(G, random) {
  G.cups = G.dice.map((count) => (count ? random.D6(count) : []));
  G.bid = null;
}

function nextAlive(G, seat) {
  const next = (seat + 1) % G.dice.length;
  return G.dice[next] ? next : nextAlive(G, next);
}

exports.Dudo = {
  name: "dudo",
  disableUndo: true,
  setup({ ctx, random }) {
    const G = { dice: Array(ctx.numPlayers).fill(5), last: null };
    roll(G, random);
    return G;
  },
  turn: {
    maxMoves: 1,
    order: { first: () => 0, next: ({ G, ctx }) => nextAlive(G, ctx.playOrderPos) },
  },
  moves: {
    bid: {
      client: false,
      move({ G, playerID }, quantity, face) {
        if (rank({ quantity, face }) <= rank(G.bid)) return INVALID_MOVE;
        G.bid = { quantity, face, seat: Number(playerID) };
      },
    },
    dudo: {
      client: false,
      move({ G, playerID, random }) {
        if (!G.bid) return INVALID_MOVE;
        const found = G.cups.flat().filter((die) => die === 1 || die === G.bid.face).length;
        const loser = found >= G.bid.quantity ? Number(playerID) : G.bid.seat;
        G.last = { cups: G.cups, bid: G.bid, found, loser };
        G.dice[loser] -= 1;
        roll(G, random);
      },
    },
  },
  endIf: ({ G }) => G.dice.filter(Boolean).length === 1,
  playerView: ({ G, playerID }) => ({
    ...G,
    cups: G.cups.map((cup, seat) => (String(seat) === playerID ? cup : null)),
  }),
};

/** Every legal move, as [name, ...arguments]. */
exports.legalMoves = (G) => {
  const moves = G.bid ? [["dudo"]] : [];
  const total = G.dice.reduce((sum, count) => sum + count);
  for (let quantity = 1; quantity <= total; quantity++) {
    for (let face = 1; face <= 6; face++) {
      if (rank({ quantity, face }) > rank(G.bid)) moves.push(["bid", quantity, face]);
    }
  }
  return moves;
};
