// Steers a campaign towards the programs that the user's passes change. All of
// it follows from the seed, the flags and the compiler, and none from the order
// of work.

#ifndef TILEFUZZ_FUZZ_CAMPAIGN_LEANING_H
#define TILEFUZZ_FUZZ_CAMPAIGN_LEANING_H

#include "fuzz/recipe/Recipe.h"
#include "oracle/judge/Oracle.h"

namespace tilefuzz {

/// One kind of program to look for.
struct Aim {
  /// Empty stands for any program of the upstream profile.
  std::vector<std::string> focus;
  /// That should apply. Empty stands for any change.
  std::string pattern;
  /// How many programs are tried for one case.
  unsigned tries = 1;
};

/// What a pilot sample has shown. Without aims, nothing leans.
struct Leaning {
  std::vector<Aim> aims;
  /// The share of the cases that have an aim.
  unsigned percent = 0;
};

/// The first cases never lean, so a short campaign needs no pilot.
bool mayLean(const Recipe &recipe, uint64_t index);

/// Runs the user's passes, and nothing else, on some hundreds of programs.
Leaning runPilot(const Recipe &recipe, uint64_t seed, Oracle &oracle,
                 mlir::MLIRContext &context);

/// The case `index` of the campaign. It may be of another recipe and seed.
Replay chooseReplay(const Recipe &recipe, uint64_t seed, uint64_t index,
                    const Leaning &leaning, Oracle &oracle,
                    mlir::MLIRContext &context);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_CAMPAIGN_LEANING_H
