#include "generators/pool/Families.h"

#include "generators/pool/Pool.h"

using namespace mlir;

namespace tilefuzz::generators {

constexpr unsigned percentScalable = 22;

static void buildFrom(Program &program, ArrayRef<RowGroup> groups,
                      unsigned mostRows, ArrayRef<std::string> focus = {}) {
  Pool pool(program, groups, focus);
  pool.isScalable =
      program.has(Feature::ScalableVectors) &&
      llvm::any_of(groups,
                   [](const RowGroup &group) {
                     return group.rows.data() == getVectorRows().data() &&
                            group.weight > 1;
                   }) &&
      program.choices.chance(percentScalable);
  pool.grow(mostRows);
  pool.finish();
}

void buildScalars(Program &program) {
  // Some passes take nothing but arith.
  if (program.choices.chance(20))
    return buildFrom(program, {{getArithmeticRows().take_front(2), 1}}, 5);
  if (program.choices.chance(40))
    return buildFrom(program, {{getArithmeticRows().take_back(2), 1}}, 6);
  buildFrom(program,
            {{getArithmeticRows(), 30},
             {getAffineRows().drop_front(), 3},
             {getControlRows(), 1}},
            7);
}

void buildLoops(Program &program) {
  buildFrom(program,
            {{getControlRows(), 14},
             {getArithmeticRows(), 8},
             {program.isOnBuffers() ? getBufferRows() : getTensorRows(), 7},
             {getAffineRows().drop_front(), 2}},
            3);
}

void buildAffine(Program &program) {
  buildFrom(program, {{getAffineRows().take_front(), 1}}, 1);
}

void buildVectors(Program &program) {
  buildFrom(program,
            {{getVectorRows(), 20},
             {getVectorMemoryRows(), 10},
             {getArithmeticRows().take_front(3), 6},
             {getControlRows().take_front(), 2},
             {getBufferRows().slice(3, 1), 1}},
            6);
}

void buildAliases(Program &program) {
  bool isOnBuffers = program.isOnBuffers();
  buildFrom(program,
            {{isOnBuffers ? getBufferRows() : getTensorRows(), 20},
             {getControlRows(), 4},
             {getLinalgRows().drop_front(2), 4},
             {getLinalgRows().take_front(), 2},
             {getVectorMemoryRows().take_front(3), 2}},
            7);
}

void buildNamedOps(Program &program) {
  if (program.isOnBuffers() || !program.choices.chance(35))
    return buildFrom(program, {{getLinalgRows(), 1}}, 3);
  buildFrom(program,
            {{getLinalgRows().take_front(), 3},
             {getLinalgRows().drop_front(2), 6},
             {getTensorRows().take_front(4), 12}},
            5);
}

void buildFocused(Program &program, ArrayRef<std::string> focus) {
  SmallVector<RowGroup> groups;
  for (ArrayRef<OpRow> rows :
       {getArithmeticRows(), getControlRows(), getAffineRows(), getVectorRows(),
        getVectorMemoryRows(), getBufferRows(), getTensorRows(),
        getLinalgRows()})
    if (llvm::any_of(focus, [&](StringRef op) {
          return llvm::any_of(rows,
                              [&](const OpRow &row) { return row.makes(op); });
        }))
      groups.push_back({rows, 12});
  // What usually stands around such ops.
  auto mentions = [&](StringRef dialect) {
    return llvm::any_of(focus,
                        [&](StringRef op) { return op.starts_with(dialect); });
  };
  groups.push_back({getArithmeticRows().take_front(2), 2});
  groups.push_back({getControlRows().take_front(3), 2});
  if (mentions("tensor."))
    groups.push_back({getLinalgRows(), 5});
  if (mentions("linalg.") || mentions("scf.") || mentions("vector."))
    groups.push_back(
        {program.isOnBuffers() ? getBufferRows() : getTensorRows(), 4});
  buildFrom(program, groups, 8, focus);
}

} // namespace tilefuzz::generators
