// The machine's memory: allocation within the limits, lifetime, and the checks
// on each access.

#include "oracle/interpreter/Machine.h"

#include "oracle/interpreter/Twins.h"

#include "llvm/Support/FormatVariadic.h"

namespace tilefuzz::interp {

using Kind = Storage::Kind;

static StringRef getName(Access access) {
  return access == Access::Read ? "read" : "write";
}

LogicalResult Machine::createStorage(Datum &datum, int64_t size) {
  datum.storage = nullptr;
  // The buffer of an argument may have gaps; its size was checked with them.
  if (size > limits::arrayElements && !callers.empty())
    return fail(Status::OverLimit, "too-many-elements",
                "sizes " + formatDims(datum.sizes) + " need more than " +
                    Twine(limits::arrayElements) + " elements");
  if (size > limits::liveElements - liveElements)
    return fail(Status::OverLimit, "too-many-elements",
                "more than " + Twine(limits::liveElements) +
                    " elements are alive at once");
  if (static_cast<uint64_t>(size) > nextCheck - outcome.steps &&
      failed(checkLimits(size)))
    return failure();
  datum.storage = llvm::makeIntrusiveRefCnt<Storage>(size, liveElements);
  return success();
}

LogicalResult Machine::create(Datum &datum, ArrayRef<int64_t> shape) {
  // An op in a loop finds its last result here, and mostly can reuse it.
  bool isReusable = datum.storage && !datum.storage->isShared() &&
                    ArrayRef<int64_t>(datum.sizes) == shape;
  if (!isReusable) {
    datum.reshape(shape);
    if (failed(createStorage(datum, countElements(datum.sizes))))
      return failure();
  }
  return charge(datum.storage->lanes.size);
}

LogicalResult Machine::createFilled(Datum &datum, ArrayRef<int64_t> shape,
                                    Element element) {
  if (failed(create(datum, shape)))
    return failure();
  datum.getLanes().fill(element);
  return success();
}

LogicalResult Machine::createCopy(Datum &datum, const Datum &view) {
  if (failed(create(datum, view.sizes)))
    return failure();
  copyElements(datum, view);
  return success();
}

LogicalResult Machine::takeWritable(Datum &datum, Use use) {
  Datum &source = frame[use.slot];
  if (use.isLast && !source.storage->isShared()) {
    // The op that sets `source` next can reuse what `datum` held.
    std::swap(datum.storage, source.storage);
    datum.sizes.swap(source.sizes);
    datum.strides.swap(source.strides);
    return success();
  }
  if (failed(create(datum, source.sizes)))
    return failure();
  datum.getLanes().copyFrom(source.getLanes());
  return success();
}

/// The scalars that a buffer needs to hold `view`. It saturates.
static int64_t getBufferSize(const Datum &view, int64_t width) {
  if (view.isEmpty())
    return 0;
  uint64_t size = llvm::SaturatingAdd<uint64_t>(view.offset, width);
  for (auto [count, stride] : llvm::zip_equal(view.sizes, view.strides))
    size = llvm::SaturatingMultiplyAdd<uint64_t>(count - 1, stride, size);
  // Row-major strides have wrapped if the count is beyond all limits.
  if (countElements(view.sizes) == INT64_MAX)
    return INT64_MAX;
  return std::min<uint64_t>(size, INT64_MAX);
}

LogicalResult Machine::allocate(Datum &view, int64_t width, Kind kind,
                                uint64_t alignment) {
  view.storage = nullptr;
  // So that an alloca in a loop does not pile up buffers that nothing can
  // reach.
  if (kind == Kind::Stack)
    llvm::erase_if(stackBuffers,
                   [](const auto &buffer) { return !buffer->isShared(); });
  if (failed(createStorage(view, getBufferSize(view, width))))
    return failure();
  Storage &buffer = *view.storage;
  buffer.lanes.fill({0, uninitialised});
  buffer.kind = kind;
  buffer.alignment = alignment;
  buffer.address = ++bufferCount << 32;
  buffer.birth = races.getTime();
  if (kind == Kind::Stack)
    stackBuffers.push_back(view.storage);
  if (kind == Kind::Heap)
    ++liveHeapBuffers;
  return charge(buffer.lanes.size);
}

static void endLifetime(Storage &buffer) {
  for (Storage *each : buffer.twins ? buffer.twins->getAll()
                                    : SmallVector<Storage *>{&buffer}) {
    each->state = Storage::State::Freed;
    each->discard();
  }
}

LogicalResult Machine::free(Storage &buffer) {
  if (buffer.kind != Kind::Heap && buffer.kind != Kind::Borrowed) {
    StringRef what = buffer.kind == Kind::Argument ? "an argument"
                     : buffer.kind == Kind::Stack  ? "on the stack"
                                                   : "a global";
    return fail(Status::MemoryError, "invalid-free", "the buffer is " + what);
  }
  if (buffer.state == Storage::State::Freed)
    return fail(Status::MemoryError, "double-free",
                "the buffer is already freed");
  if (buffer.kind == Kind::Heap)
    --liveHeapBuffers;
  endLifetime(buffer);
  return success();
}

LogicalResult Machine::withStackScope(function_ref<LogicalResult()> scope) {
  auto outer = std::exchange(stackBuffers, {});
  LogicalResult result = scope();
  for (const auto &buffer : stackBuffers)
    endLifetime(*buffer);
  stackBuffers = std::move(outer);
  return result;
}

LogicalResult Machine::failOutOfBounds(ArrayRef<int64_t> indices,
                                       ArrayRef<int64_t> sizes, Access access) {
  return fail(Status::MemoryError, ("out-of-bounds-" + getName(access)).str(),
              getName(access) + " at " + formatDims(indices) +
                  " is outside sizes " + formatDims(sizes));
}

FailureOr<int64_t> Machine::locate(const Datum &view, ArrayRef<int64_t> indices,
                                   Access access) {
  for (size_t dim = 0; dim < indices.size(); ++dim)
    if (indices[dim] < 0 || indices[dim] >= view.sizes[dim])
      return failOutOfBounds(indices, view.sizes, access);
  return view.offset + dot(indices, view.strides);
}

LogicalResult Machine::checkUsable(const Storage &storage, Access access) {
  if (storage.state == Storage::State::Freed)
    return fail(Status::MemoryError, "use-after-free",
                getName(access) + " of a buffer " +
                    (storage.kind == Kind::Stack ? "whose scope has ended"
                                                 : "that is freed"));
  if (storage.state == Storage::State::Spoilt)
    return fail(Status::MemoryError, "out-of-bounds-slice",
                getName(access) + " through " + spoiltViews[storage.address]);
  if (storage.state == Storage::State::Stale ||
      (storage.state == Storage::State::Torn && access == Access::Write))
    return fail(Status::Unsupported, "type-punning",
                "views of several types have outlived their bytes");
  if (access == Access::Write && storage.kind == Kind::ConstantGlobal)
    return fail(Status::MemoryError, "write-to-constant",
                "write to a constant global");
  if (access == Access::Write && storage.isReadOnly)
    return fail(Status::MemoryError, "write-to-constant",
                "write to a buffer that is read-only");
  return success();
}

LogicalResult Machine::checkWithinBuffer(const Storage &storage, int64_t low,
                                         int64_t high, Access access) {
  if (failed(checkUsable(storage, access)))
    return failure();
  if (low >= 0 && high < storage.lanes.size)
    return storage.twins
               ? storage.twins->prepare(*this, storage, low, high, access)
               : success();
  return fail(Status::MemoryError, ("out-of-bounds-" + getName(access)).str(),
              getName(access) + " of element " + Twine(low < 0 ? low : high) +
                  " is outside a buffer of " + Twine(storage.lanes.size));
}

LogicalResult Machine::checkAligned(const Storage &storage, int64_t position,
                                    Scalar type, uint64_t alignment) {
  uint64_t bytes = wrappingMul(position, type.getBytes());
  uint64_t promised = llvm::MinAlign(storage.alignment, bytes);
  if (alignment <= promised)
    return success();
  return fail(Status::MemoryError, "misaligned",
              "it assumes an alignment of " + Twine(alignment) +
                  ", but the allocation promises " + Twine(promised) +
                  (bytes ? " at byte " + std::to_string(bytes) : ""));
}

LogicalResult Machine::recordAccess(Storage &storage, Row row, Access access) {
  auto conflict = races.record(storage, row, access);
  if (!conflict)
    return success();
  bool bothWrite = access == Access::Write && conflict->earlier == access;
  return fail(Status::Race, bothWrite ? "write-write-race" : "read-write-race",
              llvm::formatv("{0} of element {1} of {2} conflicts with a {3} by "
                            "another iteration of {4}",
                            getName(access), conflict->position,
                            storage.lanes.size, getName(conflict->earlier),
                            describe(conflict->loop)));
}

LogicalResult Machine::recordAccess(const Datum &view, Access access) {
  return forEachRow(view.sizes, [&](ArrayRef<int64_t> row) {
    return recordAccess(*view.storage,
                        {view.offset + dot(row, view.strides),
                         getRowSize(view.sizes), getRowStride(view.strides)},
                        access);
  });
}

LogicalResult Machine::touch(Storage &storage, Row row, Access access) {
  int64_t last = row.start + (row.count - 1) * row.stride;
  if (failed(checkWithinBuffer(storage, std::min(row.start, last),
                               std::max(row.start, last), access)))
    return failure();
  if (storage.kind == Kind::Value || !races.isShared(storage))
    return success();
  return recordAccess(storage, row, access);
}

LogicalResult Machine::touch(const Datum &view, Access access) {
  if (view.isEmpty())
    return success();
  auto [low, high] = view.getExtent();
  if (failed(checkWithinBuffer(*view.storage, low, high, access)))
    return failure();
  if (view.storage->kind == Kind::Value || !races.isShared(*view.storage))
    return success();
  if (failed(charge(countElements(view.sizes))))
    return failure();
  return recordAccess(view, access);
}

} // namespace tilefuzz::interp
