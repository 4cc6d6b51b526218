#include "oracle/runner/Call.h"

#include "oracle/data/WideInteger.h"
#include "oracle/guest/Protocol.h"
#include "oracle/runner/IllegalInstruction.h"
#include "oracle/support/Wire.h"

#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace tilefuzz;

static bool isPassedInMemory(Type type) {
  return isa<TensorType, BaseMemRefType>(type);
}

static bool isScalableVector(Type type) {
  auto vector = dyn_cast<VectorType>(type);
  return vector && vector.isScalable();
}

std::optional<std::string> tilefuzz::findUnpassable(FunctionType signature) {
  for (Type type : llvm::concat<const Type>(signature.getInputs(),
                                            signature.getResults())) {
    bool isPassable = !isa<VectorType>(getElementTypeOrSelf(type));
    // The backend has registers for these alone.
    if (auto vector = dyn_cast<VectorType>(type); isScalableVector(type))
      isPassable =
          !llvm::is_contained(vector.getScalableDims().drop_back(), true) &&
          vector.getShape().back() > 1 &&
          llvm::isPowerOf2_64(vector.getShape().back());
    if (!isPassable ||
        (getElementType(type) == wideIntegerType && !isPassedInMemory(type)))
      return llvm::formatv("compiled code cannot take or give a {0}", type);
  }
  return std::nullopt;
}

/// The shape of a scalable vector that can be passed.
static std::vector<int64_t> getLaneShape(Type type, const Call &call) {
  std::vector<int64_t> shape = cast<VectorType>(type).getShape();
  shape.back() *= call.vscale;
  return shape;
}

/// Room for a scalable result.
static Argument makeRoom(Type type, const Call &call) {
  Array lanes{*getElementType(type), getLaneShape(type, call)};
  lanes.bits.resize(llvm::product_of(lanes.shape));
  return Argument::contiguous(std::move(lanes));
}

static std::vector<int64_t> getPositions(const Argument &argument) {
  return getPositions(argument.data.shape, argument.strides, argument.offset);
}

/// The buffer behind `argument`, with poison between its elements.
static std::string layOut(const Argument &argument) {
  std::vector<int64_t> positions = getPositions(argument);
  size_t size = getByteSize(argument.data.type);
  int64_t extent = positions.empty() ? 0 : *llvm::max_element(positions) + 1;
  std::string bytes(extent * size, guest::poisonByte);
  for (auto [position, bits] : llvm::zip_equal(positions, argument.data.bits)) {
    auto extended = WideInteger::extend(bits);
    std::memcpy(&bytes[position * size], &extended, size);
  }
  return bytes;
}

namespace {

struct Slot {
  uint64_t buffer;
  uint64_t value;
};

struct ResultShape {
  uint64_t rank;
  uint64_t elementSize;
};

/// Lays out the arguments as `addEntryPoint` expects them.
struct Request {
  void addDescriptor(const Argument &argument, std::vector<Slot> &to);
  void addRows(const Argument &vector);
  void addArgument(Type type, const Argument &argument, const Call &call);
  void addResult(Type type, const Call &call);

  uint64_t alignment;
  std::vector<std::string> buffers;
  std::vector<Slot> slots;
  /// Those of the unranked arguments. They follow the other slots.
  std::vector<Slot> descriptors;
  std::vector<ResultShape> results;
};

} // namespace

void Request::addDescriptor(const Argument &argument, std::vector<Slot> &to) {
  buffers.push_back(layOut(argument));
  alignment = std::max<uint64_t>(alignment, getByteSize(argument.data.type));
  to.insert(to.end(), 2, {buffers.size(), 0});
  to.push_back({0, static_cast<uint64_t>(argument.offset)});
  for (uint64_t field :
       llvm::concat<const int64_t>(argument.data.shape, argument.strides))
    to.push_back({0, field});
}

void Request::addRows(const Argument &vector) {
  buffers.push_back(layOut(vector));
  uint64_t rowBytes = vector.data.shape.back() * getByteSize(vector.data.type);
  for (uint64_t start = 0; start < buffers.back().size(); start += rowBytes)
    slots.push_back({buffers.size(), start});
}

