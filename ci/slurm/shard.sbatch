#!/usr/bin/env bash
# One task of the job array that ci/slurm/submit starts. A requeued one resumes.
#SBATCH --job-name=tilefuzz-shard
#SBATCH --requeue
#SBATCH --open-mode=append
set -euo pipefail
scripts=$1 out=$2 shards=$3

exec "$scripts/shard" "$out" "$SLURM_ARRAY_TASK_ID/$shards" \
  -j "${SLURM_CPUS_PER_TASK:-1}" "${@:4}"
