// Mutations of sizes. Dimensions that have to agree change together.

#include "generators/core/Table.h"
#include "generators/mutate/Mutant.h"
#include "generators/mutate/Retype.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "llvm/ADT/EquivalenceClasses.h"

using namespace mlir;
using namespace tilefuzz;
using namespace tilefuzz::mutations;

namespace {

/// One dimension of one value.
using Dimension = std::pair<Value, unsigned>;

/// Guesses which dimensions must be equal: by an op's indexing maps if it has
/// them, and otherwise by which of its sizes are equal now.
class SizeClasses {
public:
  explicit SizeClasses(ModuleOp module);

  /// In the order of the program.
  std::vector<Dimension> all;
  std::vector<Dimension> getClass(Dimension member) const;

private:
  void joinByMaps(linalg::LinalgOp op);
  void joinEqualSizes(ArrayRef<Value> values);

  llvm::EquivalenceClasses<Dimension> classes;
};

} // namespace

static int64_t getSize(Dimension dimension) {
  return getChangeableShape(dimension.first.getType())[dimension.second];
}

void SizeClasses::joinByMaps(linalg::LinalgOp op) {
  llvm::DenseMap<AffineExpr, Dimension> first;
  for (OpOperand &operand : op->getOpOperands())
    for (auto [index, expr] :
         llvm::enumerate(op.getMatchingIndexingMap(&operand).getResults())) {
      Dimension dimension(operand.get(), index);
      classes.unionSets(first.try_emplace(expr, dimension).first->second,
                        dimension);
    }
  for (auto [result, init] : llvm::zip(op->getResults(), op.getDpsInits()))
    joinEqualSizes({result, init});
}

void SizeClasses::joinEqualSizes(ArrayRef<Value> values) {
  for (auto [index, left] : llvm::enumerate(values))
    for (Value right : values.drop_front(index + 1)) {
      ArrayRef<int64_t> lefts = getChangeableShape(left.getType());
      ArrayRef<int64_t> rights = getChangeableShape(right.getType());
      for (auto [i, leftSize] : llvm::enumerate(lefts))
        for (auto [j, rightSize] : llvm::enumerate(rights))
          if (leftSize == rightSize && (i == j || lefts != rights))
            classes.unionSets(Dimension(left, i), Dimension(right, j));
    }
}

SizeClasses::SizeClasses(ModuleOp module) {
  for (Value value : findValues(module))
    for (unsigned index :
         llvm::seq<unsigned>(getChangeableShape(value.getType()).size()))
      classes.insert(all.emplace_back(value, index));
  for (Operation *op : findOps(module)) {
    if (auto structured = dyn_cast<linalg::LinalgOp>(op)) {
      joinByMaps(structured);
      continue;
    }
    if (isa<func::ReturnOp>(op))
      continue;
    SmallVector<Value> values(op->getOperands());
    llvm::append_range(values, op->getResults());
    SmallVector<Region *> regions(llvm::make_pointer_range(op->getRegions()));
    if (auto call = dyn_cast<CallOpInterface>(op))
      if (auto callee = dyn_cast_or_null<func::FuncOp>(call.resolveCallable()))
        regions.push_back(&callee.getBody());
    for (Region *region : regions)
      for (Block &block : *region) {
        llvm::append_range(values, block.getArguments());
        if (!block.empty())
          llvm::append_range(values, block.back().getOperands());
      }
    joinEqualSizes(values);
  }
}

std::vector<Dimension> SizeClasses::getClass(Dimension member) const {
  std::vector<Dimension> members;
  llvm::copy_if(all, std::back_inserter(members), [&](Dimension each) {
    return classes.isEquivalent(each, member);
  });
  return members;
}

static void setSize(Dimension dimension, int64_t size) {
  auto [value, index] = dimension;
  SmallVector<int64_t> shape(getChangeableShape(value.getType()));
  shape[index] = size;
  retype(value, cast<ShapedType>(value.getType()).clone(shape));
}

/// In the lists that repeat the sizes of an op's types.
static void replaceInSizeLists(Operation *op, int64_t from, int64_t to) {
  for (NamedAttribute named : op->getAttrDictionary()) {
    StringRef name = named.getName();
    auto array = dyn_cast<DenseI64ArrayAttr>(named.getValue());
    if (!array ||
        !(name.contains_insensitive("size") || name.contains("shape") ||
          name.contains("tiles") || name.contains("UpperBound")))
      continue;
    SmallVector<int64_t> numbers(array.asArrayRef());
    llvm::replace(numbers, from, to);
    op->setAttr(name, DenseI64ArrayAttr::get(op->getContext(), numbers));
  }
}

