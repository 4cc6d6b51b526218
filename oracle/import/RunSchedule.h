// The schedule that the arguments of an `mlir-opt` command stand for.

#ifndef TILEFUZZ_ORACLE_IMPORT_RUNSCHEDULE_H
#define TILEFUZZ_ORACLE_IMPORT_RUNSCHEDULE_H

#include "oracle/case/Case.h"

#include "llvm/Support/Error.h"

namespace tilefuzz {

struct RunSchedule {
  /// A script step marks where the transform interpreter runs. Its text is the
  /// name of the sequence to start from.
  Schedule steps;
  /// The files of named sequences that the scripts may use.
  std::vector<std::string> libraries;
};

/// The error names the passes that are not registered, or a bad option.
llvm::Expected<RunSchedule>
readRunSchedule(llvm::ArrayRef<std::string> arguments);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_IMPORT_RUNSCHEDULE_H
