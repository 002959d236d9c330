// Runs the importers that read lists of pieces.
import { COUNTS } from '../model/shop/rules.js';
import { asTitle, titleOf } from './grid/parse.js';
import { findSections, keyOf } from './grid/sections.js';
import { carList } from './importers/car-list.js';
import { jimSlide } from './importers/jimslide.js';
import { savedPlan } from './importers/saved-plan.js';
import { slidingBrick } from './importers/sliding-brick.js';
import { tray } from './importers/tray.js';
import { type Checked, checked } from './interpret.js';
import { type TextLine, without } from './source/lines.js';
import { errorAt, trim } from './source/span.js';
import { type Key, readChoice } from './tidy/settings.js';

/** Formats that are no grid. The first to own a text has it alone. */
const LIST_IMPORTERS = [savedPlan, jimSlide, slidingBrick, carList, tray];
const LIST_KEYS: (Key | undefined)[] = ['title', 'count', 'returns', 'puzzle'];

/** Gives nothing unless the lines are in one of the formats that list their pieces. */
export function importList(lines: TextLine[]): Checked[] | undefined {
  const settingLines = lines.filter((line) => LIST_KEYS.includes(keyOf(line)));
  const rest = without(lines, (line) => settingLines.includes(line));
  for (const importer of rest.length > 0 ? LIST_IMPORTERS : []) {
    const { found, notes = [] } = importer(rest) ?? {};
    if (!found) continue;
    const { settings } = findSections(settingLines);
    const namesOther = settings.puzzle && !(importer === carList && /rush/i.test(settings.puzzle.value.text));
    const stray = namesOther ? settings.puzzle?.key : notes.find(keyOf);
    if (stray) {
      const message =
        'This setting does not apply to a list of pieces, which takes only "title:", "count:" and "Returns:".';
      throw errorAt(trim(stray), 'misplaced-setting', message);
    }
    const heading = notes.find((note) => note === rest[0] && !settings.title && asTitle(note));
    const context = {
      settings,
      title: titleOf(settings, heading),
      notes: notes.filter((note) => note !== heading),
      variant: {},
    };
    return found.map(({ plan, assumptions, ...words }) => {
      if (!settings.count || plan.kind !== 'shop') return checked({ ...words, plan, assumptions }, context);
      const recounted = { ...plan, count: readChoice(settings.count, COUNTS) };
      const others = assumptions.filter((assumption) => !assumption.startsWith('counted in'));
      return checked({ ...words, plan: recounted, assumptions: others }, context);
    });
  }
  return undefined;
}
