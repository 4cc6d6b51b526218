// ZA itself, and what a call does to the machine's modes.

#include "oracle/interpreter/Za.h"

#include "oracle/interpreter/Decoder.h"
#include "oracle/interpreter/Freedom.h"

#include "llvm/Support/SaveAndRestore.h"

namespace tilefuzz::interp {

int64_t Za::locate(const Slice &slice, int64_t lane) const {
  auto index = static_cast<int64_t>(slice.index % (side / slice.bytes));
  auto [row, column] =
      slice.isVertical ? std::pair(lane, index) : std::pair(index, lane);
  return (row * slice.bytes + slice.tile) * side + column * slice.bytes;
}

Element Za::read(int64_t place, Scalar type) const {
  std::array<char, Scalar::maxBytes> bytes{};
  Taint taint = 0;
  for (unsigned byte = 0; byte < type.getBytes(); ++byte) {
    const Cell &cell = cells[place + byte];
    bytes[byte] = cell.byte;
    if (cell.taint)
      taint = unite(taint, cell.precision == type.precision
                               ? cell.taint
                               : reinterpret(cell.taint));
  }
  return {type.fromMemory(bytes.data()), taint};
}

void Za::write(int64_t place, Scalar type, Element element) {
  std::array<char, Scalar::maxBytes> bytes{};
  type.toMemory(element.word, bytes.data());
  for (unsigned byte = 0; byte < type.getBytes(); ++byte)
    cells[place + byte] = {
        element.taint, bytes[byte],
        static_cast<uint8_t>(element.taint ? type.precision : 0)};
}

void Za::readTile(int64_t tile, Scalar type, Lanes elements) const {
  int64_t count = side / type.getBytes();
  for (int64_t at = 0; at < elements.size; ++at)
    elements.set(at, read(locate({type.getBytes(), tile, uint64_t(at / count)},
                                 at % count),
                          type));
}

void Za::writeTile(int64_t tile, Scalar type, Lanes elements) {
  int64_t count = side / type.getBytes();
  for (int64_t at = 0; at < elements.size; ++at)
    write(locate({type.getBytes(), tile, uint64_t(at / count)}, at % count),
          type, elements.get(at));
}

void Za::fillRows(int64_t first, int64_t step, Taint taint) {
  for (int64_t row = first; row < side; row += step)
    std::fill_n(cells.begin() + row * side, side, Cell{taint});
}

FunctionModes FunctionModes::of(Operation *function) {
  auto has = [&](StringRef name) { return function->hasAttr(name); };
  FunctionModes modes;
  if (function->getDiscardableAttrs().empty())
    return modes;
  if (has("enable_arm_streaming_ignore"))
    modes = {Streaming::Off, Storage::Off};
  // Where there are several, the translation to LLVM IR takes the first.
  if (has("arm_streaming") || has("arm_locally_streaming"))
    modes.streaming = Streaming::On;
  else if (has("arm_streaming_compatible"))
    modes.streaming = Streaming::Compatible;
  if (has("arm_new_za"))
    modes.za = Storage::New;
  else if (has("arm_in_za") || has("arm_preserves_za"))
    modes.za = Storage::Unchanged;
  else if (has("arm_out_za"))
    modes.za = Storage::Out;
  else if (has("arm_inout_za"))
    modes.za = Storage::InOut;
  return modes;
}

LogicalResult Machine::withModes(FunctionModes modes,
                                 function_ref<LogicalResult()> body) {
  using Streaming = FunctionModes::Streaming;
  using enum FunctionModes::Storage;
  llvm::SaveAndRestore caller(sme);
  if (modes.streaming == Streaming::Open)
    sme.isStreaming.reset();
  else if (modes.streaming != Streaming::Compatible)
    sme.isStreaming = modes.streaming == Streaming::On;

  // The entry function gets a new ZA even if it asks to share one.
  if (modes.za <= New || callers.size() == 1) {
    std::optional<Za> own;
    sme.za = modes.za == Off ? nullptr : &own;
    sme.isZaOpen = modes.za == Open;
    return body();
  }
  if (sme.isZaOpen)
    return refuse(
        "a call that shares ZA, from a function with no ZA attribute")(*this);
  if (!sme.za)
    return fail(Status::Undefined, "za-is-off",
                "the callee shares ZA, and the caller has none");
  Za &za = getZa(vscale);
  std::optional<Za> before =
      modes.za == Unchanged ? std::optional(za) : std::nullopt;
  if (modes.za == Out)
    za.fillRows(0, 1, uninitialised);
  if (failed(body()))
    return failure();
  if (before && before != za)
    return fail(Status::Undefined, "za-not-preserved",
                "the callee changes a ZA that it promises to leave as it is");
  return success();
}

Za &Machine::getZa(unsigned length) {
  // A change of the streaming length loses it.
  if (!*sme.za || (*sme.za)->getSide() != int64_t{16} * length)
    sme.za->emplace(length);
  return **sme.za;
}

LogicalResult Machine::checkMode(bool needsStreaming) {
  if (sme.isStreaming.value_or(needsStreaming) == needsStreaming)
    return success();
  return needsStreaming ? fail(Status::Undefined, "needs-streaming-mode",
                               "the function is not in streaming mode")
                        : fail(Status::Undefined, "needs-normal-mode",
                               "the function is in streaming mode");
}

FailureOr<Za *> Machine::useTile(unsigned length, int64_t bytes, int64_t tile) {
  if (!sme.za)
    return fail(Status::Undefined, "za-is-off", "the function has no ZA");
  if (tile < 0 || tile >= bytes)
    return fail(Status::Undefined, "bad-tile",
                "there is no tile " + Twine(tile) + " of " + Twine(8 * bytes) +
                    "-bit elements");
  return &getZa(length);
}

} // namespace tilefuzz::interp
