// Storage, and the arithmetic of strided views.

#include "oracle/interpreter/Datum.h"

#include "oracle/interpreter/Twins.h"

#include "llvm/Support/FormatVariadic.h"

#include <numeric>

namespace tilefuzz::interp {

bool Lanes::isAllZero() const {
  return std::reduce(words, words + size, int64_t(), std::bit_or<>()) == 0 &&
         std::reduce(taints, taints + size, Taint(), std::bit_or<Taint>()) == 0;
}

Storage::Storage(int64_t size, int64_t &liveElements)
    : memory(new int64_t[size + size * sizeof(Taint) / sizeof(int64_t) + 1]),
      liveElements(liveElements) {
  lanes = {memory.get(), reinterpret_cast<Taint *>(memory.get() + size), size};
  liveElements += size;
}

Storage::~Storage() {
  ownTwins.reset();
  discard();
}

Twins &Storage::getOwnTwins() {
  if (!ownTwins)
    ownTwins = std::make_unique<Twins>(*this);
  twins = ownTwins.get();
  return *twins;
}

void Storage::discard() {
  liveElements -= lanes.size;
  lanes = {};
  memory.reset();
  history = std::vector<History>();
}

int64_t countElements(ArrayRef<int64_t> sizes) {
  int64_t count = 1;
  for (int64_t size : sizes)
    if (llvm::MulOverflow(count, size, count))
      count = INT64_MAX;
  return count;
}

Dims getRowMajorStrides(ArrayRef<int64_t> sizes) {
  Dims strides(sizes.size(), 1);
  for (size_t dim = sizes.size(); dim > 1; --dim)
    strides[dim - 2] = wrappingMul(strides[dim - 1], sizes[dim - 1]);
  return strides;
}

std::string formatDims(ArrayRef<int64_t> dims) {
  return llvm::formatv("[{0}]", llvm::make_range(dims.begin(), dims.end()));
}

void Datum::reshape(ArrayRef<int64_t> shape) {
  strides = getRowMajorStrides(shape);
  sizes = Dims(shape);
  offset = origin = 0;
}

Datum Datum::getWindow(ArrayRef<int64_t> offsets,
                       ArrayRef<int64_t> shape) const {
  return {{},          storage, offset + dot(offsets, strides),
          Dims(shape), strides, origin};
}

Datum Datum::getTransposed(ArrayRef<int64_t> permutation) const {
  Datum view{{}, storage, offset, {}, {}, origin};
  for (int64_t dim : permutation) {
    view.sizes.push_back(sizes[dim]);
    view.strides.push_back(strides[dim]);
  }
  return view;
}

Datum Datum::getScalarView(int64_t width) const {
  Datum view = *this;
  if (width != 1) {
    view.sizes.push_back(width);
    view.strides.push_back(1);
  }
  return view;
}

std::pair<int64_t, int64_t> Datum::getExtent() const {
  int64_t low = offset;
  int64_t high = offset;
  for (auto [size, stride] : llvm::zip_equal(sizes, strides))
    (stride < 0 ? low : high) += (size - 1) * stride;
  return {low, high};
}

bool Datum::isSameView(const Datum &other) const {
  if (storage != other.storage || offset != other.offset ||
      sizes != other.sizes)
    return false;
  for (size_t dim = 0; dim < getRank(); ++dim)
    if (sizes[dim] > 1 && strides[dim] != other.strides[dim])
      return false;
  return true;
}

void gather(Lanes lanes, Lanes memory, int64_t shift,
            ArrayRef<int64_t> positions) {
  for (size_t lane = 0; lane < positions.size(); ++lane)
    lanes.set(lane, memory.get(positions[lane] + shift));
}

void scatter(Lanes memory, Lanes lanes, int64_t shift,
             ArrayRef<int64_t> positions) {
  for (size_t lane = 0; lane < positions.size(); ++lane)
    memory.set(positions[lane] + shift, lanes.get(lane));
}

void copyElements(const Datum &target, const Datum &source) {
  Lanes to = target.storage->lanes;
  Lanes from = source.storage->lanes;
  int64_t count = getRowSize(target.sizes);
  int64_t toStride = getRowStride(target.strides);
  int64_t fromStride = getRowStride(source.strides);
  (void)forEachRow(target.sizes, [&](ArrayRef<int64_t> row) {
    int64_t toStart = target.offset + dot(row, target.strides);
    int64_t fromStart = source.offset + dot(row, source.strides);
    if (toStride == 1 && fromStride == 1 && count > 4) {
      to.slice(toStart, count).copyFrom(from.slice(fromStart, count));
      return success();
    }
    for (int64_t i = 0; i < count; ++i)
      to.set(toStart + i * toStride, from.get(fromStart + i * fromStride));
    return success();
  });
}

} // namespace tilefuzz::interp
