// Run-time values: scalars, and strided views of shared storage.

#ifndef TILEFUZZ_ORACLE_INTERPRETER_DATUM_H
#define TILEFUZZ_ORACLE_INTERPRETER_DATUM_H

#include "oracle/interpreter/Scalar.h"

#include "llvm/ADT/IntrusiveRefCntPtr.h"

#include <array>
#include <memory>

namespace tilefuzz::interp {

/// What is not settled about an element; 0 if it has one exact value. The low
/// bits are flags, and the others say how far a float may be from its value.
using Taint = uint32_t;
constexpr Taint uninitialised = 1;
constexpr Taint poison = 2;
/// It has no value. A result is undefined if one of its operands is.
constexpr Taint undefined = uninitialised | poison;
/// It has a value, but any would be right.
constexpr Taint unspecified = 4;
/// A float may have either sign, and a NaN any payload.
constexpr Taint looseSign = 8;
/// A kernel says with this that it rounded. No stored element has it.
constexpr Taint rounded = 16;
constexpr Taint taintFlags = 31;

/// An error is kept as the top bits of a double, rounded up.
inline Taint encodeError(double error) {
  constexpr uint64_t dropped = (uint64_t(1) << 36) - 1;
  return (asWord(error) + dropped) >> 36 << 5;
}
inline double getError(Taint taint) {
  return asDouble(static_cast<int64_t>(taint >> 5) << 36);
}
/// The flags of both, and the larger error.
inline Taint unite(Taint a, Taint b) {
  return ((a | b) & taintFlags) | (std::max(a, b) & ~taintFlags);
}

struct Element {
  int64_t word = 0;
  Taint taint = 0;
};

/// Consecutive elements.
struct Lanes {
  int64_t *words = nullptr;
  Taint *taints = nullptr;
  int64_t size = 0;

  Element get(int64_t lane) const { return {words[lane], taints[lane]}; }
  void set(int64_t lane, Element element) const {
    words[lane] = element.word;
    taints[lane] = element.taint;
  }
  void fill(Element element) const {
    std::fill_n(words, size, element.word);
    std::fill_n(taints, size, element.taint);
  }
  Lanes slice(int64_t first, int64_t count) const {
    return {words + first, taints + first, count};
  }
  /// Whether each lane is defined and zero. It is quick on long masks.
  bool isAllZero() const;
  void copyFrom(Lanes source) const {
    std::copy_n(source.words, size, words);
    std::copy_n(source.taints, size, taints);
  }
};

/// Of a buffer that the program did not allocate: it meets every assumption.
constexpr uint64_t anyAlignment = uint64_t(1) << 32;

class Twins;

/// The elements of a tensor, a vector or a buffer.
class Storage : public llvm::RefCountedBase<Storage> {
public:
  enum class Kind {
    /// A tensor or a vector. It changes only while one datum refers to it.
    Value,
    Heap,
    Stack,
    Argument,
    Global,
    ConstantGlobal,
    /// Stands for a tensor. Nothing has to free it.
    Borrowed,
  };
  /// A twin that outlives its bytes is `Torn` if a write would not reach the
  /// other twins, and `Stale` if one has not reached it. `Spoilt` storage
  /// stands for a view that exceeds its source.
  enum class State { Live, Freed, Torn, Stale, Spoilt };
  /// When an element was last accessed in a parallel loop.
  struct History {
    uint32_t read = 0;
    uint32_t write = 0;
  };

  /// `liveElements` counts the elements for as long as they exist.
  Storage(int64_t size, int64_t &liveElements);
  ~Storage();
  /// Gives up the elements.
  void discard();
  bool isShared() const { return UseCount() > 1; }
  /// Of a buffer of bytes. The first call sets `twins`.
  Twins &getOwnTwins();

