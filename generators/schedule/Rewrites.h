// The stock transformations that apply to a whole function, and so need to know
// nothing of its ops but their names. In their texts, `<a|b>` is a choice.

#ifndef TILEFUZZ_GENERATORS_SCHEDULE_REWRITES_H
#define TILEFUZZ_GENERATORS_SCHEDULE_REWRITES_H

#include "generators/schedule/PartialSchedule.h"

namespace tilefuzz::generators {

struct Rewrite {
  void (*add)(PartialSchedule &, llvm::StringRef text);
  llvm::StringLiteral text;
  /// What it may bring into the IR.
  unsigned adds = 0;
};

/// A row of generator version 4.
struct NamedRewriteRow {
  /// See `PartialSchedule::mayHaveOps`.
  llvm::StringLiteral needs;
  unsigned weight;
  Rewrite rewrite;
  /// What the IR must not contain.
  unsigned forbids = 0;
};

constexpr unsigned anyParallel = Foralls | ParallelLoops | AffineLoops;

// The ways to add one.
void pass(PartialSchedule &partial, llvm::StringRef text);
void modulePass(PartialSchedule &partial, llvm::StringRef text);
void patterns(PartialSchedule &partial, llvm::StringRef text);
/// `text` is the name of a transform op without results.
void onFunctionBare(PartialSchedule &partial, llvm::StringRef text);

/// `text` is the name of a transform op, that of its targets, and what follows
/// its operand.
template <unsigned Results = 1>
void onOps(PartialSchedule &partial, llvm::StringRef text) {
  auto [name, more] = text.split(' ');
  auto [targets, rest] = more.split(' ');
  partial.script.apply(name, partial.script.matchOps(targets), rest, Results);
}
/// Likewise, for one whose syntax ends in the type of its target.
void onOpsBare(PartialSchedule &partial, llvm::StringRef text);

/// `text` is an op's name and what follows its operand.
template <unsigned Results>
void onLinalgOps(PartialSchedule &partial, llvm::StringRef text) {
  auto [name, rest] = text.split(' ');
  partial.script.apply(name, partial.script.match("interface{LinalgOp}"), rest,
                       Results);
}

// Each table is in the file of its name.
llvm::ArrayRef<NamedRewriteRow> getScalarRewrites();
llvm::ArrayRef<NamedRewriteRow> getLoopRewrites();
llvm::ArrayRef<NamedRewriteRow> getArrayRewrites();
llvm::ArrayRef<NamedRewriteRow> getVectorRewrites();

} // namespace tilefuzz::generators

#endif // TILEFUZZ_GENERATORS_SCHEDULE_REWRITES_H
