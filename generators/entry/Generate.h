// Turns choices into a valid case.

#ifndef TILEFUZZ_GENERATORS_ENTRY_GENERATE_H
#define TILEFUZZ_GENERATORS_ENTRY_GENERATE_H

#include "generators/core/Choices.h"
#include "oracle/case/Case.h"

namespace tilefuzz {

/// Those after `Nests` came with version 4.
enum class Generator {
  Chains,
  Nests,
  Scalars,
  Loops,
  Affine,
  Vectors,
  Aliases,
  Named,
  Sme,
  Za,
  Sve
};
constexpr std::array<llvm::StringLiteral, 11> generatorNames{
    "chains",  "nests", "scalars", "loops", "affine", "vectors",
    "aliases", "named", "sme",     "za",    "sve"};

/// Whether its programs have ops of Arm's own.
inline bool needsArm(Generator generator) {
  return generator >= Generator::Sme;
}

/// Which compiler the schedules test: our passes, or stock transformations.
enum class Profile { Pipeline, Upstream };
constexpr std::array<llvm::StringLiteral, 2> profileNames{"pipeline",
                                                          "upstream"};

struct GeneratorOptions {
  /// Sorted and without repeats. Empty stands for those of the profile.
  std::vector<Generator> generators;
  Target target = Target::Sme;
  Profile profile = Profile::Pipeline;
  unsigned version = newestGeneratorVersion;
  /// The names of ops that programs should hold, near each other.
  std::vector<std::string> focus;

  std::vector<Generator> getGenerators() const;
};

/// Any choices give a case that verifies and is defined, with a schedule. Its
/// inputs are settled, unless it is one of `Scalars`. Smaller choices give a
/// simpler one.
Case generateCase(mlir::MLIRContext &context, Choices &choices,
                  const GeneratorOptions &options);

/// Whether a focus on the op `name` brings it into programs.
bool mayGenerate(llvm::StringRef name, mlir::MLIRContext &context);

} // namespace tilefuzz

#endif // TILEFUZZ_GENERATORS_ENTRY_GENERATE_H
