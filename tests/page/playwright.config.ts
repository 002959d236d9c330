import { defineConfig } from '@playwright/test';
import { chromiumPath } from './support/browsers.js';

// These run on the built page: `npm run build:page` comes first.
export default defineConfig({
  testMatch: '**/*.spec.ts',
  outputDir: '../../test-results',
  reporter: 'list',
  forbidOnly: true,
  workers: 2,
  // The limits only end a test that hangs.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    // offline.spec.ts allows them.
    serviceWorkers: 'block',
    launchOptions: { executablePath: chromiumPath() },
  },
});
