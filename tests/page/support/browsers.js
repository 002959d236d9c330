import { CHROMIUM_NAMES, FIREFOX_NAMES } from '../../../scripts/setup/browsers.js';
import { findProgram } from '../../../scripts/support/run.js';

export { webKitDriverPath } from '../../../scripts/setup/browsers.js';

export const chromiumPath = () => process.env.CHROMIUM_PATH || findProgram(CHROMIUM_NAMES);

export const firefoxPath = () => process.env.FIREFOX_PATH || findProgram(FIREFOX_NAMES);
