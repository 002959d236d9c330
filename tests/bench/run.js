// npm run bench -- [crowded] [impossible] [roomy] [halls] [stubborn] [awkward] [jams] [klotski] [tiles] [robots] [native] [delivery] [reader] [batch] [analysis] [packs] [harden] [page]
import { availableParallelism, cpus } from 'node:os';
import { ensureChromium } from '../../scripts/setup/browsers.js';
import { run } from '../../scripts/support/run.js';
import { runParts } from '../../scripts/support/task.js';
import { buildLib, buildPage } from '../../scripts/targets/dist.js';
import { timeBatch } from './sections/batch.js';
import { timeDelivery } from './sections/delivery.js';
import { raceKlotski } from './sections/klotski.js';
import { timeAnalysis, timeHarden, timePacks } from './sections/making.js';
import { raceNative } from './sections/native.js';
import { timeReader } from './sections/reader.js';
import { raceRobots } from './sections/robots.js';
import { raceShops } from './sections/shops.js';
import { timeTiles } from './sections/tiles.js';

const section = (title, measure) => async () => {
  buildLib();
  const heist = await import('../../dist/lib/index.js');
  // Loading the WebAssembly is no part of any search.
  await heist.solve('......\n.BBB.X\n.B.B.X\nDDCC.Y\n..AAAY');
  console.log(`\n## ${title}\n`);
  await measure(heist);
};

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.versions.node}`);

await runParts({
  crowded: section('Crowded 5x6 shops', (heist) => raceShops(heist, 'crowded', 60)),
  impossible: section('Impossible 5x6 shops', (heist) => raceShops(heist, 'impossible', 60)),
  roomy: section('Roomy shops, 7x7 to 10x12', (heist) => raceShops(heist, 'roomy', 5)),
  halls: section('Halls, 14x14 to 20x20', (heist) => raceShops(heist, 'halls', 5)),
  stubborn: section('Rooms that resist a proof', (heist) => raceShops(heist, 'stubborn', 5, { alone: true })),
  awkward: section('Large tiles, many goals and mazes', (heist) =>
    raceShops(heist, 'awkward', 5, { alone: true }),
  ),
  jams: section('Levels with doors', (heist) => raceShops(heist, 'jams', 5, { alone: true })),
  klotski: section('Klotski', raceKlotski),
  tiles: section('Tile puzzles', timeTiles),
  robots: section('Ricochet Robots', raceRobots),
  native: section('The C++ library beside the WebAssembly', raceNative),
  delivery: section('Express Delivery', timeDelivery),
  reader: section('Reading text', timeReader),
  batch: section('The command and concurrent calls', timeBatch),
  analysis: section('Listing every position', timeAnalysis),
  packs: section('Packs of levels', timePacks),
  harden: section('Making shops harder', timeHarden),
  page: section('The page', async () => {
    buildPage();
    run(process.execPath, ['tests/bench/page.js'], {
      stdio: 'inherit',
      env: { CHROMIUM_PATH: await ensureChromium() },
    });
  }),
});
