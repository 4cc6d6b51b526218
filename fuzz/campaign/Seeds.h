// Reads the functions that `--seeds` names.

#ifndef TILEFUZZ_FUZZ_CAMPAIGN_SEEDS_H
#define TILEFUZZ_FUZZ_CAMPAIGN_SEEDS_H

#include "oracle/compiler/Overrides.h"

#include "llvm/Support/Error.h"

namespace tilefuzz {

struct Seed {
  /// "tests/fold.mlir @twice", or the file alone if it cannot be read.
  std::string name;
  /// A saved case. Empty if there is a problem.
  std::string text;
  std::string problem;
};

/// Each path is a file, or a folder to search for MLIR files. The cases have
/// `overrides` applied. Fails only if there is no function at all.
llvm::Expected<std::vector<Seed>> readSeeds(llvm::ArrayRef<std::string> paths,
                                            const Overrides &overrides);

/// Is the same for the same cases, wherever their files lie.
std::string hashSeeds(llvm::ArrayRef<Seed> seeds);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_CAMPAIGN_SEEDS_H
