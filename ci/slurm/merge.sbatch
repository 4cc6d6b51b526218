#!/usr/bin/env bash
# The job that ci/slurm/submit starts after the last shard has ended.
#SBATCH --job-name=tilefuzz-merge
set -euo pipefail
scripts=$1 out=$2

exec "$scripts/merge" "$out"
