// How well a program fits `--focus`.

#ifndef TILEFUZZ_GENERATORS_ENTRY_FOCUS_H
#define TILEFUZZ_GENERATORS_ENTRY_FOCUS_H

#include "mlir/IR/BuiltinOps.h"

namespace tilefuzz::generators {

struct FocusScore {
  static FocusScore of(mlir::ModuleOp program,
                       llvm::ArrayRef<std::string> focus);

  /// For each op of the focus that it has, and more if another is next to that:
  /// as its producer, its user, its parent, or a user of the same buffer. An op
  /// that is named twice counts twice.
  unsigned points = 0;
  bool isFull = false;
};

} // namespace tilefuzz::generators

#endif // TILEFUZZ_GENERATORS_ENTRY_FOCUS_H
