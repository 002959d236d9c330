// Prints what one of these uses of the installed package observes.
import { setTimeout as sleep } from 'node:timers/promises';
import * as heist from 'sofa-heist';

const ROWS = ['......', '.BBB.X', '.B.B.X', 'DDCC.Y', '..AAAY'];
const THIRTEEN = ROWS.join('\n');
const KLOTSKI = 'BAAC\nBAAC\nDEEF\nDGHF\nI..J\ngoal:\n....\n....\n....\n.AA.\n.AA.';
const ENDLESS = process.argv[3];

const uses = {
  exports: () => Object.keys(heist),

  example: async () => [(await heist.solve(THIRTEEN)).cost, await heist.leastPushes(ROWS)],

  // The long search has no limit, so it ends only if the others and a timer get their turns beside it.
  async together() {
    const stop = new AbortController();
    const long = heist.solve(ENDLESS, { timeLimitMs: Infinity, signal: stop.signal });
    const results = await Promise.all(
      ['pushes', 'slides', 'moves'].map((count) => heist.solve(KLOTSKI, { count })),
    );
    setTimeout(() => stop.abort(), 50);
    return { costs: results.map(({ cost }) => cost), stoppedBy: (await long).stoppedBy };
  },

  async growth() {
    async function heldAfter(rounds) {
      for (let round = 0; round < rounds; round++) {
        await heist.solve(THIRTEEN);
        await heist.solve(KLOTSKI);
        await heist.analyze(KLOTSKI);
        (await heist.openBoard(THIRTEEN)).legalSteps();
      }
      globalThis.gc();
      // WebAssembly's memory counts as external.
      const { heapUsed, external } = process.memoryUsage();
      return heapUsed + external;
    }
    const early = await heldAfter(20);
    return (await heldAfter(150)) - early;
  },

  async droppedGraphs() {
    async function heldAfter(graphs) {
      for (let made = 0; made < graphs; made++) {
        await heist.explore(KLOTSKI);
        globalThis.gc();
      }
      return process.memoryUsage().external;
    }
    const early = await heldAfter(5);
    return (await heldAfter(30)) - early;
  },

  // Nothing here asks for a collection, and it ends only when the memory is back.
  async shrinking() {
    const megabytes = () => process.memoryUsage.rss() / 2 ** 20;
    const [board, graph] = [await heist.openBoard(THIRTEEN), await heist.explore('..\nAA')];
    const before = megabytes();
    await heist.analyze(ENDLESS, { memoryLimitMb: 200, timeLimitMs: Infinity });
    const grew = megabytes() > before + 100;
    graph.close();
    while (megabytes() > before + 50) await sleep(100);
    return {
      grew,
      solved: board.solved,
      positions: graph.positions,
      cost: (await heist.solve(THIRTEEN)).cost,
    };
  },
};

console.log(JSON.stringify(await uses[process.argv[2]]()));
