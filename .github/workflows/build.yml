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
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm

      - name: Check, test, package, and install the .deb
        if: runner.os == 'Linux'
        # Ubuntu 24.04 denies Chromium's sandbox the namespaces that it needs outside an installed package.
        run: |
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          bash .ci/run

      - name: Test
        if: runner.os != 'Linux'
        run: npm test
        env:
          CPERIA_REQUIRE_WINDOW: '1'
      - name: Test held files and letter case
        if: runner.os == 'Windows'
        run: npm run test:windows
      - name: Package
        if: runner.os != 'Linux'
        run: npm run package
      - name: Install the package and play it
        if: runner.os != 'Linux'
        run: npm run test:shipping
        env:
          CPERIA_INSTALL: '1'

      - uses: actions/upload-artifact@v7
        with:
          name: CPeria-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.exe
            dist/*.dmg
            dist/*.deb
            dist/*.tar.gz