void Request::addArgument(Type type, const Argument &argument,
                          const Call &call) {
  if (isScalableVector(type)) {
    addRows(Argument::contiguous(
        takeCorner(argument.data, getLaneShape(type, call))));
  } else if (!isPassedInMemory(type)) {
    for (uint64_t bits : argument.data.bits)
      slots.push_back({0, bits});
  } else if (cast<ShapedType>(type).hasRank()) {
    addDescriptor(argument, slots);
  } else {
    slots.push_back({0, argument.data.shape.size()});
    slots.push_back({guest::inSlots, descriptors.size()});
    addDescriptor(argument, descriptors);
  }
}

void Request::addResult(Type type, const Call &call) {
  auto shaped = dyn_cast<ShapedType>(type);
  if (isScalableVector(type))
    addRows(makeRoom(type, call));
  else if (isPassedInMemory(type))
    results.push_back({shaped.hasRank() ? shaped.getRank() : guest::unranked,
                       getByteSize(*getElementType(type))});
  else
    results.insert(results.end(), shaped ? shaped.getNumElements() : 1,
                   {guest::plainSlot, 0});
}

std::string tilefuzz::encodeRequest(const Call &call, double seconds) {
  Request request{call.alignment};
  for (auto [type, argument] :
       llvm::zip_equal(call.signature.getInputs(), call.arguments))
    request.addArgument(type, argument, call);
  for (Type type : call.signature.getResults())
    request.addResult(type, call);
  for (Slot &slot : request.slots)
    if (slot.buffer == guest::inSlots)
      slot.value = (slot.value + request.slots.size()) * sizeof(uint64_t);
  llvm::append_range(request.slots, request.descriptors);
  uint64_t microseconds = std::clamp(seconds * 1e6, 1.0, 1e15);
  return wire::encode(
      std::tuple(guest::Command::Run, microseconds, uint64_t{call.lengths.svl},
                 uint64_t{call.lengths.vl}, request.alignment,
                 std::move(request.buffers), request.slots, request.results));
}

template <typename T>
static T take(StringRef &reply) {
  T value{};
  wire::read(reply, value);
  return value;
}

static uint64_t readElement(StringRef bytes, int64_t position,
                            ElementType type) {
  WideInteger bits;
  std::memcpy(&bits, bytes.data() + position * getByteSize(type),
              getByteSize(type));
  return type == wideIntegerType
             ? bits.getDigest()
             : bits.low & llvm::maskTrailingOnes<uint64_t>(getBitWidth(type));
}

static Array takeMemref(StringRef &reply, ElementType type, uint64_t rank) {
  Array memref{type};
  for (; rank > 0 && !reply.empty(); --rank)
    memref.shape.push_back(take<int64_t>(reply));
  auto bytes = take<std::string>(reply);
  memref.bits.resize(bytes.size() / getByteSize(type));
  for (auto [index, bits] : llvm::enumerate(memref.bits))
    bits = readElement(bytes, index, type);
  return memref;
}

static std::vector<Event> takeEvents(StringRef &reply) {
  using enum ElementType;
  using guest::Printed;
  // In the order of `Printed`, from its first type.
  static constexpr std::array types{I8, I16, I32, I64, F16, BF16, F32, F64};
  std::vector<Event> events;
  for (auto printed = take<Printed>(reply);
       printed != Printed::End && printed <= Printed::F64;
       printed = take<Printed>(reply)) {
    if (printed == Printed::String) {
      events.push_back({Event::Kind::String, take<std::string>(reply)});
      continue;
    }
    ElementType type =
        types[llvm::to_underlying(printed) - llvm::to_underlying(Printed::I8)];
    if (auto rank = take<uint64_t>(reply); rank != guest::plainSlot) {
      events.push_back(
          {Event::Kind::Memref, "", {takeMemref(reply, type, rank)}});
      continue;
    }
    Array number{isFloat(type) ? F64 : I64};
    number.bits = {encode(number.type, decode(type, take<uint64_t>(reply)))};
    events.push_back({Event::Kind::Number, "", {std::move(number)}});
  }
  return events;
}

