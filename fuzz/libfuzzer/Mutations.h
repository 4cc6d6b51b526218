// Mutates inputs as streams of choices, and learns which mutations pay.

#ifndef TILEFUZZ_FUZZ_LIBFUZZER_MUTATIONS_H
#define TILEFUZZ_FUZZ_LIBFUZZER_MUTATIONS_H

#include "generators/core/Choices.h"

#include <array>
#include <string>

namespace tilefuzz {

enum class Mutation {
  /// Keeps nothing, as in a blind campaign.
  Fresh,
  /// Keeps the first choices: the features, or the program too.
  NewTail,
  /// Changes a few choices.
  Points,
  /// Removes or repeats a run of choices.
  Shift,
};
constexpr size_t mutationCount = 4;

/// Whether a mutant has anything of its parent.
bool keepsChoices(llvm::StringRef parent, Mutation mutation);

/// Gives `size` bytes. Those that `parent` does not supply are random, since a
/// stream that runs out gives only the simplest choices.
std::string mutate(llvm::StringRef parent, Mutation mutation, size_t size,
                   Choices &random);

/// Favours the mutations that have lately found the most features in a case.
class MutationPicker {
public:
  Mutation pick(Choices &random) const;
  void credit(Mutation mutation, size_t newFeatures);

private:
  struct Record {
    double features = 1;
    double cases = 1;
  };
  std::array<Record, mutationCount> records;
};

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_LIBFUZZER_MUTATIONS_H
