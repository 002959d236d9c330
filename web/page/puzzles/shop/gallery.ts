import { readPlan, writePlan } from '../../../lib/index.js';
import { FIRST_EXAMPLE } from '../../session/first-example.js';
import { EMPTY_BOARDS, type GalleryEntry, type GallerySection } from '../../session/puzzle.js';
import { EMPTY_DOORS, EMPTY_GAMES } from './games.js';
import { emptyGrid, WALL } from '../../board/geometry.js';

/** In `rows`, a space ends a line, and commas separate cells if the labels are long. */
function entry(name: string, cost: number, credit: string, rows: string, settings = SHOP): GalleryEntry {
  const lines = [`title: ${name}`, ...settings, ...rows.split(' ')];
  return { name, cost, credit, text: writePlan(readPlan(lines.join('\n'))) };
}

const SHOP = ['puzzle: shop'];
const IN_MOVES = [...SHOP, 'count: moves'];
const [KLOTSKI, RUSH_HOUR, TILES] = [['puzzle: klotski'], ['puzzle: rush-hour'], ['puzzle: tiles']];
const ROBOTS = ['puzzle: robots'];

const STARTS = [
  ...EMPTY_GAMES.map((start) => ({ ...start, hideRoute: start.plan.game !== undefined })),
  { ...EMPTY_DOORS, hideRoute: true },
];

const HOUSE = [
  entry('The box room', 11, 'A gentle start', '.BB. .C.. .CDD AA.D'),
  entry(
    'Trading places',
    6,
    'Two pieces have goals',
    'AA..BB A.CC.B #.DE.# #....# goal: BB..AA .B..A. ...... ......',
    IN_MOVES,
  ),
  entry(
    'Mind the carpet',
    14,
    'Only the sofa may cross it',
    'BB.CC D...E D.F.E .GFH. .AAH. gates: ..=.. ..=.. ..... ..... .....',
  ),
  entry('A pair of lamps', 20, 'The two parts of B move as one', '....D ....D CC.FF B..EB AAAE.', [
    ...SHOP,
    'linked: B',
  ]),
  entry(
    'The loading bay',
    23,
    'By the rules of Rush Hour',
    'KGC.MM KGC..H KGAAEH BJJLEH B..LII DDFF..',
    RUSH_HOUR,
  ),
  entry('Closing-down sale', 321, 'The contest’s size, and very deep', 'I...FF IBBBFF EGGCCH EGG.CH DD.AAA'),
  entry(
    'The long haul',
    573,
    'The hardest of the contest’s size that we have found',
    'BCCDD. B.CEE. FGG.EH F.GIIH JJJAAA',
  ),
];

const WITH_DOORS = [
  entry('The car park', 14, 'Two ways out, for everyone', 'L..MK. LIIMKE GB...E GBFFHH DACJJ. DAC.NN', [
    ...RUSH_HOUR,
    'door: top',
    'door: right',
  ]),
  entry(
    'The winding stockroom',
    22,
    'Each piece leaves by the door of its colour',
    '##F.HB ##FF.. IICCEE G.DD.E GGDK## .JJK##',
    [
      ...IN_MOVES,
      'door: top 4-5 for E I',
      'door: left 4-5 for B F J',
      'door: right 2-3 for C G K',
      'door: bottom 1-2 for D H',
    ],
  ),
  entry('Three vans waiting', 27, 'Only seven pieces', 'GGCC. GBBHH .B..E F.DEE FFDD.', [
    ...IN_MOVES,
    'door: top 1-2 for B E H',
    'door: right 3-4 for C F',
    'door: bottom 2-3 for D G',
  ]),
];

/** A board in the manner of Ricochet Robots: sixteen corners, eight stubs and a closed middle. */
const RINK = [
  '..R.......R..... ....RB...B..X... .B......R....... .R....B........B',
  'B....R.......... ...........B.RB. ...X.......R.... ................',
  '..B............. .R...........X.. B....X.......... .........RB....B',
  'RB............B. ....B....B...R.. ....R....R...... ......R....R....',
].join(' ');

type Place = [row: number, column: number];

