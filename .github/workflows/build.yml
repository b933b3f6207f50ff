name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        node: [20, 22, 24]
    container:
      image: node:${{ matrix.node }}-bookworm
      # The full-disk test mounts a small file system.
      options: --init --shm-size=1g --cap-add=SYS_ADMIN --security-opt apparmor=unconfined
    steps:
      - uses: actions/checkout@v5
      - run: bash .ci/run

  installers:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            # Where the deb puts it.
            app: /opt/Trailmark/trailmark
          - os: macos-latest
            app: release/mac-arm64/Trailmark.app/Contents/MacOS/Trailmark
          - os: windows-latest
            app: release/win-unpacked/Trailmark.exe
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      APP: ${{ matrix.app }}
      CSC_IDENTITY_AUTO_DISCOVERY: 'false'
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - run: npm test
      - run: npm run package -- --installers --homepage "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - uses: actions/upload-artifact@v6
        with:
          name: trailmark-${{ matrix.os }}
          path: release/trailmark-*
          if-no-files-found: error
      - name: Install the deb
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y ./release/trailmark-*.deb
      - name: Print with the release build
        run: |
          "$APP" export tests/fixtures/imports/roster.csv --pdf roster.pdf
          test -s roster.pdf
      - name: Drive its window
        # Ubuntu's AppArmor lets only the installed path start, and the check job drives the Linux window.
        if: runner.os != 'Linux'
        run: |
          npm run package -- --for-tests
          TRAILMARK_PACKAGED=$APP npm run test:e2e -- tests/e2e/executable.spec.ts
