// Puzzles as people have them, each with the tidy plan that it most likely means.
const lines = (...rows) => rows.join('\n');
const spaced = (row) => [...row].join(' ');

const LOT = ['BB.C..', '...C.D', '.XXC.D', 'E....D', 'E.FFF.', '......'];
const lot = (change = (row, _index) => row) => LOT.map(change).join('\n');
const atExit = (sign, change = (row) => row) => lot((row, index) => change(row) + (index === 2 ? sign : ''));
const rushHour = (goal = 'right', red = 'X') =>
  lines(
    'count: slides',
    `sofa: ${red}`,
    `goal: ${goal}`,
    `horizontal: ${['B', 'F', red].sort()}`,
    'vertical: C D E',
    lot().replaceAll('X', red),
  );
const UPRIGHT = lines('..P...', '..P.CC', 'AA....', '.BBB..', '......', '......');
const upright = (goal) =>
  lines('count: slides', 'sofa: P', `goal: ${goal}`, 'horizontal: A B C', 'vertical: P', UPRIGHT);
export const DOTTED_LOT = lot();

export const KLOTSKI = lines('BAAC', 'BAAC', 'DEEF', 'DGHF', 'I..J');
const KLOTSKI_GOAL = lines('....', '....', '....', '.AA.', '.AA.');
const klotski = lines('count: moves', KLOTSKI, 'goal:', KLOTSKI_GOAL);

const SHOP = ['.....', '.BB.C', 'DAA.C'];
const shop = lines(...SHOP);
const table = (change) => SHOP.map(change).join('\n');

const tiles = lines('4 1 3', '. 2 5', '7 8 6', 'goal:', '1 2 3', '4 5 6', '7 8 .');
const toSpiral = lines('2 8 3', '1 . 4', '7 6 5', 'goal:', '1 2 3', '8 . 4', '7 6 5');

