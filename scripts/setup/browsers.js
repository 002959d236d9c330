import { findProgram, attempt, isProgram, outputOf, scriptOf } from '../support/run.js';
import { announce, TaskError } from '../support/task.js';
import { CONDA_ADVICE, condaEnvironment, installWithApt } from './installers.js';
import { ensureNpmPackages } from './npm-packages.js';

// The headless shell has no browser window to set up for each test, which saves a third of the time.
export const CHROMIUM_NAMES = ['chromium-headless-shell', 'chromium', 'google-chrome', 'chromium-browser'];
export const FIREFOX_NAMES = ['firefox-esr', 'firefox'];

/** Only Linux has this driver. Without it, the WebKit tests are skipped. */
export const webKitDriverPath = () => findProgram('xvfb-run') && findProgram('WebKitWebDriver');

// Ubuntu's browser packages are stubs that fail until a snap is installed, so finding the program is not enough.
const starts = (program) =>
  Boolean(program) && isProgram(program) && outputOf(program, ['--version']) !== undefined;

function chosenBy(variable) {
  const program = process.env[variable];
  if (program && !isProgram(program)) throw new TaskError(`${variable} is ${program}, which is no program.`);
  return program;
}

function fromSystem(names, usualPlaces, debianPackage) {
  const find = () => [...names.map((name) => findProgram(name)), ...usualPlaces].find(starts);
  return find() || (installWithApt([debianPackage, 'fonts-dejavu-core']) && find());
}

async function chromiumFromPlaywright() {
  ensureNpmPackages();
  const program = (await import('@playwright/test')).chromium.executablePath();
  if (!isProgram(program)) {
    announce('Downloading Chromium with Playwright');
    attempt(process.execPath, [scriptOf('@playwright/test'), 'install', '--no-shell', 'chromium']);
  }
  return isProgram(program) && program;
}

function firefoxFromConda() {
  const firefox = condaEnvironment('firefox', ['firefox']);
  return firefox.install() && findProgram('firefox', [firefox.bin]);
}

export async function ensureChromium() {
  const program =
    chosenBy('CHROMIUM_PATH') ||
    fromSystem(
      CHROMIUM_NAMES,
      ['/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'],
      'chromium-headless-shell',
    ) ||
    (await chromiumFromPlaywright());
  if (program) return program;
  throw new TaskError('The tests need Chromium or Chrome. Install one, or set CHROMIUM_PATH to its program.');
}

export function findWebKitDriver() {
  return webKitDriverPath() || (installWithApt(['webkit2gtk-driver', 'xvfb', 'xauth']) && webKitDriverPath());
}

export function ensureFirefox() {
  const program =
    chosenBy('FIREFOX_PATH') ||
    fromSystem(FIREFOX_NAMES, ['/Applications/Firefox.app/Contents/MacOS/firefox'], 'firefox-esr') ||
    firefoxFromConda();
  if (program) return program;
  throw new TaskError(
    `The tests need Firefox. Install it, set FIREFOX_PATH to its program, or install ${CONDA_ADVICE}.`,
  );
}
