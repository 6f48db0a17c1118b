// boardgame.io in memory: 32 matches of a 5 KB dice game, with 64 of its own socket clients in a second process.
// Prints moves a second and p99. Usage: node yardstick.cjs SECONDS
process.env.NODE_ENV = "production";
const { fork } = require("node:child_process");
const { once } = require("node:events");
const { Client } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");
const { Server, Origins } = require("boardgame.io/server");

const MATCHES = 32;

/** @type {import("boardgame.io").Game<{units: {id: string, at: string, men: number}[], moves: number}>} */
const game = {
  name: "dice",
  setup: () => ({ units: Array.from({ length: 125 }, (_, n) => ({ id: `unit_${n}`, at: "fort_pitt", men: 8 })), moves: 0 }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    fire: {
      client: false,
      move: ({ G, random }, unit) => {
        G.units[unit].men = random.D6();
        G.moves += 1;
      },
    },
  },
};

/** Serves on a free loopback port, and tells the parent which. */
async function serve() {
  const server = Server({ games: [game], origins: [Origins.LOCALHOST] });
  // Its own `run` takes no host, but passes the port on to `listen`, which does.
  const { appServer } = await server.run({ port: /** @type {any} */ ({ port: 0, host: "127.0.0.1" }) });
  process.send?.(/** @type {import("node:net").AddressInfo} */ (appServer.address()).port);
}

/**
 * One player, who moves whenever it is his turn.
 * @param {number} port
 * @param {string} matchID
 * @param {string} playerID
 * @param {(milliseconds: number) => void} answered
 */
function play(port, matchID, playerID, answered) {
  const multiplayer = SocketIO({ server: `127.0.0.1:${port}`, socketOpts: { transports: ["websocket"], forceNew: true } });
  const client = Client({ game, multiplayer, matchID, playerID, debug: false });
  let [sentAt, sentAfter] = [0, -1];
  client.subscribe((state) => {
    if (!state || state.G.moves === sentAfter) return;
    if (sentAt) answered(performance.now() - sentAt);
    sentAt = 0;
    if (!state.isActive) return;
    [sentAt, sentAfter] = [performance.now(), state.G.moves];
    setImmediate(() => client.moves.fire(sentAfter % 125));
  });
  client.start();
}

/** @param {number} seconds */
async function measure(seconds) {
  const server = fork(__filename, ["serve"], { stdio: ["ignore", "ignore", "inherit", "ipc"] });
  const [port] = await once(server, "message");
  /** @type {number[]} */
  const times = [];
  for (let seat = 0; seat < MATCHES * 2; seat += 1) {
    play(port, `match-${seat >> 1}`, `${seat % 2}`, (time) => times.push(time));
  }
  const wait = (/** @type {number} */ time) => new Promise((resolve) => setTimeout(resolve, time * 1000));
  // Two seconds to connect and for the JIT to warm up.
  await wait(2);
  times.length = 0;
  await wait(seconds);
  times.sort((a, b) => a - b);
  const percentile = (/** @type {number} */ share) => times[Math.floor(times.length * share)];
  console.log(JSON.stringify({ requests: times.length, seconds, p50: percentile(0.5), p99: percentile(0.99) }));
  server.kill();
  process.exit();
}

if (process.argv[2] === "serve") serve();
else measure(Number(process.argv[2]));
