// Loops, conditions, branches and calls.

#include "generators/pool/Pool.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/UB/IR/UBOps.h"

using namespace mlir;

namespace tilefuzz::generators {

constexpr unsigned deepestNesting = 3;

/// Values for a region to carry or to yield.
static Values chooseCarried(Pool &pool, int64_t fewest) {
  Values carried;
  for (int64_t left = pool.choices.between(fewest, 2); left > 0; --left) {
    Value value = pool.find([&](Value each) {
      auto shaped = dyn_cast<ShapedType>(each.getType());
      // A buffer that leaves its block would outlive its free.
      return (!shaped || shaped.hasStaticShape()) &&
             (!isa<MemRefType>(each.getType()) ||
              pool.program.has(Feature::NoFrees));
    });
    if (!value && !pool.program.isOnBuffers() && pool.choices.chance(35))
      value = pool.getTensor(1, 2);
    carried.push_back(value ? value : pool.get(pool.chooseElement()));
  }
  return carried;
}

static bool canBeCombined(Value value) {
  return !isa<TensorType, MemRefType>(value.getType()) &&
         !getElementTypeOrSelf(value).isInteger(1);
}

/// Adds some ops, and gives values like `models` for the region to yield.
static Values growBody(Pool &pool, ValueRange models) {
  if (pool.depth < deepestNesting)
    pool.grow(3);
  Values yielded;
  for (Value model : models) {
    Value value = pool.find(
        [&](Value each) { return each.getType() == model.getType(); });
    if (!value)
      value = model;
    if (canBeCombined(model) && pool.choices.chance(60))
      value = combine(pool, {model, value});
    yielded.push_back(value);
  }
  return yielded;
}

static void fillYielding(Pool &pool, Block *block, ValueRange models) {
  pool.inside(block, [&] {
    // An arm that computes nothing is what many patterns look for.
    bool isEmpty = !models.empty() &&
                   pool.choices.chance(
                       block->getParent()->getRegionNumber() == 0 ? 15 : 45);
    Values yielded = isEmpty ? Values(models) : growBody(pool, models);
    if (!block->mightHaveTerminator() ||
        !block->back().hasTrait<OpTrait::IsTerminator>())
      pool.program.create<scf::YieldOp>(yielded);
  });
}

static Value chooseBoundForm(Pool &pool, Type type, int64_t number) {
  return pool.choices.chance(30) ? pool.program.addOpaque(type, number)
                                 : pool.program.getConstant(type, number);
}

/// Makes the counter of a loop count for what its body computes.
static void offerCounter(Pool &pool, Value counter) {
  Choices &choices = pool.choices;
  Value offered = counter;
  for (int left = choices.pick({0, 0, 1, 1, 2}); left > 0; --left) {
    Value number = chooseBoundForm(pool, counter.getType(),
                                   choices.pick({2, 3, -1, -2, 0}));
    offered = choices.chance(40)
                  ? Value(pool.add<arith::AddIOp>(offered, number))
                  : pool.add<arith::MulIOp>(offered, number);
  }
  if (counter.getType().isIndex() && (offered != counter || choices.chance(50)))
    pool.add<arith::IndexCastOp>(pool.integerType, offered);
}

static void addFor(Pool &pool) {
  Choices &choices = pool.choices;
  Type type =
      choices.chance(25) ? pool.integerType : pool.builder.getIndexType();
  bool isUnsigned = choices.chance(12);
  int64_t step = choices.pick({1, 1, 1, 2, 3, 4});
  int64_t first = choices.pick({0, 0, 0, 1, 2, -3, -7});
  int64_t end = first + choices.pick({4, 2, 3, 5, 7, 8, 1, 0, -2});
  // Across the point at which signed and unsigned order part.
  if (isUnsigned && type.isInteger(8) && choices.chance(50))
    std::tie(first, end) = std::pair(124, -125);
  else if (isUnsigned && (first < 0) != (end < 0))
    first = 0, end = 5;
  Values bounds;
  for (int64_t number : {first, end, step})
    bounds.push_back(chooseBoundForm(pool, type, number));
  Values inits = chooseCarried(pool, 0);
  auto loop = pool.program.create<scf::ForOp>(bounds[0], bounds[1], bounds[2],
                                              inits, nullptr, isUnsigned);
  if (type.isIndex() && first >= 0 && end >= 0)
    pool.noteRange(loop.getInductionVar(), end);
  pool.inside(loop.getBody(), [&] {
    offerCounter(pool, loop.getInductionVar());
    Values yielded = growBody(pool, loop.getRegionIterArgs());
    if (!inits.empty())
      pool.program.create<scf::YieldOp>(yielded);
  });
  llvm::for_each(loop.getResults(), [&](Value each) { pool.put(each); });
}

static scf::IfOp buildIf(Pool &pool, Value condition, ValueRange models) {
  bool hasElse = !models.empty() || pool.choices.chance(40);
  auto branch =
      pool.program.create<scf::IfOp>(TypeRange(models), condition, hasElse);
  for (Region &region : branch->getRegions())
    if (!region.empty())
      fillYielding(pool, &region.front(), models);
  return branch;
}

/// It counts up or down, in either of its regions.
static void addWhile(Pool &pool) {
  Choices &choices = pool.choices;
  Program &program = pool.program;
  Type type =
      choices.chance(50) ? pool.integerType : pool.builder.getIndexType();
  bool descends = choices.chance(25);
  bool countsFirst = choices.chance(25);
  Value limit =
      chooseBoundForm(pool, type, descends ? 0 : choices.between(0, 6));
  Value step = program.getConstant(type, (descends ? -1 : 1) *
                                             choices.pick({1, 1, 2, 3}));
  Values inits = chooseCarried(pool, 1);
  inits.insert(inits.begin(), chooseBoundForm(pool, type, descends ? 5 : 0));
  // The first region may pass on another value for the last, and that twice.
  Values extras(choices.chance(60), inits.back());
  bool repeats = choices.chance(45);
  Values models = inits;
  models.append(extras.size() + repeats, inits.back());
  auto loop =
      program.create<scf::WhileOp>(TypeRange(models), inits, nullptr, nullptr);
  pool.inside(loop.getBeforeBody(), [&] {
    Values passed(loop.getBeforeArguments());
    if (countsFirst) {
      llvm::copy(growBody(pool, ArrayRef(passed).drop_front()),
                 passed.begin() + 1);
      passed[0] = program.create<arith::AddIOp>(passed[0], step);
    }
    using enum arith::CmpIPredicate;
    auto predicate = descends ? sgt : choices.pick({slt, slt, ult, sle});
    Value goesOn = program.create<arith::CmpIOp>(predicate, passed[0], limit);
    if (!extras.empty() && choices.chance(60))
      llvm::append_range(passed, buildIf(pool, goesOn, extras).getResults());
    else if (!extras.empty())
      passed.append(growBody(pool, extras));
    passed.append(repeats, Value(passed.back()));
    program.create<scf::ConditionOp>(goesOn, passed);
  });
  pool.inside(loop.getAfterBody(), [&] {
    Value counter = loop.getAfterArguments().front();
    Values yielded =
        growBody(pool, loop.getAfterArguments().slice(1, inits.size() - 1));
    if (models.size() > inits.size() && canBeCombined(models.back()))
      yielded.back() =
          combine(pool, {yielded.back(), loop.getAfterArguments().back()});
    yielded.insert(yielded.begin(),
                   countsFirst ? counter
                               : program.create<arith::AddIOp>(counter, step));
    program.create<scf::YieldOp>(yielded);
  });
  llvm::for_each(loop.getResults(), [&](Value each) { pool.put(each); });
}

static Value getCondition(Pool &pool) {
  if (pool.choices.chance(40))
    return pool.get(pool.builder.getI1Type());
  Value index = pool.get(pool.builder.getIndexType());
  auto predicate = arith::CmpIPredicate(pool.choices.below(10));
  return pool.program.create<arith::CmpIOp>(
      predicate, index, pool.program.getIndex(pool.choices.below(5)));
}

static void addIf(Pool &pool) {
  Value condition = getCondition(pool);
  scf::IfOp branch = buildIf(pool, condition, chooseCarried(pool, 0));
  llvm::for_each(branch.getResults(), [&](Value each) { pool.put(each); });
}

static void addSwitch(Pool &pool) {
  Value index = pool.getIndexBelow(4);
  Values models = chooseCarried(pool, 0);
  Shape cases = choosePermutation(pool.choices, 4);
  cases.truncate(pool.choices.between(1, 2));
  auto branch = pool.program.create<scf::IndexSwitchOp>(
      TypeRange(models), index, cases, cases.size());
  for (Region &region : branch->getRegions())
    fillYielding(pool, &region.emplaceBlock(), models);
  llvm::for_each(branch.getResults(), [&](Value each) { pool.put(each); });
}

static void addRegion(Pool &pool) {
  Values models = chooseCarried(pool, 1);
  auto region = pool.program.create<scf::ExecuteRegionOp>(
      TypeRange(models), /*no_inline=*/pool.choices.chance(20));
  fillYielding(pool, &region.getRegion().emplaceBlock(), models);
  llvm::for_each(region.getResults(), [&](Value each) { pool.put(each); });
  if (pool.wants("func.call", 60))
    pool.outlineLater(region);
}

/// A diamond of blocks, on scalars.
static void addBranches(Pool &pool) {
  Program &program = pool.program;
  Value start = pool.get(pool.chooseElement());
  Value condition = getCondition(pool);
  Value selector = pool.get(pool.builder.getI32Type());
  Value truth = program.addOpaque(pool.builder.getI1Type(), 1);
  if (pool.depth > 0)
    return;
  auto region = pool.add<scf::ExecuteRegionOp>(start.getType());
  OpBuilder::InsertionGuard guard(pool.builder);
  std::array<Block *, 5> blocks{};
  for (Block *&block : blocks)
    block = &region.getRegion().emplaceBlock();
  auto [entry, left, right, join, never] = blocks;
  Value joined = join->addArgument(start.getType(), program.loc);
  pool.builder.setInsertionPointToEnd(entry);
  if (pool.wants("cf.assert", 15))
    program.create<cf::AssertOp>(truth, "it always holds");
  if (pool.wants("cf.switch", 35))
    program.create<cf::SwitchOp>(
        selector, left, ValueRange(), ArrayRef<int32_t>{1, -2},
        BlockRange{right, join}, ArrayRef<ValueRange>{{}, start});
  else
    program.create<cf::CondBranchOp>(condition, left, right);
  pool.builder.setInsertionPointToEnd(left);
  program.create<cf::BranchOp>(join, combine(pool, start));
  pool.builder.setInsertionPointToEnd(right);
  Value other = combine(pool, start);
  if (pool.wants("ub.unreachable", 15)) {
    program.create<cf::CondBranchOp>(truth, join, other, never, ValueRange());
    pool.builder.setInsertionPointToEnd(never);
    program.create<ub::UnreachableOp>();
  } else {
    program.create<cf::BranchOp>(join, other);
    never->erase();
  }
  pool.builder.setInsertionPointToEnd(join);
  program.create<scf::YieldOp>(joined);
}

/// Each iteration has its own element of a buffer, and may add to a total.
static void addParallel(Pool &pool) {
  Program &program = pool.program;
  Value source = pool.getBuffer(1, 2);
  ArrayRef<int64_t> shape = getShape(source);
  Type element = getElementTypeOrSelf(source);
  Values firsts, ends, steps, inits;
  for (int64_t size : shape) {
    firsts.push_back(program.getIndex(pool.choices.pick({0, 0, 0, 1})));
    ends.push_back(chooseBoundForm(pool, pool.builder.getIndexType(), size));
    steps.push_back(program.getIndex(pool.choices.pick({1, 1, 1, 2})));
  }
  // Loops that are alike may be fused.
  for (int64_t left = pool.choices.between(1, 2); left > 0; --left) {
    inits.assign(pool.wants("scf.reduce.return", 35), pool.get(element));
    Value target = pool.makeNew(MemRefType::get(shape, element));
    auto loop = program.create<scf::ParallelOp>(firsts, ends, steps, inits);
    pool.inside(loop.getBody(), [&] {
      Values at = loop.getInductionVars();
      Value value = combine(pool, {program.create<memref::LoadOp>(source, at)});
      program.create<memref::StoreOp>(value, target, at);
      if (inits.empty())
        return;
      Block &sum =
          program.create<scf::ReduceOp>(value).getReductions().front().front();
      pool.builder.setInsertionPointToEnd(&sum);
      StringRef name = isa<FloatType>(element) ? "arith.addf" : "arith.addi";
      program.create<scf::ReduceReturnOp>(
          pool.builder
              .create(program.loc, pool.builder.getStringAttr(name),
                      sum.getArguments(), element)
              ->getResult(0));
    });
    llvm::for_each(loop.getResults(), [&](Value each) { pool.put(each); });
    source = target;
  }
}

/// Up to two loops over the elements of a buffer, with a call for a body now
/// and then.
static void addSweep(Pool &pool) {
  Program &program = pool.program;
  Value buffer = pool.getBuffer(1, 2);
  Values at;
  std::function<void()> nest = [&] {
    if (at.size() == getShape(buffer).size()) {
      pool.add<memref::LoadOp>(buffer, at);
      Value old = pool.get(getElementTypeOrSelf(buffer));
      program.create<memref::StoreOp>(growBody(pool, old).front(), buffer, at);
      return;
    }
    int64_t size = getShape(buffer)[at.size()];
    Value end = chooseBoundForm(pool, pool.builder.getIndexType(), size);
    auto loop = program.create<scf::ForOp>(program.getIndex(0), end,
                                           program.getIndex(1));
    if (pool.wants("func.call", 10))
      pool.outlineLater(loop);
    pool.noteRange(at.emplace_back(loop.getInductionVar()), size);
    pool.inside(loop.getBody(), nest);
  };
  nest();
}

static constexpr OpRow controlRows[] = {
    {"scf.for", 30, addFor, true},
    {"scf.for memref.load memref.store", 14, addSweep},
    {"scf.if", 18, addIf},
    {"scf.while scf.condition", 22, addWhile},
    {"scf.index_switch", 4, addSwitch},
    {"scf.execute_region func.call", 8, addRegion},
    {"cf.* ub.unreachable", 4, addBranches},
    {"scf.parallel scf.reduce scf.reduce.return", 8, addParallel},
};

ArrayRef<OpRow> getControlRows() { return controlRows; }

} // namespace tilefuzz::generators
