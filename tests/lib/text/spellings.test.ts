import { describe, expect, test } from 'vitest';
import { readPlan } from '../../../web/lib/text/read-plan.js';
import { expectSamePuzzle, ROWS, TIDY } from './support.js';

const each = (change, separator = '\n') => ROWS.map(change).join(separator);
const cells = (separator, change = (cell) => cell) => each((row) => [...row].map(change).join(separator));
const quoted = (separator = ', ', mark = '"') => each((row) => mark + row + mark, separator);
const nested = (open, close, change, separator = ', ') =>
  each((row) => open + [...row].map(change).join(', ') + close, separator);
const blank = (cell) => (cell === '.' ? '' : cell);
const fullWidth = (text) =>
  text.replace(/[!-~]/g, (plain) => String.fromCharCode(plain.charCodeAt(0) + 0xfee0));
const markdown = (rule, change) => {
  const [header, ...body] = ROWS.map((row) => `| ${[...row].map(change).join(' | ')} |`);
  return [header, rule, ...body].join('\n');
};

const BODIES = {
  plain: TIDY,
  'lower case': TIDY.toLowerCase(),
  'mixed case': TIDY.replace('BBB', 'bBb').replaceAll('X', 'x'),
  hyphens: TIDY.replaceAll('.', '-'),
  underscores: TIDY.replaceAll('.', '_'),
  'middle dots': TIDY.replaceAll('.', '·'),
  ellipses: TIDY.replaceAll('...', '…'),
  'long dashes': TIDY.replaceAll('.', '-').replaceAll('--', '—'),
  'full-width': fullWidth(TIDY),
  'zero-width spaces': cells('\u200b'),
  spaces: cells(' '),
  'wide gaps': cells('   '),
  'no-break spaces': cells('\u00a0'),
  'ideographic spaces': fullWidth(cells('\u3000')),
  'spaced hyphens made dashes': cells(' ').replaceAll('.', '–'),
  'tabs with dots': cells('\t'),
  spreadsheet: cells('\t', blank),
  CSV: cells(',', blank),
  'CSV with spaces': cells(', '),
  'CSV with semicolons': cells(';', blank),
  'quoted CSV': cells(',', (cell) => `"${blank(cell)}"`),
  'CSV with a comma after all but the last row': cells(',').replaceAll('\n', ',\n'),
  'a column of a spreadsheet': each((row) => `${row},,`),
  'rows in quotes': quoted('\n'),
  'rows in quotes with commas': quoted(',\n'),
  'rows between bars': each((row) => `|${row}|`),
  'a drawn box': `+------+\n${each((row) => `|${row}|`)}\n+------+`,
  'box-drawing characters': `┌─────────────┐\n${each((row) => `│ ${[...row].join(' ')} │`)}\n└─────────────┘`,
  'bars between cells': cells('|'),
  'markdown table': markdown('|---|---|---|---|---|---|', (cell) => cell),
  'markdown table with empty cells': markdown('|:-:|:-:|:-:|:-:|:-:|:-:|', blank),
  'markdown table with an empty header': `| | | | | | |\n|-|-|-|-|-|-|\n${each((row) => `|${[...row].join('|')}|`)}`,
  bullets: each((row) => `- ${row}`),
  'numbered rows': each((row, index) => `${index + 1}. ${row}`),
  slashes: ROWS.join('/'),
  'spaced slashes': ROWS.join(' / '),
  'one line with spaces': ROWS.join(' '),
  'one line with commas': ROWS.join(','),
  'one line with commas and spaces': ROWS.join(', '),
  'one line with semicolons': ROWS.join(';'),
  'one line with bars': ROWS.join('|'),
  'one line with tabs': ROWS.join('\t'),
  'one line of quoted rows': quoted(),
  'one line of quoted rows without commas': quoted(' '),
  'one line of spaced cells': cells(' ').replaceAll('\n', ' / '),
  'one line of CSV': cells(',').replaceAll('\n', ';'),
  'a string with escapes': JSON.stringify(TIDY),
  TopCoder: `{${quoted(',\n ')}}`,
  'curly quotes': `{${each((row) => `“${row}”`, ', ')}}`,
  'German quotes': `{${each((row) => `„${row}“`, ', ')}}`,
  'curly single quotes': `[${each((row) => `‘${row}’`, ', ')}]`,
  'full-width literal': fullWidth(`{${quoted()}}`),
  JSON: JSON.stringify(ROWS, null, 2),
  'JSON cells': JSON.stringify(
    ROWS.map((row) => [...row]),
    null,
    2,
  ),
  'JSON with nulls': JSON.stringify(ROWS.map((row) => [...row].map((cell) => blank(cell) || null))),
  'JSON with empty strings': JSON.stringify(ROWS.map((row) => [...row].map(blank))),
  'JSON with a row in each array': JSON.stringify(ROWS.map((row) => [row])),
  'Python tuple': `(${quoted(', ', "'")},)`,
  'Python with a type and comments': `# the robber's plan\nplan: list[str] = [\n${each((row) => `  "${row}",  # a "row" [1]`)}\n]`,
  'Python call': `print(FurnitureRobbery().leastPushes([${quoted()}]))`,
  'Python assertion': `assert solve((${quoted()})) == 13, "First example"`,
  'Python lists of rows': `grid = [${each((row) => `list("${row}")`, ', ')}]`,
  'printed Python rows': nested('[', ']', (cell) => `'${cell}'`, '\n'),
  NumPy: `array([${nested('[', ']', (cell) => `'${cell}'`, ',\n')}], dtype='<U1')`,
  Java: `String[] plan = new String[] {${quoted()}};`,
  'Java list': `List<String> plan = Arrays.asList(${quoted(',\n')});`,
  'Java characters': `char[][] plan = {\n${nested('{', '}', (cell) => `'${cell}'`, ',\n')},\n};`,
  'printed Java array': `[${ROWS.join(', ')}]`,
  'printed Java cells': `[${nested('[', ']', (cell) => cell)}]`,
  'C++': `std::vector<std::string> plan{${quoted()}}; // 13`,
  'C++ with comments': `/* Example 0\n (from "SRM 353") */\nconst char* plan[5] = {\n${each((row, index) => `"${row}", // row ${index}`)}\n};`,
  'C++ characters': `char plan[5][6] = {${nested('{', '}', (cell) => `'${cell}'`)}};`,
  'C++ pushes': `vector<string> plan;\n${each((row) => `plan.push_back("${row}");`)}`,
  'C++ test': `int main() {\n  vector<string> v = {${quoted()}};\n  cout << leastPushes(v);\n  return 0;\n}`,
  'strings with prefixes and methods': `vec![${each((row) => `r"${row}".to_string()`, ', ')}]`,
  'joined strings': quoted(' +\n'),
  TypeScript: `const rows: string[] = [${quoted(', ', "'")}];`,
};

