// Runs the importers of the formats that list their pieces instead of drawing a grid.
import { COUNTS } from '../model/shop/rules.js';
import { asTitle, titleOf } from './grid/parse.js';
import { findSections, keyOf } from './grid/sections.js';
import { carList } from './importers/car-list.js';
import { jimSlide } from './importers/jimslide.js';
import { savedPlan } from './importers/saved-plan.js';
import { slidingBrick } from './importers/sliding-brick.js';
import { tray } from './importers/tray.js';
import { checkImported, type Interpretation } from './interpretation.js';
import { without } from './source/lines.js';
import { errorAt, type Span, trim } from './source/span.js';
import { type Key, readChoice } from './tidy/settings.js';

/** They are tried in this order, and only the first that recognises the text is used. */
const LIST_IMPORTERS = [savedPlan, jimSlide, slidingBrick, carList, tray];
const LIST_KEYS: (Key | undefined)[] = ['title', 'count', 'returns', 'puzzle'];

/** Returns nothing unless the lines are in one of the formats that list their pieces. */
export function importList(lines: Span[]): Interpretation[] | undefined {
  const isSetting = (line: Span) => LIST_KEYS.includes(keyOf(line));
  const rest = without(lines, isSetting);
  for (const importer of rest.length > 0 ? LIST_IMPORTERS : []) {
    const { found, notes = [] } = importer(rest) ?? {};
    if (!found) continue;
    const { settings } = findSections(lines.filter(isSetting));
    const namesOther = settings.puzzle && !(importer === carList && /rush/i.test(settings.puzzle.value.text));
    const stray = namesOther ? settings.puzzle?.key : notes.find(keyOf);
    if (stray) {
      const message =
        'This setting does not apply to a list of pieces, which takes only "title:", "count:" and "Returns:".';
      throw errorAt(trim(stray), 'misplaced-setting', message);
    }
    const heading = notes.find((note) => note === rest[0] && !settings.title && asTitle(note));
    const others = notes.filter((note) => note !== heading);
    const context = { settings, title: titleOf(settings, heading), notes: others, variant: {} };
    return found.map((imported) => {
      const { plan, assumptions } = imported;
      if (plan.kind === 'shop' && settings.count) plan.count = readChoice(settings.count, COUNTS);
      else if (plan.kind === 'shop' && importer !== savedPlan) assumptions.push(`counted in ${plan.count}`);
      return checkImported(imported, context);
    });
  }
  return undefined;
}
