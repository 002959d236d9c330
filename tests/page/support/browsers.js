import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const chromiumPath = () =>
  process.env.CHROMIUM_PATH ||
  onPath(['chromium-headless-shell', 'chromium', 'google-chrome', 'chromium-browser']);

export const webKitDriverPath = () => onPath(['xvfb-run']) && onPath(['WebKitWebDriver']);

export const firefoxPath = () => process.env.FIREFOX_PATH || onPath(['firefox-esr', 'firefox']);