  Lanes lanes;
  Kind kind = Kind::Value;
  State state = State::Live;
  bool isReadOnly = false;
  /// In bytes; what the allocation promises.
  uint64_t alignment = 1;
  int64_t address = 0;
  /// The time of allocation, by the race detector's clock.
  uint32_t birth = 0;
  std::vector<History> history;
  /// Set if memref.view has given the buffer more than one type.
  Twins *twins = nullptr;

private:
  std::unique_ptr<int64_t[]> memory;
  std::unique_ptr<Twins> ownTwins;
  int64_t &liveElements;
};

using Dims = SmallVector<int64_t, 4>;

/// The product of `sizes`, none of which is negative. It saturates.
int64_t countElements(ArrayRef<int64_t> sizes);
Dims getRowMajorStrides(ArrayRef<int64_t> sizes);
/// "[3, 4]"
std::string formatDims(ArrayRef<int64_t> dims);

/// The value of an SSA value. A scalar has no storage. A tensor or a vector
/// fills its storage, row-major. The offset and strides of a memref count
/// scalars, even where its elements are vectors.
struct Datum {
  Element scalar;
  llvm::IntrusiveRefCntPtr<Storage> storage = nullptr;
  int64_t offset = 0;
  Dims sizes;
  Dims strides;
  /// Where the aligned pointer of a memref points. memref.view moves it, and
  /// `offset` includes it.
  int64_t origin = 0;

  void setScalar(Element element) {
    scalar = element;
    if (storage)
      storage = nullptr;
  }
  void setInteger(int64_t value) { setScalar({value, 0}); }
  /// All of the storage, or the scalar.
  Lanes getLanes() {
    return storage ? storage->lanes : Lanes{&scalar.word, &scalar.taint, 1};
  }
  size_t getRank() const { return sizes.size(); }
  bool isEmpty() const { return llvm::is_contained(sizes, 0); }
  /// Gives a tensor or a vector another shape with as many elements.
  void reshape(ArrayRef<int64_t> shape);

  /// The part that starts at `offsets` and has `shape`. Checks nothing.
  Datum getWindow(ArrayRef<int64_t> offsets, ArrayRef<int64_t> shape) const;
  /// Dimension I of the result is dimension `permutation[I]` of this.
  Datum getTransposed(ArrayRef<int64_t> permutation) const;
  /// A memref whose elements are `width` scalars each, as a view of scalars.
  Datum getScalarView(int64_t width) const;
  /// The lowest and highest positions of a view that is not empty.
  std::pair<int64_t, int64_t> getExtent() const;
  bool isSameView(const Datum &other) const;
};

/// Steps `index` to the next point of `sizes`, row-major. After the last point
/// it returns false, with `index` back at zero.
inline bool advance(MutableArrayRef<int64_t> index, ArrayRef<int64_t> sizes) {
  for (size_t dim = index.size(); dim-- > 0;) {
    if (++index[dim] < sizes[dim])
      return true;
    index[dim] = 0;
  }
  return false;
}

/// The distance of `index` from the origin, over the dimensions that it has.
inline int64_t dot(ArrayRef<int64_t> index, ArrayRef<int64_t> strides) {
  int64_t sum = 0;
  for (size_t dim = 0; dim < index.size(); ++dim)
    sum = wrappingAdd(sum, wrappingMul(index[dim], strides[dim]));
  return sum;
}

/// The innermost size and stride. A 0-d view is one row of one element.
inline int64_t getRowSize(ArrayRef<int64_t> sizes) {
  return sizes.empty() ? 1 : sizes.back();
}
inline int64_t getRowStride(ArrayRef<int64_t> strides) {
  return strides.empty() ? 0 : strides.back();
}

/// Calls `visit` with each point of `sizes`, until it fails.
template <typename Visit>
LogicalResult forEachPoint(ArrayRef<int64_t> sizes, Visit visit) {
  if (llvm::is_contained(sizes, 0))
    return success();
  Dims index(sizes.size(), 0);
  do {
    if (failed(visit(ArrayRef<int64_t>(index))))
      return failure();
  } while (advance(index, sizes));
  return success();
}

/// Calls `visit` with the outer indices of each row, until it fails.
template <typename Visit>
LogicalResult forEachRow(ArrayRef<int64_t> sizes, Visit visit) {
  if (getRowSize(sizes) == 0)
    return success();
  return forEachPoint(sizes.drop_back(sizes.empty() ? 0 : 1), visit);
}

/// Lane I of `lanes` is element `positions[I] + shift` of `memory`.
void gather(Lanes lanes, Lanes memory, int64_t shift,
            ArrayRef<int64_t> positions);
void scatter(Lanes memory, Lanes lanes, int64_t shift,
             ArrayRef<int64_t> positions);

/// Copies between two views of one shape, which lie within their storage.
void copyElements(const Datum &target, const Datum &source);

} // namespace tilefuzz::interp

#endif // TILEFUZZ_ORACLE_INTERPRETER_DATUM_H
