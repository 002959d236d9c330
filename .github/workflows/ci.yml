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
      - run: sudo apt-get update && sudo apt-get install --yes libgtest-dev libgmock-dev python3-networkx
      - run: bash .ci/run

  # npm 12 needs a newer Node than the oldest that we support, and refuses more by default.
  install:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          check-latest: true
          cache: npm
      - run: sudo apt-get update && sudo apt-get install --yes python3-networkx
      - run: npm install --global npm@12
      - run: npm test -- cli scripts package

  publish:
    if: github.event_name == 'push'
    needs: [check, install]
    permissions:
      contents: read
      pages: write
      id-token: write
    uses: ./.github/workflows/pages.yml
