// A function in the form that runs: values are numbered, and each op is a
// closure over what its attributes and types say.

#ifndef TILEFUZZ_ORACLE_INTERPRETER_CODE_H
#define TILEFUZZ_ORACLE_INTERPRETER_CODE_H

#include "oracle/interpreter/Za.h"

#include <deque>
#include <functional>

namespace tilefuzz::interp {

class Machine;

/// The place of an SSA value in its function's frame.
using Slot = uint32_t;
using Slots = SmallVector<Slot, 4>;

/// An operand that an op may keep. At its last use a value is moved, so that
/// the op can update it in place.
struct Use {
  Slot slot = 0;
  bool isLast = false;
};
using Uses = SmallVector<Use, 2>;

/// An index that is a constant or an operand.
struct MixedIndex {
  int64_t constant = 0;
  std::optional<Slot> slot;
};
using MixedIndices = SmallVector<MixedIndex, 4>;

/// Executes one op. A failure has been reported to the machine.
using Action = std::function<LogicalResult(Machine &)>;

struct Instruction {
  Action action;
  Operation *op;
  /// The tensors that are dead after it.
  Slots dead;
};

struct BlockCode {
  Slots arguments;
  std::vector<Instruction> instructions;
  /// The operands of a terminator that leaves the region.
  Uses yielded;
};

/// A region.
struct Body {
  std::vector<BlockCode> blocks;

  const Slots &getArguments() const { return blocks.front().arguments; }
  /// What a region of one block yields.
  const Uses &getYielded() const { return blocks.front().yielded; }
};

struct FunctionCode {
  const Body *body = nullptr;
  size_t slotCount = 0;
  FunctionModes modes;
  /// Owns every region of the function.
  std::deque<Body> bodies;
};

} // namespace tilefuzz::interp

#endif // TILEFUZZ_ORACLE_INTERPRETER_CODE_H
