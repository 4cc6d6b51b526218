// What tensors and memrefs share: slices, layouts, and the ops on sizes and on
// single elements.

#ifndef TILEFUZZ_ORACLE_INTERPRETER_SHAPES_H
#define TILEFUZZ_ORACLE_INTERPRETER_SHAPES_H

#include "oracle/interpreter/Decoder.h"

#include "mlir/Dialect/Utils/ReshapeOpsUtils.h"
#include "mlir/Interfaces/ViewLikeInterface.h"

namespace tilefuzz::interp {

/// The offsets, sizes and strides of a subview or a slice.
class Slice {
public:
  /// `partType` is the type of the part, which may lack unit dimensions.
  Slice(OffsetSizeAndStrideOpInterface op, Type partType, Decoder &d);
  /// Makes `part` a view of `whole`, which it must not exceed. If it does,
  /// `part` is set all the same.
  LogicalResult apply(Machine &m, const Datum &whole, Datum &part) const;

private:
  MixedIndices offsets;
  MixedIndices sizes;
  MixedIndices strides;
  SmallVector<bool, 8> isKept;
};

/// What a tensor, memref or vector type says of its values.
class Layout {
public:
  Layout(Type type, unsigned vscale);
  /// Whether `view` has every size, stride and offset that the type fixes.
  bool admits(const Datum &view) const;
  /// Fails, with `cause`, unless it does.
  LogicalResult check(Machine &m, const Datum &view, StringRef cause) const;
  /// Makes `view` a new buffer of this type.
  LogicalResult allocate(Machine &m, Datum &view, ArrayRef<int64_t> shape,
                         Storage::Kind kind, uint64_t alignment = 0) const;
  /// The scalars in one element.
  int64_t getWidth() const { return width; }

private:
  ShapedType type;
  Dims sizes;
  /// Empty unless the type has a layout other than the identity.
  Dims strides;
  int64_t offset = 0;
  int64_t width = 1;
  uint64_t elementAlignment = 1;
};

/// Reads or writes one element of a tensor or a memref. `shape` is that of the
/// element: empty, unless it is a vector.
LogicalResult loadElement(Machine &m, const Datum &view,
                          ArrayRef<int64_t> indices, ArrayRef<int64_t> shape,
                          Datum &result);
LogicalResult storeElement(Machine &m, const Datum &view,
                           ArrayRef<int64_t> indices, Datum &value);
/// Copies between views, either of which may be of a buffer, with all checks.
LogicalResult copyChecked(Machine &m, const Datum &target, const Datum &source);

/// Fails unless each group of `expanded` multiplies to its size in `collapsed`.
LogicalResult checkGroups(Machine &m, ArrayRef<ReassociationIndices> groups,
                          ArrayRef<int64_t> expanded,
                          ArrayRef<int64_t> collapsed);
Dims collapseSizes(ArrayRef<ReassociationIndices> groups,
                   ArrayRef<int64_t> sizes);
/// Reads the shape operand of a reshape, which must keep the number of
/// elements.
LogicalResult readNewShape(Machine &m, const Datum &source, const Datum &shape,
                           Dims &sizes);

/// Makes `tensor` a new one, uninitialised.
Action decodeEmpty(Value tensor, ValueRange dynamicSizes, Decoder &d);
/// These take the shaped value as their first operand.
Action decodeCast(Operation *op, Decoder &d);
Action decodeDim(Operation *op, Decoder &d);
Action decodeRank(Operation *op, Decoder &d);
Action decodeLoad(Operation *op, Decoder &d);
/// Makes `access` first check the alignment that it claims, if any, for the
/// element of `base` at `indices`.
Action withAlignment(Action access, Value base, ValueRange indices,
                     std::optional<uint64_t> alignment, Decoder &d);
/// The operands are the elements of the result, a tensor or a vector.
Action decodeFromElements(Operation *op, Decoder &d);
/// Gives `result` the bits of `source`.
void reinterpretLanes(Lanes result, Scalar out, Lanes source, Scalar in);
/// The lanes of the result count from 0.
Action decodeStep(Operation *op, Decoder &d);

} // namespace tilefuzz::interp

#endif // TILEFUZZ_ORACLE_INTERPRETER_SHAPES_H