/// In the constants and maps that bound loops.
static void replaceInBounds(ModuleOp module, int64_t from, int64_t to) {
  // These are far more often starts and steps.
  if (from <= 1)
    return;
  Builder builder(module);
  for (Operation *op : findOps(module)) {
    if (isa<LoopLikeOpInterface>(op))
      replaceInSizeLists(op, from, to);
    for (NamedAttribute named : op->getAttrDictionary()) {
      if (op->hasTrait<OpTrait::ConstantLike>() &&
          named.getValue() == builder.getIndexAttr(from))
        op->setAttr(named.getName(), builder.getIndexAttr(to));
      auto map = dyn_cast<AffineMapAttr>(named.getValue());
      if (map && isa<LoopLikeOpInterface>(op))
        op->setAttr(named.getName(), AffineMapAttr::get(map.getValue().replace(
                                         builder.getAffineConstantExpr(from),
                                         builder.getAffineConstantExpr(to),
                                         map.getValue().getNumDims(),
                                         map.getValue().getNumSymbols())));
    }
  }
}

static SetVector<Operation *> findOpsAround(ArrayRef<Dimension> members) {
  SetVector<Operation *> ops;
  for (Value value : llvm::make_first_range(members)) {
    if (Operation *definer = value.getDefiningOp())
      ops.insert(definer);
    ops.insert_range(value.getUsers());
  }
  return ops;
}

static void resize(ArrayRef<Dimension> members, int64_t from, int64_t to) {
  for (Dimension member : members)
    setSize(member, to);
  if (ShapedType::isStatic(from))
    for (Operation *op : findOpsAround(members))
      replaceInSizeLists(op, from, to);
}

void mutations::replaceSize(ModuleOp module, int64_t from, int64_t to) {
  std::vector<Dimension> members;
  for (Value value : findValues(module))
    for (auto [index, size] :
         llvm::enumerate(getChangeableShape(value.getType())))
      if (size == from)
        members.emplace_back(value, index);
  resize(members, from, to);
  replaceInBounds(module, from, to);
}

bool mutations::changeSize(Mutant &mutant) {
  SizeClasses classes(mutant.module);
  if (classes.all.empty())
    return false;
  Choices &choices = mutant.choices;
  Dimension chosen = choices.pick(classes.all);
  int64_t from = getSize(chosen);
  int64_t near = ShapedType::isDynamic(from) ? 8 : from;
  int64_t other = getSize(choices.pick(classes.all));
  int64_t odd = choices.pick({3, 5, 7, 9, 13, 17});
  int64_t to = generators::chooseWeighted<int64_t>(choices, {{4, 1},
                                                             {4, odd},
                                                             {3, other},
                                                             {2, near + 1},
                                                             {2, near - 1},
                                                             {1, near * 2},
                                                             {1, near / 2},
                                                             {1, 2}});
  if (to == from || to < 1)
    return false;
  if (choices.chance(30)) {
    replaceSize(mutant.module, from, to);
    return true;
  }
  resize(classes.getClass(chosen), from, to);
  if (choices.chance(70))
    replaceInBounds(mutant.module, from, to);
  return true;
}

bool mutations::makeSizesEqual(Mutant &mutant) {
  std::set<int64_t> distinct = findSizes(mutant.module);
  distinct.erase(1);
  if (distinct.size() < 2)
    return false;
  std::vector<int64_t> sizes(distinct.begin(), distinct.end());
  generators::shuffle(mutant.choices, sizes);
  if (mutant.choices.chance(30))
    sizes.resize(2);
  for (int64_t size : llvm::drop_begin(sizes))
    replaceSize(mutant.module, size, sizes.front());
  return true;
}

/// Turns one number of the offsets (0), sizes (1) or strides (2) into `value`.
static void passInList(OffsetSizeAndStrideOpInterface op, unsigned list,
                       unsigned index, Value value) {
  std::array names{"static_offsets", "static_sizes", "static_strides"};
  auto array = op->getAttrOfType<DenseI64ArrayAttr>(names[list]);
  auto groups = op->getAttrOfType<DenseI32ArrayAttr>("operandSegmentSizes");
  if (!array || !groups || groups.size() < 3)
    return;
  SmallVector<int64_t> numbers(array.asArrayRef());
  SmallVector<int32_t> counts(groups.asArrayRef());
  size_t group = counts.size() - 3 + list;
  op->insertOperands(llvm::sum_of(ArrayRef(counts).take_front(group)) +
                         llvm::count(ArrayRef(numbers).take_front(index),
                                     ShapedType::kDynamic),
                     value);
  numbers[index] = ShapedType::kDynamic;
  ++counts[group];
  Builder builder(op);
  op->setAttr(names[list], builder.getDenseI64ArrayAttr(numbers));
  op->setAttr("operandSegmentSizes", builder.getDenseI32ArrayAttr(counts));
}

