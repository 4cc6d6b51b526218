# Fuzzes your compiler with tilefuzz: briefly for each pull request, and at
# length each night. Copy this file to .github/workflows/ and fill in `env`.
# tilefuzz's docs/your-compiler.md and docs/ci.md explain it.
name: tilefuzz

on:
  pull_request:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

# These are written out, because a pull request from a fork gets none of the
# repository's variables.
env:
  # The address of tilefuzz's .deb. Without one, it is built from the OWNER/NAME
  # of its repository on GitHub, at a commit or a tag.
  TILEFUZZ_PACKAGE: ""
  TILEFUZZ_REPOSITORY: ""
  TILEFUZZ_REF: ""
  # Builds your compiler or your plugin, from the root of your repository. For
  # example: cmake -B build -G Ninja llvm && ninja -C build mlir-opt mlir-translate llc
  YOUR_BUILD: ""
  # The bin folder or the mlir-opt that this leaves, from that root: build/bin.
  # Leave it empty for a plugin.
  TILEFUZZ_TOOLS: ""
  # What else to test with. For example: --profile=upstream, or
  # --load-pass-plugin=build/MyPasses.so --pipeline=my-pass
  TILEFUZZ_FLAGS: ""
  PULL_REQUEST_CASES: "2000"
  NIGHTLY_SECONDS: "3600"
  SCRIPTS: /usr/share/tilefuzz/ci/campaign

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
    timeout-minutes: 360
    steps:
      - name: Check the settings
        if: env.TILEFUZZ_PACKAGE == '' && env.TILEFUZZ_REPOSITORY == ''
        run: |
          echo "::error::Set TILEFUZZ_PACKAGE or TILEFUZZ_REPOSITORY at the top of this workflow."
          exit 2
      - name: Install git
        run: apt-get update && apt-get install -y ca-certificates curl git zstd
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Download tilefuzz
        if: env.TILEFUZZ_PACKAGE != ''
        run: curl -fsSL -o tilefuzz.deb "$TILEFUZZ_PACKAGE"
      - uses: actions/checkout@v4
        if: env.TILEFUZZ_PACKAGE == ''
        id: tilefuzz
        with:
          repository: ${{ env.TILEFUZZ_REPOSITORY }}
          ref: ${{ env.TILEFUZZ_REF }}
          path: .tilefuzz
          persist-credentials: false
      - uses: actions/cache@v4
        if: env.TILEFUZZ_PACKAGE == ''
        id: package
        with:
          path: tilefuzz.deb
          key: tilefuzz-package-${{ steps.tilefuzz.outputs.commit }}
      - name: Build tilefuzz
        if: env.TILEFUZZ_PACKAGE == '' && steps.package.outputs.cache-hit != 'true'
        run: .tilefuzz/ci/package tilefuzz.deb
      - name: Install tilefuzz
        run: rm -rf .tilefuzz && apt-get install -y ./tilefuzz.deb clang-22 cmake ninja-build
      # Debian's QEMU computes some SME instructions wrongly.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Fetch QEMU 10
        run: micromamba create -y -p "$PWD/.qemu" -c conda-forge 'qemu-execve-aarch64>=10'
      - name: Build your compiler
        run: bash -eo pipefail -c "$YOUR_BUILD"
      - uses: actions/cache@v4
        if: github.event_name == 'pull_request'
        id: baseline
        with:
          path: .baseline
          key: tilefuzz-baseline-${{ github.event.pull_request.base.sha }}-${{ hashFiles('.github/workflows/*') }}
      - uses: actions/checkout@v4
        if: github.event_name == 'pull_request' && steps.baseline.outputs.cache-hit != 'true'
        with:
          ref: ${{ github.event.pull_request.base.sha }}
          path: .baseline
          persist-credentials: false
      - name: Build the target branch's compiler
        if: github.event_name == 'pull_request' && steps.baseline.outputs.cache-hit != 'true'
        working-directory: .baseline
        run: bash -eo pipefail -c "$YOUR_BUILD"
      - name: Get the last night's findings
        if: github.event_name != 'pull_request'
        uses: actions/cache/restore@v4
        with:
          path: tilefuzz-last-night
          key: tilefuzz-night-${{ github.run_id }}
          restore-keys: tilefuzz-night-
      # An artifact keeps neither modes nor times; an archive does.
      - name: Pack the workspace
        run: tar --exclude=.git --exclude=CMakeFiles --format=posix -czf /tmp/workspace.tgz .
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
      - name: Install tilefuzz
        run: |
          tar -xzf workspace.tgz
          apt-get update && apt-get install -y ./tilefuzz.deb zstd
          echo "$PWD/.qemu/bin" >>"$GITHUB_PATH"
      - name: Fuzz, and compare with the target branch's tools
        if: env.TILEFUZZ_TOOLS != ''
        run: |
          "$SCRIPTS"/run tilefuzz-out --seed 1 --cases "$PULL_REQUEST_CASES" --baseline ".baseline/$TILEFUZZ_TOOLS"
      # A baseline would get the same plugin. So the target branch has a campaign
      # of its own, with the same cases, and its findings count as known.
      - name: Fuzz, and compare with the target branch's plugin
        if: env.TILEFUZZ_TOOLS == ''
        run: |
          (cd .baseline && GITHUB_STEP_SUMMARY='' "$SCRIPTS"/run ../tilefuzz-base --seed 1 --cases "$PULL_REQUEST_CASES") || true
          TILEFUZZ_EARLIER=tilefuzz-base "$SCRIPTS"/run tilefuzz-out --seed 1 --cases "$PULL_REQUEST_CASES"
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
      TILEFUZZ_EARLIER: tilefuzz-last-night
      SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: tilefuzz-workspace
      - name: Install tilefuzz
        run: |
          tar -xzf workspace.tgz
          apt-get update && apt-get install -y ./tilefuzz.deb zstd
          echo "$PWD/.qemu/bin" >>"$GITHUB_PATH"
      # The run's id is new each night, and the same in each job and attempt.
      - name: Fuzz
        run: |
          "$SCRIPTS"/shard tilefuzz-out "$SHARD" --seed "$GITHUB_RUN_ID" --time "$NIGHTLY_SECONDS"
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
    env:
      TILEFUZZ_EARLIER: tilefuzz-last-night
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: tilefuzz-workspace
      - name: Install tilefuzz
        run: |
          tar -xzf workspace.tgz
          apt-get update && apt-get install -y ./tilefuzz.deb zstd
          echo "$PWD/.qemu/bin" >>"$GITHUB_PATH"
      - uses: actions/cache/restore@v4
        id: corpus
        with:
          path: tilefuzz-corpus
          key: tilefuzz-corpus-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: tilefuzz-corpus-
      - name: Fuzz
        run: |
          "$SCRIPTS"/libfuzzer tilefuzz-out tilefuzz-corpus -fork="$(nproc)" -max_total_time="$NIGHTLY_SECONDS"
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
      - name: Install tilefuzz
        run: |
          tar -xzf workspace.tgz
          apt-get update && apt-get install -y ./tilefuzz.deb zstd
          echo "$PWD/.qemu/bin" >>"$GITHUB_PATH"
      - uses: actions/download-artifact@v4
        with:
          pattern: tilefuzz-part-*
          path: tilefuzz-out/parts
          merge-multiple: true
      - name: Merge
        run: |
          "$SCRIPTS"/merge tilefuzz-out
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: tilefuzz-results
          path: tilefuzz-out/merged
          overwrite: true
      - name: Keep the findings for the next night
        if: always() && hashFiles('tilefuzz-out/merged/summary.json') != ''
        run: rm -rf tilefuzz-last-night && cp -r tilefuzz-out/merged tilefuzz-last-night
      - uses: actions/cache/save@v4
        if: always() && hashFiles('tilefuzz-out/merged/summary.json') != ''
        with:
          path: tilefuzz-last-night
          key: tilefuzz-night-${{ github.run_id }}-${{ github.run_attempt }}
