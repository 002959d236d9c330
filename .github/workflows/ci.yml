name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - uses: actions/cache@v5
        with:
          path: ~/.cache/sofa-heist
          # A cache is never updated, so new C++ needs a new key for its objects and verdicts to be kept.
          key: toolchain-${{ runner.os }}-${{ hashFiles('scripts/setup/**') }}-${{ hashFiles('engine/**', 'tests/engine/**') }}
          restore-keys: toolchain-${{ runner.os }}-${{ hashFiles('scripts/setup/**') }}-
      - run: sudo apt-get update && sudo apt-get install --yes libgtest-dev libgmock-dev
      - run: bash .ci/run

  publish:
    if: github.event_name == 'push'
    needs: check
    permissions:
      contents: read
      pages: write
      id-token: write
    uses: ./.github/workflows/pages.yml
