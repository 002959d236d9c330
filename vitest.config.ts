import { defineConfig } from 'vitest/config';

// The limits only end a test that hangs: speed is measured by `npm run bench`.
const project = (name: string, timeout: number, setupFiles: string[] = []) => ({
  test: {
    name,
    include: [`tests/${name}/**/*.test.{ts,tsx,js}`],
    setupFiles,
    testTimeout: timeout,
    hookTimeout: timeout,
  },
});

export default defineConfig({
  test: {
    projects: [
      project('lib', 120_000),
      // The page's logic that needs no browser. Playwright runs the *.spec.ts beside it.
      project('page', 120_000, ['tests/page/support/no-screen.ts']),
      project('cli', 120_000),
      project('scripts', 120_000),
      project('package', 600_000),
    ],
  },
});
