#include "oracle/runner/Call.h"

#include "oracle/guest/Protocol.h"
#include "oracle/runner/IllegalInstruction.h"
#include "oracle/support/Wire.h"

using namespace mlir;
using namespace tilefuzz;

static bool isPassedInMemory(Type type) {
  return isa<TensorType, BaseMemRefType>(type);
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
  for (auto [position, bits] : llvm::zip_equal(positions, argument.data.bits))
    std::memcpy(&bytes[position * size], &bits, size);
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

} // namespace

std::string tilefuzz::encodeRequest(const Call &call) {
  std::vector<std::string> buffers;
  std::vector<Slot> slots;
  uint64_t alignment = call.alignment;
  for (auto [type, argument] :
       llvm::zip_equal(call.signature.getInputs(), call.arguments)) {
    if (!isPassedInMemory(type)) {
      for (uint64_t bits : argument.data.bits)
        slots.push_back({0, bits});
      continue;
    }
    buffers.push_back(layOut(argument));
    alignment = std::max<uint64_t>(alignment, getByteSize(argument.data.type));
    slots.insert(slots.end(), 2, {buffers.size(), 0});
    slots.push_back({0, static_cast<uint64_t>(argument.offset)});
    for (uint64_t field :
         llvm::concat<const int64_t>(argument.data.shape, argument.strides))
      slots.push_back({0, field});
  }
  std::vector<ResultShape> results;
  for (Type type : call.signature.getResults()) {
    auto shaped = dyn_cast<ShapedType>(type);
    if (isPassedInMemory(type))
      results.push_back({static_cast<uint64_t>(shaped.getRank()),
                         getByteSize(*getElementType(type))});
    else
      results.insert(results.end(), shaped ? shaped.getNumElements() : 1,
                     {guest::plainSlot, 0});
  }
  return wire::encode(std::tuple(guest::Command::Run,
                                 uint64_t{call.lengths.svl},
                                 uint64_t{call.lengths.vl}, alignment,
                                 std::move(buffers), slots, results));
}

template <typename T>
static T take(StringRef &reply) {
  T value{};
  wire::read(reply, value);
  return value;
}

static uint64_t readElement(StringRef bytes, int64_t position,
                            ElementType type) {
  uint64_t bits = 0;
  std::memcpy(&bits, bytes.data() + position * getByteSize(type),
              getByteSize(type));
  return bits & llvm::maskTrailingOnes<uint64_t>(getBitWidth(type));
}

static Array takeResult(StringRef &reply, Type type) {
  Array result{*getElementType(type)};
  auto shaped = dyn_cast<ShapedType>(type);
  if (isPassedInMemory(type)) {
    for (int64_t dim = 0; dim < shaped.getRank(); ++dim)
      result.shape.push_back(take<int64_t>(reply));
    auto bytes = take<std::string>(reply);
    result.bits.resize(bytes.size() / getByteSize(result.type));
    for (auto [index, bits] : llvm::enumerate(result.bits))
      bits = readElement(bytes, index, result.type);
    return result;
  }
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
  if (uint32_t word = 0; status == guest::Status::IllegalInstruction &&
                         !StringRef(detail).getAsInteger(16, word))
    return describeIllegalInstruction(word);
  if (status == guest::Status::Unsupported)
    return Failure::unsupported(detail);
  return {Verdict::RuntimeCrash, "SIG" + cause,
          "the kernel got SIG" + cause + " (" + detail + ")"};
}

Result<Execution> tilefuzz::decodeReply(const Call &call, StringRef reply) {
  auto status = take<guest::Status>(reply);
  if (status != guest::Status::Finished)
    return takeFailure(reply, status);

  Execution execution;
  for (auto [index, type, argument] :
       llvm::enumerate(call.signature.getInputs(), call.arguments)) {
    std::optional<Array> &contents = execution.outputs.arguments.emplace_back();
    if (!isPassedInMemory(type))
      continue;
    contents = readBack(argument, take<std::string>(reply));
    if (!contents)
      return Failure{Verdict::MemoryError, "out-of-bounds",
                     "a write between the elements of the strided argument " +
                         std::to_string(index)};
  }
  for (Type type : call.signature.getResults())
    execution.outputs.results.push_back(takeResult(reply, type));
  execution.leakedBuffers = take<uint64_t>(reply);
  execution.ranOuterProduct = take<uint64_t>(reply) != 0;
  return execution;
}
