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
    // Each test would else cache the whole site. offline.spec.ts allows them, and so do Firefox and WebKit.
    serviceWorkers: 'block',
    launchOptions: { executablePath: chromiumPath() },
  },
});
