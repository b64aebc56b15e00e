name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - name: Check, test, package and smoke-test
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Package
        if: runner.os != 'Linux'
        run: npm run package
      - name: Smoke-test the app
        if: runner.os != 'Linux'
        run: npm run test:shipping -- test/shipping/app.test.ts
      - uses: actions/upload-artifact@v4
        with:
          name: CPeria-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.exe
            dist/*.dmg
            dist/*.deb
            dist/*.tar.gz