/** The robots are lettered from A, and the goal is A's. */
function onRink(name: string, cost: number, credit: string, robots: Place[], goal: Place): GalleryEntry {
  const [grid, target] = [emptyGrid(16, 16), emptyGrid(16, 16)];
  for (const row of [7, 8]) grid[row].fill(WALL, 7, 9);
  robots.forEach(([row, column], index) => (grid[row][column] = 'ABCD'[index]));
  target[goal[0]][goal[1]] = 'A';
  const [start, end] = [grid, target].map((cells) => cells.map((row) => row.join('')).join(' '));
  return entry(name, cost, credit, `${start} goal: ${end} partitions: ${RINK}`, ROBOTS);
}

// prettier-ignore
const ON_ICE = [
  entry(
    'A helping hand', 4, 'One robot stops the other',
    '....... ....... ....... ....... ..A.... ....... ...B... ' +
      'goal: ....... ....A.. ....... ....... ....... ....... ....... ' +
      'partitions: .R..B.. ....R.. ....... RB....B ....... ....X.. ..R....',
    ROBOTS,
  ),
  onRink('The frozen warehouse', 9, 'The size of the board game', [[2, 14], [6, 15], [12, 10], [0, 15]], [14, 4]),
  onRink('Black ice', 20, 'No wall stands beside the goal', [[3, 1], [4, 6], [5, 14], [9, 2]], [8, 11]),
];

const CLASSICS = [
  entry('Klotski', 81, 'Traditional', 'BAAC BAAC DEEF DGHF I..J', KLOTSKI),
  entry(
    'Ma’s Puzzle',
    23,
    'C. L. A. Diamond, 1927',
    'CCCAA DDEEA BFFGG BBHHH ..I.. goal: ...AA ...BA ...BB ..... .....',
    IN_MOVES,
  ),
  entry('The eight puzzle', 31, 'Traditional; a hardest start', '8,6,7 2,5,4 3,.,1', TILES),
  entry(
    'Pennant Puzzle',
    59,
    'Lewis W. Hardy, 1909',
    'AABB AACC DE.. FGHH FGII goal: .... .... .... AA.. AA..',
    KLOTSKI,
  ),
  entry('Quzzle', 84, 'Jim Lewis', 'AABB AACD ..CD EFFG EHHI goal: ..AA ..AA .... .... ....', KLOTSKI),
  entry('Century', 99, 'John H. Conway', 'BAAC DAAE DF.E GF.H IIJJ', KLOTSKI),
  entry('Super Century', 138, 'Gil Dogon', 'BCDE BFAA GFAA GHHI ..JJ', KLOTSKI),
  entry(
    'The Motor-Car Puzzle',
    17,
    'After H. E. Dudeney; two groups change sides',
    'B###E C...F D#.#G goal: E...B F...C G...D',
    [...IN_MOVES, 'alike: B C D', 'alike: E F G'],
  ),
  entry('The 14-15 puzzle', -1, 'From the craze of 1880', '1,2,3,4 5,6,7,8 9,10,11,12 13,15,14,.', TILES),
];

const example = (index: number, rows: string, cost: number): GalleryEntry => ({
  name: `Example ${index}`,
  text: rows.replaceAll(' ', '\n'),
  cost,
});

const CONTEST_EXAMPLES = [
  example(0, FIRST_EXAMPLE, 13),
  example(1, '...... .BBB.X .B.B.X ....YY ..AAAY', 11),
  example(2, '...C.C BBBCCC B.B... .XX..Y ..AAAY', 13),
  example(3, '...... ZBBBXY ZBBBXY EAAACC E.DDCC', 20),
  example(4, '...... BBB... BCBC.. .CCC.Y ..AAAY', 16),
  example(5, '.C BC BC B. AA', -1),
];

export const SECTIONS: GallerySection[] = [
  { name: 'Classics', entries: CLASSICS },
  { name: EMPTY_BOARDS, starts: STARTS },
  { name: 'Our own shops', entries: HOUSE },
  { name: 'Everything must go', entries: WITH_DOORS },
  { name: 'Robots on ice', entries: ON_ICE },
  { name: 'FurnitureRobbery, from TopCoder SRM 353', entries: CONTEST_EXAMPLES },
];
