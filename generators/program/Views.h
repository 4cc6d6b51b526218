// Slices and single elements of arrays, and other names for a buffer.

#ifndef TILEFUZZ_GENERATORS_PROGRAM_VIEWS_H
#define TILEFUZZ_GENERATORS_PROGRAM_VIEWS_H

#include "generators/program/Program.h"

namespace tilefuzz::generators {

/// The part of one dimension that a slice takes.
struct Span {
  mlir::OpFoldResult offset;
  Dim dim;
  int64_t stride = 1;
  /// The size is 1, and the slice does not have this dimension.
  bool dropped = false;
};
using Slice = llvm::SmallVector<Span, 4>;

/// A dimension of `extent`, which is at most `size`.
Dim makeDim(mlir::OpFoldResult extent, int64_t size);
Slice getWholeSlice(Program &program, llvm::ArrayRef<Dim> dims);
/// Whether `outer` has room for a slice of `inner`.
bool contains(llvm::ArrayRef<Dim> outer, llvm::ArrayRef<Dim> inner);
/// A slice of `inner` anywhere in `outer`, perhaps with strides.
Slice chooseWindow(Program &program, llvm::ArrayRef<Dim> outer,
                   llvm::ArrayRef<Dim> inner);

Shaped extractSlice(Program &program, const Shaped &array, const Slice &slice);
/// Copies `part` into a slice of `array`, and returns the updated array.
Shaped insertSlice(Program &program, const Shaped &part, const Shaped &array,
                   const Slice &slice);
/// Ends an iteration of the `scf.forall` that shares `array`.
void insertSliceInParallel(Program &program, const Shaped &part,
                           const Shaped &array, const Slice &slice);

/// The place of one element.
llvm::SmallVector<mlir::Value> choosePosition(Program &program,
                                              llvm::ArrayRef<Dim> dims);
Scalar readElement(Program &program, const Shaped &array,
                   mlir::ValueRange position);
Shaped writeElement(Program &program, Scalar element, const Shaped &array,
                    mlir::ValueRange position);

/// Casts `buffer`, which has the identity layout, to dynamic sizes.
Shaped hideSizes(Program &program, const Shaped &buffer);
/// All of `buffer` under another name: a cast, a subview or a selection.
Shaped chooseAlias(Program &program, const Shaped &buffer);

} // namespace tilefuzz::generators

#endif // TILEFUZZ_GENERATORS_PROGRAM_VIEWS_H
