// What a module holds, as far as the choice of lowering steps depends on it.

#ifndef TILEFUZZ_PASSES_LOWERING_CONTENTS_H
#define TILEFUZZ_PASSES_LOWERING_CONTENTS_H

#include "mlir/IR/BuiltinOps.h"
#include "llvm/ADT/StringSet.h"

namespace tilefuzz {

struct Contents {
  explicit Contents(mlir::ModuleOp module);

  /// Whether any of `wanted`, each an op's full name or a dialect's, occurs.
  bool has(std::initializer_list<llvm::StringRef> wanted) const;

  bool tensors = false;
  bool elementwiseOnTensors = false;
  /// Other than the default one.
  bool memorySpaces = false;
  bool vectors = false;
  /// A declaration of a function that the lowering of vector.print may call.
  bool printers = false;
  bool maskedMemoryOps = false;
  /// A scalable vector, or the vector length itself.
  bool scalable = false;
  /// A function takes or gives one, and leaves its mode open.
  bool scalableSignatures = false;
  /// These are illegal in streaming mode.
  bool scalableGathers = false;
  /// So are these, which enable-arm-streaming does not look for.
  bool normalModeOps = false;
  /// Some function says whether it is streaming, or what it does with ZA.
  bool declaredModes = false;
  /// Some function has ops on tiles, and does not say both.
  bool missingModes = false;
  /// A vector with a scalable dimension other than its last, which only SME
  /// has, that is not exactly one ZA tile.
  bool illegalTiles = false;
  /// Such a vector that is not a matrix with two scalable dimensions either.
  bool irregularTiles = false;
  /// An op on tiles that is not yet an intrinsic.
  bool tileOps = false;
  bool tileIntrinsics = false;
  bool scalableExtensions = false;
  /// A contraction or a reduction on a scalable vector of rank 2 or more.
  bool scalableContractions = false;

private:
  void addType(mlir::Type type);
  void addOp(mlir::Operation *op);

  llvm::StringSet<> names;
};

} // namespace tilefuzz

#endif // TILEFUZZ_PASSES_LOWERING_CONTENTS_H
