// Small passes that each lack one guard, in a plugin for tests. Each is right
// on its file in seeds/, so only a mutant of that file can expose it.

#ifndef TILEFUZZ_TESTS_UNGUARDED_UNGUARDED_H
#define TILEFUZZ_TESTS_UNGUARDED_UNGUARDED_H

#include "mlir/IR/PatternMatch.h"

namespace tilefuzz {

void addUnguardedPass(llvm::StringRef name,
                      void (*populate)(mlir::RewritePatternSet &));

/// Constructing one, at namespace scope, adds the pass `unguarded-NAME`.
template <typename Pattern>
struct UnguardedPass {
  explicit UnguardedPass(llvm::StringRef name) {
    addUnguardedPass(name, [](mlir::RewritePatternSet &patterns) {
      patterns.add<Pattern>(patterns.getContext());
    });
  }
};

} // namespace tilefuzz

#endif // TILEFUZZ_TESTS_UNGUARDED_UNGUARDED_H
