# Fuzzes your compiler with tilefuzz: briefly for each pull request, and at
# length each night. Copy this file to .github/workflows/ and fill in `env`.
# tilefuzz's docs/ci.md explains it.
name: tilefuzz

on:
  pull_request:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

env:
  # OWNER/NAME of tilefuzz on GitHub, and the commit or tag to use. Either set
  # these variables in your repository's settings, or write the values here.
  TILEFUZZ_REPOSITORY: ${{ vars.TILEFUZZ_REPOSITORY }}
  TILEFUZZ_REF: ${{ vars.TILEFUZZ_REF }}
  # Builds your plugin or your mlir-opt, from the root of your repository. For
  # example: cmake -B build -G Ninja && cmake --build build
  YOUR_BUILD: ""
  # What to test. For example: --load-pass-plugin=build/MyPasses.so
  # --insert-after=tilefuzz-fuse-buffers=my-pass --known=known-issues.yaml
  TILEFUZZ_FLAGS: ""
  PULL_REQUEST_CASES: "2000"
  NIGHTLY_SECONDS: "3600"

permissions:
  contents: read

concurrency:
  group: tilefuzz-${{ github.event_name }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

jobs:
  # Builds once, so that every other job tests the very same compiler.
  build:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
      - name: Check the settings
        if: env.TILEFUZZ_REPOSITORY == ''
        run: |
          echo "::error::Set TILEFUZZ_REPOSITORY at the top of this workflow."
          exit 2
      - name: Install git
        run: apt-get update && apt-get install -y ca-certificates git
      # With it, ci/build fetches a QEMU that can run every SME instruction.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/checkout@v4
        id: tilefuzz
        with:
          repository: ${{ env.TILEFUZZ_REPOSITORY }}
          ref: ${{ env.TILEFUZZ_REF }}
          path: .tilefuzz
          persist-credentials: false
      # The sources are cached too: their times tell that the build is current.
      - uses: actions/cache@v4
        with:
          path: .tilefuzz
          key: tilefuzz-build-${{ steps.tilefuzz.outputs.commit }}
      - name: Build tilefuzz
        run: .tilefuzz/ci/build
      - name: Build your compiler
        run: bash -eo pipefail -c "$YOUR_BUILD"
      # An artifact keeps neither modes nor times; an archive does.
      - name: Pack the workspace
        run: tar --exclude=.git --format=posix -czf /tmp/workspace.tgz .
      - uses: actions/upload-artifact@v4
        with:
          name: tilefuzz-workspace
          path: /tmp/workspace.tgz
          compression-level: 0
          retention-days: 1
          overwrite: true

  pull-request:
    if: github.event_name == 'pull_request'
    needs: build
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: tilefuzz-workspace
      - name: Install the toolchain
        run: tar -xzf workspace.tgz && .tilefuzz/ci/setup build
      # With a fixed seed, a failure is the pull request's own doing.
      - name: Fuzz
        run: .tilefuzz/ci/campaign/run tilefuzz-out --seed 1 --cases "$PULL_REQUEST_CASES"
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: tilefuzz-results
          path: tilefuzz-out
          overwrite: true

  shard:
    if: github.event_name != 'pull_request'
    needs: build
    runs-on: ubuntu-latest
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        # For more shards, extend this list.
        shard: [0, 1, 2, 3]
    env:
      SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: tilefuzz-workspace
      - name: Install the toolchain
        run: tar -xzf workspace.tgz && .tilefuzz/ci/setup build
      # The run's id is new each night, and the same in each job and attempt.
      - name: Fuzz
        run: .tilefuzz/ci/campaign/shard tilefuzz-out "$SHARD" --seed "$GITHUB_RUN_ID" --time "$NIGHTLY_SECONDS"
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: tilefuzz-part-shard-${{ matrix.shard }}
          path: tilefuzz-out/parts
          retention-days: 7
          overwrite: true

  libfuzzer:
    if: github.event_name != 'pull_request'
    needs: build
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: tilefuzz-workspace
      - name: Install the toolchain
        run: tar -xzf workspace.tgz && .tilefuzz/ci/setup build
      - uses: actions/cache/restore@v4
        id: corpus
        with:
          path: tilefuzz-corpus
          key: tilefuzz-corpus-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: tilefuzz-corpus-
      - name: Fuzz
        run: .tilefuzz/ci/campaign/libfuzzer tilefuzz-out tilefuzz-corpus -fork="$(nproc)" -max_total_time="$NIGHTLY_SECONDS"
      - uses: actions/cache/save@v4
        if: always()
        with:
          path: tilefuzz-corpus
          key: ${{ steps.corpus.outputs.cache-primary-key }}
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: tilefuzz-part-libfuzzer
          path: tilefuzz-out/parts
          retention-days: 7
          overwrite: true

  # Runs even if a shard failed, so that the others' findings are not lost.
  merge:
    if: ${{ !cancelled() && github.event_name != 'pull_request' && needs.build.result == 'success' }}
    needs: [build, shard, libfuzzer]
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 30
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: tilefuzz-workspace
      - name: Install the toolchain
        run: tar -xzf workspace.tgz && .tilefuzz/ci/setup build
      - uses: actions/download-artifact@v4
        with:
          pattern: tilefuzz-part-*
          path: tilefuzz-out/parts
          merge-multiple: true
      - name: Merge
        run: .tilefuzz/ci/campaign/merge tilefuzz-out
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: tilefuzz-results
          path: tilefuzz-out/merged
          overwrite: true
