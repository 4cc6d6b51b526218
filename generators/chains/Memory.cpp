// The links that only move data. Fusion must not carry an op across one of them
// that touches its operands.

#include "generators/chains/Links.h"
#include "generators/program/Scalars.h"
#include "generators/program/Views.h"

using namespace mlir;

namespace tilefuzz::generators {

/// Overwrites an array that the chain is done with, or starts anew.
Shaped appendFill(Chain &chain) {
  Program &program = chain.program;
  Shaped current = chain.takeCurrent(0, maxRank);
  std::optional<Shaped> old;
  if (program.isOnBuffers())
    old = chain.findWritable([](const Shaped &) { return true; });
  Shaped init = old.value_or(current);
  if (!old && chain.getCurrent())
    init = program.createEmpty(current.dims, current.getElementType());
  Scalar value = chooseScalar(program, init.getElementType(), unbounded);
  Shaped filled = buildFill(program, value, init);
  return old ? current : filled;
}

Shaped appendSlice(Chain &chain) {
  Shaped whole = chain.takeCurrent(1, maxRank);
  Dims dims = whole.dims;
  Dim &cut = dims[chain.choices.below(dims.size())];
  bool drops = dims.size() > 1 && chain.choices.chance(dims.size() * 12);
  if (drops)
    cut = {1};
  else
    cut.resize(chain.choices.chance(50) ? (cut.size + 1) / 2
                                        : std::max<int64_t>(cut.size - 1, 1));
  Slice slice = chooseWindow(chain.program, whole.dims, dims);
  slice[&cut - dims.begin()].dropped = drops;
  return extractSlice(chain.program, whole, slice);
}

Shaped appendCopy(Chain &chain) {
  Program &program = chain.program;
  Shaped source = chain.takeCurrent(0, maxRank);
  std::optional<Shaped> target = chain.findWritable([&](const Shaped &array) {
    return array.getElementType() == source.getElementType() &&
           contains(array.dims, source.dims);
  });
  if (!target)
    target = program.addArgument(source.dims, source.getElementType(), 9);
  Shaped copy = insertSlice(program, source, *target,
                            chooseWindow(program, target->dims, source.dims));
  return chain.choices.chance(50) ? source : copy;
}

/// Reads one element of any array, and writes it into any array.
Shaped appendElementMove(Chain &chain) {
  Program &program = chain.program;
  Shaped current = *chain.getCurrent();
  auto chooseArray = [&] {
    if (!chain.choices.chance(50))
      return current;
    return *chain.findReadable([](const Shaped &) { return true; });
  };
  Shaped source = chooseArray();
  Scalar element =
      readElement(program, source, choosePosition(program, source.dims));
  Shaped target = chooseArray();
  element = chooseExpression(program, element, target.getElementType());
  Shaped updated = writeElement(program, element, target,
                                choosePosition(program, target.dims));
  return target.value == current.value ? updated : current;
}

} // namespace tilefuzz::generators