// prettier-ignore
export const SAMPLES = [
  ['emoji', lines('⬜⬜⬜⬜⬜', '⬜🟦🟦⬜🟩', '🟨🟥🟥⬜🟩'), shop],
  ['emoji with walls and one colour twice', lines('⬛⬜⬜⬜', '🟦🟦⬜🟦', '⬜🟥🟥🟦'), lines('#...', 'BB.C', '.AAC')],
  ['emoji with a goal that either of a colour may fill', lines('🟦⬜🟦', '⬜🟥⬜', 'goal:', '⬜🟦⬜', '⬜⬜⬜'), lines('alike: B C', 'B.C', '.A.', 'goal:', '.B.', '...')],
  ['Cyrillic', lines('.....', '.ББ.В', 'ГАА.В'), shop],
  ['@ as floor', shop.replaceAll('.', '@'), shop],
  ['0 as floor', shop.replaceAll('.', '0'), shop],
  ['spaces as floor', shop.replaceAll('.', ' '), shop],

  ['a CSV header', lines('c1,c2,c3,c4,c5', table((row) => [...row].join())), shop],
  ['a header of words', lines('ab,cd,ef,gh,ij', table((row) => [...row].join())), shop],
  ['a header and an index', lines(',0,1,2,3,4', table((row, index) => [index, ...row].join())), shop],
  ['a separator after each row', table((row) => `${[...row].join(';')};`), shop],
  ['coordinates', lines('  a b c d e', table((row, index) => `${3 - index} ${spaced(row)}`)), shop],
  ['numbered packed rows', lines('  01234', table((row, index) => `${index} ${row}`)), shop],
  ['comments above', lines('# level one', '# by me', shop), shop],
  ['a sign-off as wide as the grid', lines(shop, '', 'Merci'), shop],
  ['JSON with escapes', JSON.stringify({ note: 'say "hi"', id: 7, plan: `count: moves\n${shop}` }), `count: moves\n${shop}`],

  ['dotted Rush Hour', lot(), rushHour()],
  ['red car R among small letters', lot().toLowerCase().replace('xx', 'RR'), rushHour('right', 'R')],
  ['red car P on one line', LOT.join('').replace('XX', 'PP'), rushHour('right', 'P')],
  ['a link', `https://example.com/rush/#${LOT.join('').replaceAll('.', 'o').replace('XX', 'AA')}/4`, rushHour('right', 'A')],
  ['an arrow', atExit(' ==>', spaced), rushHour()],
  ['an arrow on the left', lot((row, index) => (index === 2 ? '<' : ' ') + row), rushHour('left')],
  ['a drawn card', lines('   123456', '  +------+', lot((row, index) => `${index + 1} |${row}${index === 2 ? ' >' : '|'}`), '  +------+'), rushHour()],
  ['a wall with a gap', lines('########', lot((row, index) => `#${row}${index === 2 ? '.' : '#'}`), '########'), rushHour()],
  ['a wall with a space', lines('########', lot((row, index) => `#${row}${index === 2 ? ' ' : '#'}`), '########'), rushHour()],
  ['K on the right', lines('6 6', '5', atExit('K').replace('XX', 'PP')), rushHour('right', 'P')],
  ['K above', lines('6 6', '3', '  K', UPRIGHT), upright('top')],
  ['K below', lines('6 6', '3', UPRIGHT, '  K'), upright('bottom')],
  ['a list of cars', lines('car,orientation,col,row,length', 'B,H,1,1,2', 'C,V,4,1,3', 'D,V,6,2,3', 'E,V,1,4,2', 'F,H,3,5,3', 'X,H,2,3,2'), rushHour()],
  ['a list from 0, rows first', lines('name row col len dir', 'B 0 0 2 h', 'C 0 3 3 v', 'D 1 5 3 v', 'E 3 0 2 v', 'F 4 2 3 h', 'X 2 1 2 h'), rushHour()],

  ['bare Klotski', KLOTSKI, klotski],
  ['four soldiers', KLOTSKI.replace(/[GHIJ]/g, 'S'), klotski],
  ['a digit for each kind', lines('2 1 1 2', '2 1 1 2', '2 3 3 2', '2 4 4 2', '4 0 0 4'), klotski],
  ['Huarong Dao', lines('横刀立马', '张曹曹马', '张曹曹马', '黄关关赵', '黄卒卒赵', '卒一一卒'), klotski],
  ['arrows as dominoes', lines('^11^', 'v11v', '^<>^', 'v22v', '2..2'), klotski],
  ['Klotski in a box', lines('+----+', KLOTSKI.replaceAll('.', ' ').replace(/^|$/gm, '|'), '+-  -+'), klotski],

  ['x as the blank', '4 1 3 x 2 5 7 8 6', tiles],
  ['a space as the blank', lines('4 1 3', '  2 5', '7 8 6'), tiles],
  ['a size and a column', lines(3, ...'413025786'), tiles],
  ['a size and a colon', '3x2:4,1,3,0,2,5', lines('4 1 3', '. 2 5', 'goal:', '1 2 3', '4 5 .')],
  ['Input and Output', lines('Input: board = [[4,1,3],[0,2,5],[7,8,6]]', 'Output: 5'), tiles],
  ['the blank first', '4 1 2 3 0 5 6 7 8 9 10 11 12 13 14 15', lines('4 1 2 3', '. 5 6 7', '8 9 10 11', '12 13 14 15', 'goal:', '. 1 2 3', '4 5 6 7', '8 9 10 11', '12 13 14 15')],
  ['a spiral', lines('2 8 3', '1 0 4', '7 6 5'), toSpiral],
  ['two lines of digits', lines('283104765', '123804765'), toSpiral],
  ['two grids with words between', lines('Anfang', '2 8 3', '1 _ 4', '7 6 5', 'Ziel', '1 2 3', '8 _ 4', '7 6 5'), toSpiral],
  ['two grids side by side', lines('2 8 3     1 2 3', '1 0 4 --> 8 0 4', '7 6 5     7 6 5'), toSpiral],
  ['two arrays', lines('[[2,8,3],[1,0,4],[7,6,5]]', '[[1,2,3],[8,0,4],[7,6,5]]'), toSpiral],
  ['a shop and its goal', lines(KLOTSKI, '', KLOTSKI_GOAL), klotski.replace('count: moves', '')],

  ['sliding bricks', lines('5,4,', '1,-1,-1,1,1,', '1,0,3,4,1,', '1,0,2,2,1,', '1,1,1,1,1,'), lines('sofa: 2', '#..##', '#.34#', '#.22#', '#####', 'goal:', '.22..', '.....', '.....', '.....', 'gates:', '.==..', '.....', '.....', '.....')],
  ['a tray', lines('3 2', '1 1 0 0', '1 1 0 1', '1 2 1 0', '', '1 1 2 1'), lines('count: slides', 'alike: A B', 'AB', 'CC', '..', 'goal:', '..', '..', '.A')],
  ['JimSlide', lines('! small', 'xsize: 3', 'ysize: 2', 'piece: 1 (0,0) ! one cell', 'piece: 2 (0,0) (1,0)', 'locky: 2', 'put: 1 (0,0)', 'put: 1 (1, 0)', "put: 2 (0,1) 'T'", 'wall: (2,0)', 'win: 1 (0,1)', 'bigmem: 1000'), lines('count: moves', 'horizontal: T', 'alike: A B', 'AB#', 'TT.', 'goal:', '...', 'A..')],
];
