// Turns choices into a valid case.

#ifndef TILEFUZZ_GENERATORS_ENTRY_GENERATE_H
#define TILEFUZZ_GENERATORS_ENTRY_GENERATE_H

#include "generators/core/Choices.h"
#include "oracle/case/Case.h"

namespace tilefuzz {

enum class Generator { Chains, Nests };
constexpr std::array<llvm::StringLiteral, 2> generatorNames{"chains", "nests"};

/// Which compiler the schedules test: our passes, or stock transformations.
enum class Profile { Pipeline, Upstream };
constexpr std::array<llvm::StringLiteral, 2> profileNames{"pipeline",
                                                          "upstream"};

struct GeneratorOptions {
  /// Not empty, sorted and without repeats.
  std::vector<Generator> generators{Generator::Chains, Generator::Nests};
  Target target = Target::Sme;
  Profile profile = Profile::Pipeline;
  unsigned version = newestGeneratorVersion;
};

/// Any choices give a case that verifies and is defined, with
/// a schedule and with every input settled. Smaller choices give a simpler one.
Case generateCase(mlir::MLIRContext &context, Choices &choices,
                  const GeneratorOptions &options);

} // namespace tilefuzz

#endif // TILEFUZZ_GENERATORS_ENTRY_GENERATE_H