const WRAPPINGS = {
  'as it is': (text) => text,
  CRLF: (text) => `${text.replaceAll('\n', '\r\n')}\r\n`,
  CR: (text) => text.replaceAll('\n', '\r'),
  'line separators': (text) => text.replaceAll('\n', '\u2028'),
  'byte-order mark': (text) => `\ufeff${text}`,
  indented: (text) => text.replace(/^/gm, '    '),
  'trailing spaces': (text) => text.replace(/$/gm, '  '),
  'double-spaced': (text) => `\n${text.replaceAll('\n', '\n\n')}\n\n`,
  'quoted mail': (text) => text.replace(/^/gm, '> '),
  'mail quoted twice': (text) => `On Monday, the shop's owner wrote:\n${text.replace(/^/gm, '>> ')}\n>`,
  fenced: (text) => `\`\`\`text\n${text}\n\`\`\``,
  'fenced amid talk': (text) => `Puzzle\n~~~\n${text}\n~~~\nAny idea?`,
  'title above': (text) => `Antique shop, ground floor\n${text}`,
  'title with a number': (text) => `SRM 353 (level 3)\n\n${text}`,
  'one-word title': (text) => `Antiques\n\n${text}`,
  'markdown heading': (text) => `# The shop\n${text}`,
  'size line': (text) => `5 6\n${text}`,
  'title and size': (text) => `The corner shop\n6x5\n${text}`,
  'example number and answer': (text) => `0)\n\n${text}\nReturns: 13`,
  'settings around': (text) => `Count : Pushes\n${text}\nGOAL: top`,
  'sign-off': (text) => `${text}\n\nSent from my phone`,
};

describe.each(Object.entries(BODIES))('%s', (_, body) => {
  test('reads as the tidy plan, however it is wrapped', () => {
    const expected = readPlan(TIDY).grid;
    const read = (wrap) => {
      try {
        return readPlan(wrap(body)).grid;
      } catch (error) {
        return error.message;
      }
    };
    const misread = Object.entries(WRAPPINGS)
      .map(([name, wrap]) => [name, String(read(wrap))])
      .filter(([, cellsRead]) => cellsRead !== String(expected));
    expect(misread, misread.join('\n')).toEqual([]);
    expect(readPlan(body).grid).toEqual(ROWS.map((row) => [...row]));
  });

  test('with one character spoilt or lost, is refused or keeps its size', () => {
    const sizeOf = (text) => {
      try {
        const { grid } = readPlan(text);
        return [grid.length, grid[0].length];
      } catch (error) {
        if (error.name !== 'PlanError') throw error;
        return [5, 6];
      }
    };
    const slips = [...body.matchAll(/[^\n]/g)].flatMap(({ index }) =>
      ['?', ''].map((slip) => body.slice(0, index) + slip + body.slice(index + 1)),
    );
    const resized = slips.filter((text) => String(sizeOf(text)) !== '5,6');
    expect(resized, JSON.stringify(resized)).toEqual([]);
  });
});

