// The schedule that the arguments of an `mlir-opt` command stand for.

#ifndef TILEFUZZ_ORACLE_IMPORT_RUNSCHEDULE_H
#define TILEFUZZ_ORACLE_IMPORT_RUNSCHEDULE_H

#include "oracle/case/Case.h"

namespace tilefuzz {

struct RunSchedule {
  /// A script step marks where the transform interpreter runs. Its text is the
  /// name of the sequence to start from.
  Schedule steps;
  /// The `transform.target_tag` of the op that the scripts start from; empty
  /// for the module.
  std::string payloadTag;
  /// The files of named sequences that the scripts may use.
  std::vector<std::string> libraries;
  /// The passes among the steps that are not registered, or that do not take
  /// their options. Another tool may run them.
  std::vector<std::string> foreignPasses;
  /// Why no tool can be given the steps, if that is so.
  std::string problem;
  /// Of `-split-input-file`; empty without that flag.
  std::string splitMarker;
};

RunSchedule readRunSchedule(llvm::ArrayRef<std::string> arguments);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_IMPORT_RUNSCHEDULE_H
