// The named facts about one op, from which triggers are made.

#ifndef TILEFUZZ_FUZZ_IDENTITY_FACTS_H
#define TILEFUZZ_FUZZ_IDENTITY_FACTS_H

#include "mlir/IR/Operation.h"

namespace tilefuzz {

struct Fact {
  llvm::StringLiteral name;
  bool (*holds)(mlir::Operation *);
};

/// Null if no fact has this name.
const Fact *findFact(llvm::StringRef name);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_IDENTITY_FACTS_H
