#include "oracle/interpreter/Twins.h"

namespace tilefuzz::interp {

/// Lowerings differ in where they put the bits of an `i1`, an `i4` or an `i24`.
static bool isPadded(Scalar type) {
  return type.width < 8 || !llvm::isPowerOf2_32(type.width);
}

static LogicalResult failPadded(Machine &m) {
  return m.fail(Status::Unsupported, "type-punning",
                "bytes are shared with a type that does not fill its own");
}

static Element joinBytes(Lanes bytes, Scalar type, int64_t position) {
  Lanes own = bytes.slice(position * type.getBytes(), type.getBytes());
  std::array<char, Scalar::maxBytes> raw{};
  Taint taint = 0;
  for (int64_t byte = 0; byte < own.size; ++byte) {
    raw[byte] = static_cast<char>(own.words[byte]);
    taint |= own.taints[byte];
  }
  return {taint & undefined ? 0 : type.fromMemory(raw.data()), taint};
}

static void splitIntoBytes(Lanes bytes, Scalar type, int64_t position,
                           Element element) {
  Lanes own = bytes.slice(position * type.getBytes(), type.getBytes());
  std::array<char, Scalar::maxBytes> raw{};
  type.toMemory(element.word, raw.data());
  // The bits of a float that has some freedom may be anything.
  Taint taint = (element.taint & undefined) |
                (element.taint & ~undefined ? unspecified : 0);
  for (int64_t byte = 0; byte < own.size; ++byte)
    own.set(byte, {static_cast<int8_t>(raw[byte]), taint});
}

Twins::~Twins() {
  llvm::erase_if(twins, [&](const Twin &twin) {
    return !twin.storage->isShared() && twin.storage.get() != written;
  });
  bool isBehind = written && (twins.size() != 1 || !findTwin(written));
  bool isLive = bytes.state == Storage::State::Live;
  if (isLive && isBehind && !hasPadding())
    spreadWrites();
  auto isInUse = [](const Twin &twin) { return twin.storage->isShared(); };
  for (Twin &twin : twins) {
    twin.storage->twins = nullptr;
    if (isLive && isBehind && hasPadding())
      twin.storage->state = Storage::State::Stale;
    else if (isLive && llvm::count_if(twins, isInUse) > 1)
      twin.storage->state = Storage::State::Torn;
  }
}

const Twins::Twin *Twins::findTwin(const Storage *storage) const {
  const auto *found = llvm::find_if(
      twins, [&](const Twin &twin) { return twin.storage.get() == storage; });
  return found == twins.end() ? nullptr : found;
}

bool Twins::hasPadding() const {
  return llvm::any_of(twins,
                      [](const Twin &twin) { return isPadded(twin.scalar); });
}

SmallVector<Storage *> Twins::getAll() {
  SmallVector<Storage *> all{&bytes};
  for (const Twin &twin : twins)
    all.push_back(twin.storage.get());
  return all;
}

void Twins::load(const Twin &twin, int64_t firstByte, int64_t endByte) const {
  Lanes lanes = twin.storage->lanes;
  int64_t size = twin.scalar.getBytes();
  for (int64_t at = firstByte / size; at < lanes.size && at * size < endByte;
       ++at)
    lanes.set(at, joinBytes(bytes.lanes, twin.scalar, at));
}

void Twins::spreadWrites() const {
  if (const Twin *twin = findTwin(written)) {
    int64_t size = twin->scalar.getBytes();
    for (int64_t at = firstWritten / size; at < endWritten / size; ++at) {
      // An element that was passed over may have only some of its bytes set.
      Element now = twin->storage->lanes.get(at);
      Element before = joinBytes(bytes.lanes, twin->scalar, at);
      if (now.word != before.word || now.taint != before.taint)
        splitIntoBytes(bytes.lanes, twin->scalar, at, now);
    }
  }
  for (const Twin &twin : twins)
    if (twin.storage.get() != written)
      load(twin, firstWritten, endWritten);
}

LogicalResult Twins::prepare(Machine &m, const Storage &storage, int64_t low,
                             int64_t high, Access access) {
  if (written && written != &storage) {
    if (hasPadding())
      return failPadded(m);
    if (failed(m.charge(endWritten - firstWritten)))
      return failure();
    spreadWrites();
    // An op checks all of its operands before it writes to any.
    if (writer != m.currentOp)
      written = nullptr;
    else if (access == Access::Write)
      return m.fail(Status::Unsupported, "type-punning",
                    "it writes to one buffer as two types");
  }
  if (access == Access::Read)
    return success();
  const Twin *twin = findTwin(&storage);
  int64_t size = twin ? twin->scalar.getBytes() : 1;
  firstWritten = std::min(low * size, written ? firstWritten : INT64_MAX);
  endWritten = std::max((high + 1) * size, written ? endWritten : 0);
  written = &storage;
  writer = m.currentOp;
  return success();
}

FailureOr<Storage *> Twins::find(Machine &m, Storage &bytes, Type type) {
  if (bytes.twins)
    for (const Twin &twin : bytes.twins->twins)
      if (twin.type == type)
        return twin.storage.get();
  if (failed(m.checkUsable(bytes, Access::Read)))
    return failure();
  Twins &all = bytes.getOwnTwins();
  if (failed(all.prepare(m, bytes, 0, 0, Access::Read)))
    return failure();
  Scalar scalar = Scalar::of(type);
  bool isFresh =
      llvm::all_of(ArrayRef(bytes.lanes.taints, bytes.lanes.size),
                   [](Taint taint) { return taint == uninitialised; });
  if (!isFresh && isPadded(scalar))
    return failPadded(m);
  Datum typed;
  if (failed(m.createFilled(typed, bytes.lanes.size / scalar.getBytes(),
                            {0, uninitialised})))
    return failure();
  Storage &storage = *typed.storage;
  storage.kind = bytes.kind;
  storage.isReadOnly = bytes.isReadOnly;
  storage.alignment = bytes.alignment;
  storage.address = bytes.address;
  storage.birth = bytes.birth;
  storage.twins = &all;
  all.twins.push_back({type, scalar, typed.storage});
  if (!isFresh)
    all.load(all.twins.back(), 0, bytes.lanes.size);
  return &storage;
}

} // namespace tilefuzz::interp
