// Vector ops that combine lanes: products, contractions, reductions and scans.

#include "generators/pool/Vectors.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace tilefuzz::generators {

/// Builds an op, now and then under a mask of the shape of `lanes`.
static void addMaskable(Pool &pool, VectorType lanes,
                        function_ref<Operation *()> build) {
  Value mask = pool.wants("vector.mask", 25) ? getMask(pool, lanes) : nullptr;
  Operation *op = build();
  pool.put((mask ? maskOp(pool, op, mask) : op)->getResult(0));
}

static vector::CombiningKind chooseKind(Pool &pool, Type element) {
  using enum vector::CombiningKind;
  if (!pool.choices.chance(55))
    return ADD;
  return isa<FloatType>(element)
             ? pool.choices.pick({MUL, MINNUMF, MAXNUMF, MINIMUMF, MAXIMUMF})
             : pool.choices.pick(
                   {MUL, MINSI, MINUI, MAXSI, MAXUI, AND, OR, XOR});
}

void addOuterProduct(Pool &pool) {
  Value rows = getVector(pool, 1, 1, /*mayScale=*/false);
  Type element = getElementTypeOrSelf(rows);
  VectorType type = getVectorType(rows);
  Type other = element;
  if (!pool.choices.chance(20)) {
    VectorType columns = chooseVectorType(pool, 1, 1).clone(element);
    other = columns;
    type = VectorType::get({type.getDimSize(0), columns.getDimSize(0)}, element,
                           {false, columns.isScalable()});
  }
  Value second = pool.get(other);
  Value sum = pool.choices.chance(25) ? nullptr : pool.get(type);
  auto kind = sum ? chooseKind(pool, element) : vector::CombiningKind::ADD;
  auto build = [&] {
    return pool.program.create<vector::OuterProductOp>(type, rows, second, sum,
                                                       kind);
  };
  if (sum)
    addMaskable(pool, type, build);
  else
    pool.put(build());
}

void addContraction(Pool &pool) {
  Choices &choices = pool.choices;
  // The loops of each operand; those that the last lacks are reductions.
  auto layout = choices.pick<std::array<StringRef, 3>>({{"ac", "cb", "ab"},
                                                        {"ac", "bc", "ab"},
                                                        {"ca", "cb", "ab"},
                                                        {"ac", "bc", "ba"},
                                                        {"ab", "b", "a"},
                                                        {"b", "ba", "a"},
                                                        {"a", "a", ""},
                                                        {"ab", "ba", ""},
                                                        {"abd", "adc", "abc"},
                                                        {"acd", "cdb", "ab"}});
  Type element = pool.chooseElement();
  // The shapes and types of Arm's matrix instructions.
  bool isArmShaped = layout[1] == "bc" && choices.chance(50);
  Type narrow = isa<FloatType>(element) ? Type(pool.builder.getBF16Type())
                                        : pool.builder.getI8Type();
  if (isArmShaped)
    element = narrow.isBF16() ? Type(pool.builder.getF32Type())
                              : pool.builder.getI32Type();
  bool widens = element.getIntOrFloatBitWidth() > 16 &&
                (isArmShaped || choices.chance(25));
  size_t loopCount =
      *llvm::max_element((layout[0] + layout[1]).str()) - 'a' + 1;
  Shape sizes;
  while (sizes.size() < loopCount)
    sizes.push_back(
        std::min<int64_t>(pool.chooseSize(), loopCount > 3 ? 2 : 4));
  if (isArmShaped)
    sizes = {choices.pick({2, 4, 1}), choices.pick({2, 4}),
             narrow.isBF16() ? 4 : 8};
  // LLVM has no vector whose scalable dimension is not its last, so the others
  // depend on a schedule that takes them apart.
  char scaled = 0;
  for (char letter : StringRef("abcd").take_front(loopCount)) {
    bool isLast = llvm::none_of(layout, [&](StringRef letters) {
      return !letters.empty() && letters.drop_back().contains(letter);
    });
    if (pool.isScalable && choices.chance(isLast ? 90 : 15))
      scaled = letter;
  }
  if (scaled)
    sizes[scaled - 'a'] = 4;

  Values operands;
  SmallVector<AffineMap> maps;
  for (StringRef letters : layout) {
    Shape shape;
    SmallVector<bool> scalable;
    SmallVector<unsigned> loops;
    for (char letter : letters) {
      shape.push_back(sizes[loops.emplace_back(letter - 'a')]);
      scalable.push_back(letter == scaled);
    }
    maps.push_back(AffineMap::getMultiDimMapWithTargets(loopCount, loops,
                                                        element.getContext()));
    Type type =
        shape.empty() ? element : VectorType::get(shape, element, scalable);
    if (!widens || operands.size() == 2) {
      operands.push_back(pool.get(type));
      continue;
    }
    StringRef extension = narrow.isBF16()
                              ? "arith.extf"
                              : choices.pick({"arith.extsi", "arith.extui"});
    Value small = pool.get(withElement(type, narrow));
    operands.push_back(pool.builder
                           .create(pool.program.loc,
                                   pool.builder.getStringAttr(extension), small,
                                   type)
                           ->getResult(0));
  }
  SmallVector<Attribute> iterators;
  SmallVector<bool> scalable;
  for (size_t loop : llvm::seq(loopCount)) {
    iterators.push_back(vector::IteratorTypeAttr::get(
        element.getContext(), layout[2].contains('a' + loop)
                                  ? vector::IteratorType::parallel
                                  : vector::IteratorType::reduction));
    scalable.push_back(char('a' + loop) == scaled);
  }
  auto kind = choices.chance(25) ? chooseKind(pool, element)
                                 : vector::CombiningKind::ADD;
  addMaskable(pool, VectorType::get(sizes, element, scalable), [&] {
    return pool.program.create<vector::ContractionOp>(
        operands[0], operands[1], operands[2],
        pool.builder.getAffineMapArrayAttr(maps),
        pool.builder.getArrayAttr(iterators), kind);
  });
}

void addReduction(Pool &pool) {
  Value source = getVector(pool, 1, 1);
  Type element = getElementTypeOrSelf(source);
  auto kind = chooseKind(pool, element);
  Value start = pool.choices.chance(50) ? pool.get(element) : nullptr;
  addMaskable(pool, getVectorType(source), [&] {
    return pool.program.create<vector::ReductionOp>(kind, source, start);
  });
}

void addMultiReduction(Pool &pool) {
  Value source = getVector(pool, 1, 3);
  VectorType type = getVectorType(source);
  Shape dims = choosePermutation(pool.choices, type.getRank());
  dims.truncate(pool.choices.between(1, dims.size()));
  llvm::sort(dims);
  auto kind = chooseKind(pool, type.getElementType());
  Value start = pool.get(dropDims(type, dims));
  addMaskable(pool, type, [&] {
    return pool.program.create<vector::MultiDimReductionOp>(kind, source, start,
                                                            dims);
  });
}

void addScan(Pool &pool) {
  Value source = getVector(pool, 1, 3, /*mayScale=*/false);
  VectorType type = getVectorType(source);
  int64_t dim = pool.choices.below(type.getRank());
  Value start = pool.get(VectorType::Builder(type).dropDim(dim));
  auto kind = chooseKind(pool, type.getElementType());
  pool.add<vector::ScanOp>(kind, source, start, dim, pool.choices.chance(50));
}

} // namespace tilefuzz::generators
