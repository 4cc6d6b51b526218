#include "oracle/inputs/Layout.h"

#include "oracle/case/Source.h"
#include "oracle/data/Limits.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace mlir;
using namespace tilefuzz;

constexpr int64_t openOffset = 3;

using Strides = std::vector<int64_t>;

static bool hasLayout(Type type) {
  auto memref = dyn_cast<MemRefType>(type);
  return memref && !memref.getLayout().isIdentity() && memref.isStrided();
}

bool tilefuzz::hasOpenLayout(Type type) {
  if (!hasLayout(type))
    return false;
  auto [strides, offset] = cast<MemRefType>(type).getStridesAndOffset();
  return ShapedType::isDynamic(offset) ||
         llvm::any_of(strides, ShapedType::isDynamic);
}

/// How far the last index of a dimension is from its first. Sums of these do
/// not overflow.
static int64_t getReach(int64_t size, int64_t stride) {
  return std::min(std::max<int64_t>(size - 1, 0) *
                      std::min(stride, 2 * limits::totalElements),
                  2 * limits::totalElements);
}

/// The places from the first element to the last, over the known strides.
static int64_t getSpan(ArrayRef<int64_t> shape, ArrayRef<int64_t> strides) {
  int64_t span = 1;
  for (auto [size, stride] : llvm::zip_equal(shape, strides))
    if (ShapedType::isStatic(stride))
      span += getReach(size, stride);
  return span;
}

static bool overlaps(ArrayRef<int64_t> shape, ArrayRef<int64_t> strides) {
  if (llvm::is_contained(shape, 0))
    return false;
  std::vector<bool> taken(getSpan(shape, strides));
  return llvm::any_of(getPositions(shape, strides, 0), [&](int64_t position) {
    bool wasTaken = taken[position];
    taken[position] = true;
    return wasTaken;
  });
}

/// Gives each open stride, from the innermost, a value that clears the
/// dimensions to its right, and all the known ones too if `outermost`.
static Strides fillStrides(ArrayRef<int64_t> shape, Strides strides,
                           int64_t gap, bool outermost) {
  for (size_t dim = strides.size(); dim-- > 0;) {
    size_t from = outermost ? 0 : dim;
    if (ShapedType::isDynamic(strides[dim]))
      strides[dim] =
          getSpan(shape.drop_front(from), ArrayRef(strides).drop_front(from)) +
          gap;
  }
  return strides;
}

/// A cast is a promise about the layout, which the argument has to keep.
static void keepPromises(Value value, ArrayRef<int64_t> contiguous,
                         MutableArrayRef<int64_t> strides, int64_t &offset) {
  for (Operation *user : value.getUsers()) {
    auto castOp = dyn_cast<memref::CastOp>(user);
    auto type = castOp ? dyn_cast<MemRefType>(castOp.getType()) : nullptr;
    if (!type || !type.isStrided())
      continue;
    auto [promised, promisedOffset] = type.getStridesAndOffset();
    if (!hasLayout(type))
      promised.assign(contiguous.begin(), contiguous.end());
    if (ShapedType::isDynamic(offset))
      offset = promisedOffset;
    for (auto [stride, wanted] : llvm::zip_equal(strides, promised))
      if (ShapedType::isDynamic(stride))
        stride = wanted;
  }
}

llvm::Error tilefuzz::layOut(Argument &argument, Value value, bool leaveGaps) {
  if (!hasLayout(value.getType()))
    return llvm::Error::success();
  ArrayRef<int64_t> shape = argument.data.shape;
  auto [declared, offset] =
      cast<MemRefType>(value.getType()).getStridesAndOffset();
  keepPromises(value, argument.strides, declared, offset);
  if (ShapedType::isDynamic(offset))
    offset = leaveGaps ? openOffset : 0;
  if (offset < 0 || llvm::any_of(
                        declared,
                        [](int64_t stride) {
                          return stride < 0 && ShapedType::isStatic(stride);
                        }))
    return formatError("its offset or a stride is negative");

  bool isTooLarge = false;
  for (bool outermost : {false, true}) {
    for (int64_t gap = leaveGaps; gap >= 0; --gap) {
      Strides strides = fillStrides(
          shape, Strides(declared.begin(), declared.end()), gap, outermost);
      isTooLarge = getSpan(shape, strides) > limits::totalElements - offset;
      if (isTooLarge || overlaps(shape, strides))
        continue;
      argument.offset = offset;
      argument.strides = std::move(strides);
      return llvm::Error::success();
    }
  }
  if (isTooLarge)
    return formatError("its buffer would exceed the limit of {0} elements",
                       limits::totalElements);
  return formatError("some of its elements would share a place");
}
