// The CPU that code is generated for, and what a piece of code needs of it.

#ifndef TILEFUZZ_ORACLE_COMPILER_CPU_H
#define TILEFUZZ_ORACLE_COMPILER_CPU_H

#include "oracle/case/Case.h"

namespace tilefuzz {

constexpr llvm::StringLiteral smeTriple = "aarch64-unknown-linux-gnu";
/// Without FEAT_SME_FA64, an instruction that streaming mode forbids traps.
constexpr llvm::StringLiteral emulatedCpu = "max,sme_fa64=off";

std::string getTriple(Target target);

/// As `llc -mattr` takes them: the features of `machine`, after the default
/// ones unless its CPU has SME already.
std::string getFeatures(const MachineSettings &machine);
/// Whether `machine` has `feature`, by its CPU, by name or by implication.
bool hasFeature(const MachineSettings &machine, llvm::StringRef feature);
/// `-mtriple`, `-mcpu` and `-mattr`, as far as they are needed.
std::vector<std::string> getTargetFlags(const MachineSettings &machine);

/// Says which name in `machine` the built-in LLVM does not know, if any.
std::optional<std::string> findUnknownName(const MachineSettings &machine);

/// What LLVM IR needs, beyond what any code may have.
struct CodeNeeds {
  /// "sme2", "i8mm". Code gets these on any CPU, as a function of a library
  /// does that is compiled for a later extension.
  std::vector<std::string> features;
  /// It has scalable vectors of the SVE length, or of the streaming length.
  bool hasSveVectors = false;
  bool hasStreamingVectors = false;

  /// `ir` is text, and may be of any version.
  static CodeNeeds of(llvm::StringRef ir);
  /// What `machine` lacks of `features`, as `-mattr` takes it.
  std::string getMissing(const MachineSettings &machine) const;
};

/// `machine` with `features` after its own.
MachineSettings addFeatures(MachineSettings machine, llvm::StringRef features);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_COMPILER_CPU_H
