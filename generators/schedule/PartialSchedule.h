// A schedule of stock transformations under construction. No transformation is
// run to build it, since any of them may crash: the partial follows what the IR
// may contain by then.

#ifndef TILEFUZZ_GENERATORS_SCHEDULE_PARTIALSCHEDULE_H
#define TILEFUZZ_GENERATORS_SCHEDULE_PARTIALSCHEDULE_H

#include "generators/program/Program.h"
#include "generators/schedule/ScriptWriter.h"

#include <set>

namespace tilefuzz::generators {

/// What the IR may contain, as bits.
enum Content : unsigned {
  Tensors = 1 << 0,
  Buffers = 1 << 1,
  Linalg = 1 << 2,
  Generics = 1 << 3,
  Matmuls = 1 << 4,
  Pads = 1 << 5,
  Packs = 1 << 6,
  Reshapes = 1 << 7,
  Slices = 1 << 8,
  UnitSizes = 1 << 9,
  ForLoops = 1 << 10,
  Foralls = 1 << 11,
  ParallelLoops = 1 << 12,
  AffineLoops = 1 << 13,
  Allocations = 1 << 14,
  Frees = 1 << 15,
  Vectors = 1 << 16,
  Reductions = 1 << 17,
  Scalable = 1 << 18,
  /// Vectors that are scalable in two dimensions.
  Tiles = 1 << 19,
  Floats = 1 << 20,
  /// A buffer has more than one name.
  Aliases = 1 << 21,
};

struct PartialSchedule {
  /// Takes stock of the program, before any step.
  void start(mlir::ModuleOp program);
  /// Whether each word of `needs` holds. A word is the start of a name, and
  /// `a|b` and `!a` combine them. Besides the ops' there are the names `type.`
  /// with an element type, `tensor`, `memref`, `vector` or `scalable`; `array`
  /// for any tensor or memref; and `size.1`.
  bool mayHaveOps(llvm::StringRef needs) const;
  bool mayHave(unsigned any) const { return (contents & any) != 0; }
  void addPasses(std::string passes) {
    script.flushInto(schedule);
    schedule.push_back(Step::passes(std::move(passes)));
  }

  Choices &choices;
  Target target;
  unsigned contents = 0;
  /// These two are of the program as it was built.
  unsigned initialContents = 0;
  std::set<std::string> names = {};
  /// The steps so far, and the script that follows them.
  Schedule schedule = {};
  Script script = {};
};

/// Replaces each `<a|b|c>` in `text` by one of its alternatives.
std::string chooseAlternatives(Choices &choices, llvm::StringRef text);

// Tactics.cpp. These single out ops, and so need the program as it was built.

/// Transforms one or two of `ops`, each several times over.
void transformOps(PartialSchedule &partial, llvm::ArrayRef<TopLevelOp> ops);
/// Transforms one of the loops of `program`, or fuses one of `ops` into one.
void transformLoop(PartialSchedule &partial, mlir::ModuleOp program,
                   llvm::ArrayRef<TopLevelOp> ops);

// These two say whether they found something to transform.

/// In FusionMoves.cpp. Tiles two independent ops of `ops`, and joins the loops.
bool fuseSiblings(PartialSchedule &partial, llvm::ArrayRef<TopLevelOp> ops);
/// In Pipelining.cpp.
bool pipelineLoop(PartialSchedule &partial, mlir::ModuleOp program);

// Rewrites.cpp

/// Adds a pass, some patterns or a transformation of all ops of one kind.
void addRewrite(PartialSchedule &partial);

} // namespace tilefuzz::generators

#endif // TILEFUZZ_GENERATORS_SCHEDULE_PARTIALSCHEDULE_H
