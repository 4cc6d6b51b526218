// Convolutions, pooling and the rarer contractions, from their layouts.

#include "generators/chains/Links.h"
#include "generators/program/Scalars.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;

namespace tilefuzz::generators {

namespace {
/// A letter stands for a dimension. A window of `r` slides over `H` to give
/// `h`, and one of `s` over `W` to give `w`.
struct NamedOp {
  Operation *(*create)(Program &, const Computation &,
                       ArrayRef<NamedAttribute>);
  StringLiteral first, second, result;
  bool hasStrides = true;
};

struct Sizes {
  Dims select(StringRef letters) const {
    return llvm::map_to_vector<4>(letters,
                                  [&](char letter) { return dims.at(letter); });
  }

  std::map<char, Dim> dims;
  SmallVector<int64_t> strides, dilations;
};
} // namespace

template <typename Op>
static Operation *create(Program &program, const Computation &computation,
                         ArrayRef<NamedAttribute> attributes) {
  SmallVector<Type> results = computation.getResultTypes();
  SmallVector<Value> inputs = computation.getInputValues();
  Value init = computation.init.array.value;
  return program.create<Op>(TypeRange(results), ValueRange(inputs),
                            ValueRange(init), attributes);
}

static constexpr NamedOp convolutions[] = {
    {create<linalg::Conv1DOp>, "W", "s", "w", false},
    {create<linalg::Conv2DOp>, "HW", "rs", "hw", false},
    {create<linalg::Conv1DNwcWcfOp>, "nWc", "scf", "nwf"},
    {create<linalg::Conv1DNcwFcwOp>, "ncW", "fcs", "nfw"},
    {create<linalg::Conv2DNhwcHwcfOp>, "nHWc", "rscf", "nhwf"},
    {create<linalg::Conv2DNhwcFhwcOp>, "nHWc", "frsc", "nhwf"},
    {create<linalg::Conv2DNchwFchwOp>, "ncHW", "fcrs", "nfhw"},
    {create<linalg::DepthwiseConv1DNwcWcOp>, "nWc", "sc", "nwc"},
    {create<linalg::DepthwiseConv1DNcwCwOp>, "ncW", "cs", "ncw"},
    {create<linalg::DepthwiseConv1DNwcWcmOp>, "nWc", "scm", "nwcm"},
    {create<linalg::DepthwiseConv2DNhwcHwcOp>, "nHWc", "rsc", "nhwc"},
    {create<linalg::PoolingNwcSumOp>, "nWc", "s", "nwc"},
    {create<linalg::PoolingNwcMaxOp>, "nWc", "s", "nwc"},
    {create<linalg::PoolingNwcMinOp>, "nWc", "s", "nwc"},
    {create<linalg::PoolingNcwSumOp>, "ncW", "s", "ncw"},
    {create<linalg::PoolingNcwMaxOp>, "ncW", "s", "ncw"},
    {create<linalg::PoolingNhwcSumOp>, "nHWc", "rs", "nhwc"},
    {create<linalg::PoolingNhwcMinOp>, "nHWc", "rs", "nhwc"},
    {create<linalg::PoolingNchwMaxOp>, "ncHW", "rs", "nchw"},
};

static constexpr NamedOp contractions[] = {
    {create<linalg::DotOp>, "k", "k", ""},
    {create<linalg::VecmatOp>, "k", "kn", "n"},
    {create<linalg::BatchMatvecOp>, "bmk", "bk", "bm"},
    {create<linalg::BatchVecmatOp>, "bk", "bkn", "bn"},
    {create<linalg::BatchReduceMatmulOp>, "bmk", "bkn", "mn"},
    {create<linalg::Mmt4DOp>, "mkip", "nkjp", "mnij"},
};

static void slideWindow(Program &program, const NamedOp &named,
                        StringRef letters, Sizes &sizes) {
  Choices &choices = program.choices;
  Dim image = sizes.dims.at(letters[0]);
  int64_t width = choices.between(1, std::min<int64_t>(image.size, 3));
  int64_t stride = 1, dilation = 1;
  if (named.hasStrides) {
    stride = chooseWeighted<int64_t>(choices, {{5, 1}, {3, 2}, {1, 3}});
    dilation = 2 * width - 1 <= image.size && choices.chance(35) ? 2 : 1;
  }
  sizes.strides.push_back(stride);
  sizes.dilations.push_back(dilation);
  sizes.dims[letters[1]] = {width};
  sizes.dims[letters[2]] = {
      (image.size - 1 - (width - 1) * dilation) / stride + 1, image.dynamic};
}

static Sizes chooseSizes(Program &program, const NamedOp &named,
                         const Shaped &first) {
  Sizes sizes;
  for (auto [letter, dim] : llvm::zip_equal(named.first, first.dims))
    sizes.dims[letter] = dim;
  for (StringRef letters : {"Hrh", "Wsw"})
    if (named.first.contains(letters[0]))
      slideWindow(program, named, letters, sizes);
  for (char letter : named.second)
    if (!sizes.dims.contains(letter))
      sizes.dims[letter] = program.chooseDim(3);
  return sizes;
}

/// Takes the loops and the maps of `computation` from `op`.
static void describe(linalg::LinalgOp op, Computation &computation) {
  computation.loops.resize(op.getNumLoops());
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  for (auto [operand, map] :
       llvm::zip(llvm::concat<Operand>(computation.inputs,
                                       MutableArrayRef(computation.init)),
                 maps)) {
    operand.map = map;
    for (auto [result, dim] : llvm::zip(map.getResults(), operand.array.dims))
      if (auto loop = dyn_cast<AffineDimExpr>(result)) {
        computation.loops[loop.getPosition()] = dim;
        operand.indexing.push_back(loop.getPosition());
      }
  }
}

static Shaped appendNamed(Chain &chain, const NamedOp &named) {
  Program &program = chain.program;
  Shaped known = chain.takeCurrent(named.first.size(), named.first.size());
  Sizes sizes = chooseSizes(program, named, known);
  int64_t count = 1;
  for (char letter : named.second)
    count *= named.result.contains(letter) ? 1 : sizes.dims.at(letter).size;
  Type input = known.getElementType();
  Type type = chain.choices.chance(50) ? getOuterProductType(input)
                                       : getSumType(input, count);
  auto [first, limit] = fitFactors(chain, known, type, count);
  Shaped second = chain.supplyInput(sizes.select(named.second), input, limit);
  Shaped init = chain.supplyAccumulator(sizes.select(named.result), type,
                                        getStartLimit(type));
  Computation computation{{}, {{first, {}}, {second, {}}}, {init, {}}};

  NamedAttrList attributes;
  if (named.hasStrides && !sizes.strides.empty()) {
    attributes.set("strides", program.builder.getI64TensorAttr(sizes.strides));
    attributes.set("dilations",
                   program.builder.getI64TensorAttr(sizes.dilations));
  }
  Operation *op = named.create(program, computation, attributes);
  describe(cast<linalg::LinalgOp>(op), computation);
  if (chain.choices.chance(program.has(Feature::NearNamedOps) ? 60 : 10)) {
    op->erase();
    return buildNearContraction(program, computation);
  }
  // Pooling ignores the values of its second input.
  Bound term =
      program.getBound(first) * std::max(program.getBound(second), 1.0);
  return noteOp(program, op, computation,
                program.getBound(init) + term * count);
}

Shaped appendConvolution(Chain &chain) {
  return appendNamed(chain, chain.choices.pick(convolutions));
}

Shaped appendRareContraction(Chain &chain) {
  if (!chain.choices.chance(30))
    return appendNamed(chain, chain.choices.pick(contractions));
  Program &program = chain.program;
  Computation computation = planMatmul(chain, chain.takeCurrent(2, maxRank));
  SmallVector<Value> inputs = computation.getInputValues();
  auto op = program.create<linalg::ContractOp>(
      computation.getResultTypes(), inputs, computation.init.array.value,
      program.builder.getAffineMapArrayAttr(computation.getMaps()));
  return noteOp(program, op, computation,
                getContractionBound(program, computation));
}

} // namespace tilefuzz::generators