test.each(
  Object.entries({
    'tab indents': each((row) => `\t${row}`),
    'tab indents and a blank line of tabs': `\t\n${each((row) => `\t${row}\t`)}\n\t\t`,
    'tab indents before spaced cells': cells(' ').replace(/^/gm, '\t'),
    'a fence that touches the rows': `\`\`\`${TIDY}\`\`\``,
    backticks: `\`${ROWS.join('/')}\``,
    'backticks around each row': each((row) => `\`${row}\``),
    'triple quotes': `plan = """\n${TIDY}\n"""`,
    'a template string': `const plan = \`\n${TIDY}\`;`,
    'an assigned string': `plan = "${ROWS.join('\\n')}";`,
    'quotes around it all': `"${TIDY}"`,
    'a size and then all cells': `5 6\n${ROWS.join('')}`,
    'the number of rows': `5\n${TIDY}`,
    "a spreadsheet's title and settings": `The shop,,,,,\ncount:,pushes,,,,\n${cells(',', blank)}`,
    "Excel's separator line": `sep=;\n${cells(';', blank)}`,
    "TopCoder's explanation": `0)\n{${quoted(',\n')}}\nReturns: 13\nPush B first:\n......\n..BBBX\nNote: then A.`,
    'an example on one line': `0) {${quoted()}} Returns: 13`,
    'an answer on the next line': `${TIDY}\nReturns:\n13\nThe example from the statement.`,
    'joined strings': each((row) => `"${row}\\n"`, ' +\n'),
    'a flat array with a row on each line': `char plan[] = {${nested('', '', (cell) => `'${cell}'`, ',\n')}};`,
    'a variable named like a setting': `puzzle = [${quoted()}]`,
    'a mail signature': `${TIDY}\n-- \nBob`,
    'a longer signature': `${TIDY}\n\n-- \nBob Smith\n+1 555 0100`,
    'a letter': `Hello all,\n\nCan you solve this?\n\n${TIDY}\n\nThanks,\nMe`,
    'a program that goes on': `plan = [${quoted()}]\nprint("answer", solve(plan))`,
    'a comment': each((row) => `// ${row}`),
    'an underlined title': `A shop\n------\n${TIDY}`,
    'a count of cases and a size': `1\n5 6\n${TIDY}`,
    'a tab among spaces': cells(' ').replace(' X', '\tX'),
    'rows of CSV parted by spaces': cells(',').replaceAll('\n', ' '),
    'rows in brackets': each((row) => `[${row}]`),
    'a title in brackets': `[hard] shop\n${TIDY}`,
    'an object': JSON.stringify({ title: 'Shop', count: 'pushes', rows: ROWS }, null, 2),
    'a plan saved as JSON': JSON.stringify(readPlan(TIDY)),
  }),
)('%s', (_, paste) => {
  expectSamePuzzle(paste, TIDY);
});