bool mutations::passAsValue(Mutant &mutant) {
  auto op = cast_or_null<OffsetSizeAndStrideOpInterface>(
      mutant.pickOp(llvm::IsaPred<OffsetSizeAndStrideOpInterface>));
  if (!op)
    return false;
  unsigned list = mutant.choices.pick({0, 0, 2});
  ArrayRef<int64_t> numbers =
      list == 0 ? op.getStaticOffsets() : op.getStaticStrides();
  if (numbers.empty())
    return false;
  unsigned index = mutant.choices.below(numbers.size());
  if (ShapedType::isDynamic(numbers[index]))
    return false;
  // An op within a terminator takes its operands from before that.
  OpBuilder at(isTerminator(op->getParentOp()) ? op->getParentOp() : op);
  passInList(op, list, index,
             mutant.choices.chance(50) ? makeIndex(at, numbers[index])
                                       : mutant.supply(at, at.getIndexType()));
  return true;
}

/// Gives the op that makes `dimension` out of nothing the size as an operand,
/// or else casts its result. `dimension` is still static.
static void hideSizeOfSource(Dimension dimension, Value size) {
  auto [value, index] = dimension;
  Operation *op = value.getDefiningOp();
  auto type = cast<ShapedType>(value.getType());
  auto insertSize = [&](auto allocation) {
    SmallVector<Value> sizes(allocation.getDynamicSizes());
    sizes.insert(sizes.begin() + llvm::count(type.getShape().take_front(index),
                                             ShapedType::kDynamic),
                 size);
    allocation.getDynamicSizesMutable().assign(sizes);
    setSize(dimension, ShapedType::kDynamic);
  };
  llvm::TypeSwitch<Operation *>(op)
      .Case<tensor::EmptyOp, memref::AllocOp, memref::AllocaOp>(insertSize)
      .Default([&](Operation *) {
        OpBuilder at(op->getNextNode());
        Value hidden =
            isa<TensorType>(type)
                ? Value(tensor::CastOp::create(at, op->getLoc(), type, value))
                : memref::CastOp::create(at, op->getLoc(), type, value);
        value.replaceAllUsesExcept(hidden, hidden.getDefiningOp());
        setSize({hidden, index}, ShapedType::kDynamic);
      });
}

/// The size of the first of `members` that is an argument of the entry
/// function, or else a constant, at the top of the function around `user`.
static Value makeSizeValue(Mutant &mutant, ArrayRef<Dimension> members,
                           int64_t size, Operation *user) {
  auto function = user->getParentOfType<func::FuncOp>();
  auto at = OpBuilder::atBlockBegin(&function.front());
  for (auto [value, index] : members) {
    if (!llvm::is_contained(function.getArguments(), value))
      continue;
    Value position = makeIndex(at, index);
    if (isa<TensorType>(value.getType()))
      return tensor::DimOp::create(at, mutant.loc, value, position);
    return memref::DimOp::create(at, mutant.loc, value, position);
  }
  return makeIndex(at, size);
}

static bool makeClassDynamic(Mutant &mutant, ArrayRef<Dimension> members) {
  int64_t size = getSize(members.front());
  if (ShapedType::isDynamic(size) || llvm::any_of(members, [](Dimension each) {
        return !isa<TensorType, MemRefType>(each.first.getType());
      }))
    return false;
  bool boundsLoops = size > 1 && mutant.choices.chance(70);
  for (Operation *op : findOps(mutant.module))
    for (OpOperand &use : op->getOpOperands())
      if (boundsLoops && isa<LoopLikeOpInterface>(op) &&
          use.get().getType().isIndex() && isConstantIntValue(use.get(), size))
        use.set(makeSizeValue(mutant, members, size, op));
  for (Operation *op : findOpsAround(members))
    if (auto slice = dyn_cast<OffsetSizeAndStrideOpInterface>(op))
      for (auto [index, each] : llvm::enumerate(slice.getStaticSizes()))
        if (each == size)
          passInList(slice, 1, index, makeSizeValue(mutant, members, size, op));
  for (Dimension member : members) {
    Operation *op = member.first.getDefiningOp();
    bool follows = !op || isa<OffsetSizeAndStrideOpInterface>(op) ||
                   op->getNumRegions() > 0 ||
                   llvm::any_of(members, [&](Dimension other) {
                     return llvm::is_contained(op->getOperands(), other.first);
                   });
    if (follows || !op->getNextNode())
      setSize(member, ShapedType::kDynamic);
    else
      hideSizeOfSource(member, makeSizeValue(mutant, members, size, op));
  }
  return true;
}

bool mutations::makeSizeDynamic(Mutant &mutant) {
  bool changed = false;
  do {
    SizeClasses classes(mutant.module);
    if (classes.all.empty())
      return false;
    changed |= makeClassDynamic(
        mutant, classes.getClass(mutant.choices.pick(classes.all)));
  } while (mutant.choices.chance(40));
  return changed;
}