static Array takeResult(StringRef &reply, Type type) {
  Array result{*getElementType(type)};
  auto shaped = dyn_cast<ShapedType>(type);
  if (isPassedInMemory(type))
    return takeMemref(reply, result.type,
                      shaped.hasRank() ? shaped.getRank()
                                       : take<uint64_t>(reply));
  if (shaped)
    result.shape = shaped.getShape();
  result.bits.resize(shaped ? shaped.getNumElements() : 1);
  for (uint64_t &bits : result.bits)
    bits = take<uint64_t>(reply) &
           llvm::maskTrailingOnes<uint64_t>(getBitWidth(result.type));
  return result;
}

/// The contents of `argument` in `bytes`, unless the kernel wrote between its
/// elements.
static std::optional<Array> readBack(const Argument &argument,
                                     std::string bytes) {
  Array contents{argument.data.type, argument.data.shape};
  size_t size = getByteSize(contents.type);
  for (int64_t position : getPositions(argument)) {
    if ((position + 1) * size > bytes.size())
      return std::nullopt;
    contents.bits.push_back(readElement(bytes, position, contents.type));
    std::memset(&bytes[position * size], guest::poisonByte, size);
  }
  if (bytes.find_first_not_of(guest::poisonByte) != std::string::npos)
    return std::nullopt;
  return contents;
}

static Failure takeFailure(StringRef &reply, guest::Status status) {
  auto cause = take<std::string>(reply);
  auto detail = take<std::string>(reply);
  if (status == guest::Status::MemoryError)
    return {Verdict::MemoryError, cause, detail};
  if (uint32_t word = 0; !StringRef(detail).getAsInteger(16, word))
    return status == guest::Status::SveOutsideStreamingMode
               ? describeSveOutsideStreamingMode(word)
               : describeIllegalInstruction(word);
  if (status == guest::Status::BrokenAbi)
    return {Verdict::RuntimeCrash, (brokenAbiCause + " " + cause).str(),
            "the code breaks the procedure call standard: " + detail};
  if (status == guest::Status::Unsupported)
    return Failure::unsupported(detail);
  return {Verdict::RuntimeCrash, "SIG" + cause,
          "the kernel got SIG" + cause + " (" + detail + ")"};
}

Failure tilefuzz::describeTimeout(double seconds) {
  return {Verdict::Timeout, "execution",
          llvm::formatv("the kernel did not return in {0:f1} s", seconds)};
}

Result<Execution> tilefuzz::decodeReply(const Call &call, double seconds,
                                        StringRef reply) {
  auto status = take<guest::Status>(reply);
  if (status == guest::Status::OutOfTime)
    return describeTimeout(seconds);
  if (status != guest::Status::Finished)
    return takeFailure(reply, status);

  Execution execution;
  execution.outputs.transcript.events = takeEvents(reply);
  for (auto [index, type, argument] :
       llvm::enumerate(call.signature.getInputs(), call.arguments)) {
    std::optional<Array> &contents = execution.outputs.arguments.emplace_back();
    if (isScalableVector(type))
      take<std::string>(reply);
    if (!isPassedInMemory(type))
      continue;
    contents = readBack(argument, take<std::string>(reply));
    if (!contents)
      return Failure{Verdict::MemoryError, "out-of-bounds",
                     "a write between the elements of the strided argument " +
                         std::to_string(index)};
  }
  std::vector<Array> &results = execution.outputs.results;
  results.resize(call.signature.getNumResults());
  for (auto [result, type] : llvm::zip(results, call.signature.getResults()))
    if (isScalableVector(type))
      result = readBack(makeRoom(type, call), take<std::string>(reply))
                   .value_or(Array());
  for (auto [result, type] : llvm::zip(results, call.signature.getResults()))
    if (!isScalableVector(type))
      result = takeResult(reply, type);
  execution.leakedBuffers = take<uint64_t>(reply);
  for (size_t flag = 0; flag < guest::flagCount; ++flag)
    execution.flags |= uint64_t{take<uint64_t>(reply) != 0} << flag;
  execution.cpuSeconds = take<uint64_t>(reply) * 1e-6;
  return execution;
}