test.each([
  ['..\nAA', '.. AA'],
  ['BB\nAA', 'BB AA'],
  ['BB\nAA', '"BB",\n"AA"'],
  ['BB\nAA', '\tBB\n\tAA'],
  ['.\nA', '{".", "A"}'],
  ['.AB', '. A B'],
  ['.AB', ',A,B'],
  ['..\n.A\nB.', '\t\n\tA\nB\t'],
  ['#.#\n#A#', '# . #\n# A #'],
  ['FB\nDA', 'My shop\nf b\nd A'],
  ['.K.\nAK.\nA.B', '\tK\t\nA\tK\t\nA\t\tB'],
  ['11 . .\n. . .\n. A .', '11\t\t\n\t\t\n\tA\t'],
  ['.K.\n.A.\n.B.\n.C.', '\tK\t\n\tA\t\n\tB\t\n\tC\t'],
  ['0A.\n...', '0,A,\n,,'],
  ['#.#\n#A#', "['#.#', '#A#']  # walls"],
  ['#.#\n#A#', '[[#, ., #], [#, A, #]]'],
  ['. . .\n10 A .', '.. __ --\n10  A ..'],
  ['...\n...\n.A.', '| - | - | - |\n| - | - | - |\n| - | A | - |'],
  ['AA.\n...\ngoal:\n...\n.AA', 'AA./...\ngoal: .../.AA'],
  ['AA.\n...\ngoal:\n...\n.AA', '["AA.", "..."]\ngoal: ["...", ".AA"]'],
  ['AA.\n...\ngoal:\n...\n.AA', 'A,A,\n,,\ngoal:,,\n,,\n,A,A'],
  ['AA.\n...\ngoal:\n...\n.AA', 'A\tA\t\n\t\t\ngoal:\t\t\n\t\t\n\tA\tA'],
  ['AA.\n...\ngoal:\n...\n.AA', '```\nAA.\n...\n```\nGoal:\n```\n...\n.AA\n```'],
  ['AA.\n...\ngoal:\n...\n.AA', '{"start": ["AA.", "..."], "goal": ["...", ".AA"]}'],
  ['AA.\n...\ngoal:\n...\n.AA', 'start = ["AA.", "..."]\ngoal = ["...", ".AA"]'],
  ['count: moves\n.\nA', 'count = moves\n.\nA'],
  ['count: moves\n.\nA', '- count: moves\n.\nA'],
  ['count: moves\n.\nA', '// saved\nplan = {"count": "moves", "rows": [".", "A"]}'],
  ['count: moves\n.\nA', '{\n  rows: [".", "A"],\n}\ncount: moves'],
  ['horizontal: B C\nB.C\nA..', '"horizontal: b, c",,\nB,,C\nA,,'],
  ['..\nBA\ngates:\n==\n..', '..\nBA\ngates:\n= =\nB A'],
  ['..\nBA\ngates:\n==\n..', JSON.stringify(readPlan('..\nBA\ngates:\n==\n..'))],
])('%j may be written %j', (tidy, paste) => {
  expectSamePuzzle(paste, tidy);
});

describe('the first line', () => {
  test('may be a row or a title if it fits and stands apart', () => {
    const text = 'SHOP\n\n....\n.AA.';
    expect(() => readPlan(text)).toThrow(/shop .* or shop-without-line-1 /);
    expect(readPlan(text, { as: 'shop' }).grid[0]).toEqual([...'SHOP']);
    expect(readPlan(text, { as: 'shop-without-line-1' }).title).toBe('SHOP');
  });

  test.each([
    ['My toy\n. . .\n. A .', 'My toy'],
    ['Shop 1\n......\n..AA..', 'Shop 1'],
    ['No. 5\n....\n.AA.', 'No. 5'],
    ['LEVEL 2\n....\n.AA.', 'LEVEL 2'],
    ['Level 2\n1 2\n3 0', 'Level 2'],
    ['SRM 353: the robbery\n....\n.AA.', 'SRM 353: the robbery'],
    ['“Grandma’s shop…” again\n....\n.AA.', '“Grandma’s shop…” again'],
    ['华容道\n\n....\n.AA.', '华容道'],
    ['## Klotski\n....\n.AA.', 'Klotski'],
    ['A heading\ntitle: The title\n....\n.AA.', 'The title'],
    ['title: <b>x</b>, "y" {"z"}\n..\nAA', '<b>x</b>, "y" {"z"}'],
    ['title: Shop,,\n,,\nA,A,', 'Shop'],
  ])('of %j gives the title %j', (text, title) => {
    expect(readPlan(text).title).toBe(title);
    expect(readPlan(text).grid).toHaveLength(2);
  });
});

describe('the reading', () => {
  test('lists the lines that were left out, but for the title', () => {
    const { title, reading } = readPlan(`Hallo zusammen,\nwer kann das?\n${TIDY}\n\nСпасибо заранее`);
    expect(title).toBe('Hallo zusammen');
    expect(reading.remarks).toEqual([expect.stringMatching(/line 2 .*wer kann.* line 9 .*Спасибо/)]);
  });

  test("of a contest example has TopCoder's form and the expected answer", () => {
    expect(readPlan(`3)\n{${quoted()}}\nReturns: -1`).reading).toEqual({
      name: 'shop',
      others: [],
      summary: 'Shop: sofa A to the top row',
      form: 'TopCoder array',
      assumptions: ['sofa A to the top row', 'counted in pushes'],
      remarks: [],
      expected: -1,
    });
  });

  test("names each of the contest's constraints that is broken", () => {
    expect(readPlan('{"B.....AA"}').reading.remarks).toEqual([
      expect.stringContaining('2 to 5 rows'),
      expect.stringContaining('2 to 6 columns'),
      expect.stringContaining('two or more cells'),
    ]);
  });
});
