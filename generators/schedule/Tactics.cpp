// Chooses the moves that transform single ops and loops. The preconditions keep
// to what the manual of each transformation asks of its caller.

#include "generators/core/Table.h"
#include "generators/schedule/Subject.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace tilefuzz::generators {

Subject::Subject(PartialSchedule &partial, const TopLevelOp &entry)
    : partial(partial), op(entry.op), handle(partial.script.matchTagged(op)) {
  for (int64_t size : entry.loopSizes)
    loops.push_back({size});
  auto structured = dyn_cast<linalg::LinalgOp>(op);
  if (!structured)
    return;
  bool isStatic = !structured.hasDynamicShape();
  for (auto [loop, iterator] :
       llvm::zip_equal(loops, structured.getIteratorTypesArray())) {
    loop.isStatic = isStatic;
    loop.isReduction = iterator == utils::IteratorType::reduction;
  }
}

int64_t Subject::countPoints() const {
  int64_t points = 1;
  for (const SubjectLoop &loop : loops)
    points *= loop.size;
  return points;
}

unsigned Subject::countReductions() const {
  return llvm::count_if(
      loops, [](const SubjectLoop &loop) { return loop.isReduction; });
}

/// Applies a transformation that gives another op with the same loops.
static void rename(Subject &subject, StringRef name, const Twine &rest = "") {
  subject.handle =
      subject.partial.script.apply(name, subject.handle, rest).front();
  subject.isAsNamed = false;
  subject.partial.contents |= Generics;
}

static void generalize(Subject &subject) {
  rename(subject, "structured.generalize");
}

static void interchange(Subject &subject) {
  auto order = llvm::to_vector(llvm::seq<int64_t>(subject.loops.size()));
  shuffle(subject.partial.choices, order);
  generalize(subject);
  rename(subject, "structured.interchange",
         "iterator_interchange = " + printList(order));
  subject.loops = llvm::map_to_vector(
      order, [&](int64_t loop) { return subject.loops[loop]; });
}

/// Applies a transformation after which the op's loops are not known.
static void finishWith(Subject &subject, StringRef name, StringRef rest = "",
                       unsigned resultCount = 1) {
  subject.partial.script.apply(name, subject.handle, rest, resultCount);
  subject.partial.contents |= Generics | Reshapes;
  subject.isFinished = true;
}

static void specialize(Subject &subject) {
  generalize(subject);
  finishWith(subject, "structured.specialize");
}

static void flatten(Subject &subject) {
  finishWith(subject, "structured.flatten_elementwise");
}

static void scalarize(Subject &subject) {
  finishWith(subject, "structured.scalarize");
  subject.partial.contents |= ForLoops | Slices | UnitSizes;
}

static void transposeMatmul(Subject &subject) {
  finishWith(subject, "structured.transpose_matmul",
             subject.partial.choices.pick({"<lhs>", "<rhs>"}));
}

static void convertToMatmul(Subject &subject) {
  finishWith(subject, "structured.convert_conv2d_to_img2col", "", 2);
}

static void transposeFilter(Subject &subject) {
  finishWith(subject, "structured.transpose_conv2d");
}

// Preconditions.

static linalg::LinalgOp getLinalgOp(const Subject &subject) {
  return dyn_cast<linalg::LinalgOp>(subject.op);
}

template <bool (*...Conditions)(const Subject &)>
static bool all(const Subject &subject) {
  return (Conditions(subject) && ...);
}

template <typename... Ops>
static bool isNamed(const Subject &subject) {
  return subject.isAsNamed && isa<Ops...>(subject.op);
}

static bool isLinalg(const Subject &subject) {
  return isa<linalg::LinalgOp>(subject.op);
}
static bool onTensors(const Subject &subject) { return subject.isOnTensors(); }
static bool isIntact(const Subject &subject) { return subject.isIntact; }

static bool hasParallelLoop(const Subject &subject) {
  return subject.countReductions() < subject.loops.size();
}

static bool reduces(const Subject &subject) {
  return subject.isOnTensors() && subject.countReductions() > 0;
}

static bool isStatic(const Subject &subject) {
  return llvm::all_of(subject.loops,
                      [](const SubjectLoop &loop) { return loop.isStatic; });
}

static bool isDynamic(const Subject &subject) {
  return isLinalg(subject) && !isStatic(subject);
}

static bool hasProducers(const Subject &subject) {
  return subject.isIntact && !subject.hasFused &&
         !findProducers(subject.op).empty();
}

static bool isInLoops(const Subject &subject) {
  return !subject.around.empty();
}

static bool hasSubviews(const Subject &subject) {
  return !subject.isOnTensors() && subject.isIntact &&
         llvm::any_of(subject.loops,
                      [](const SubjectLoop &loop) { return loop.isTiled; });
}

static bool onlyPermutes(const Subject &subject) {
  return isLinalg(subject) &&
         getLinalgOp(subject).hasOnlyProjectedPermutations();
}

template <typename... Ops>
static bool hasInBody(const Subject &subject) {
  return subject.op
      ->walk([](Operation *op) {
        return isa<Ops...>(op) ? WalkResult::interrupt()
                               : WalkResult::advance();
      })
      .wasInterrupted();
}

/// Whether the op stays defined when it gains iterations.
static bool mayBePadded(const Subject &subject) {
  return subject.isOnTensors() && subject.isIntact && onlyPermutes(subject) &&
         !hasInBody<tensor::ExtractOp>(subject);
}

static bool mayBePacked(const Subject &subject) {
  return mayBePadded(subject) && subject.loops.size() <= 4 &&
         !hasInBody<arith::DivSIOp, arith::DivUIOp, arith::RemSIOp,
                    arith::RemUIOp>(subject);
}

/// Whether each result is combined by an op that has a neutral element.
static bool hasNeutralElements(const Subject &subject) {
  return llvm::none_of(
      getLinalgOp(subject).getBlock()->getTerminator()->getOperands(),
      [](Value result) {
        return isa_and_present<arith::SubFOp, arith::SubIOp>(
            result.getDefiningOp());
      });
}

static bool hasOneLongReduction(const Subject &subject) {
  return subject.countReductions() == 1 &&
         getLinalgOp(subject).getNumDpsInits() == 1 &&
         llvm::any_of(subject.loops, [](const SubjectLoop &loop) {
           return loop.isReduction && loop.isStatic && loop.size > 1;
         });
}

static bool isElementwise(const Subject &subject) {
  return subject.isIntact && onlyPermutes(subject) &&
         subject.countReductions() == 0 && subject.loops.size() > 1;
}

static bool fitsVector(const Subject &subject) {
  return (isStatic(subject) || !isLinalg(subject)) &&
         subject.countPoints() <= 256;
}

static bool mayScale(const Subject &subject) {
  return subject.partial.target == Target::Sme && onlyPermutes(subject);
}

/// LLVM has no vector whose scalable dimension is not its last.
static bool keepsLastLoopLast(const Subject &subject) {
  if (!subject.isAsNamed)
    return false;
  unsigned last = subject.loops.size() - 1;
  return llvm::all_of(getLinalgOp(subject).getIndexingMapsArray(),
                      [&](AffineMap map) {
                        return !map.isFunctionOfDim(last) ||
                               map.getResults().back().isFunctionOfDim(last);
                      });
}

static bool endsInParallelLoop(const Subject &subject) {
  return !subject.loops.back().isReduction || subject.loops.size() <= 2;
}

static bool sumsWideFloats(const Subject &subject) {
  Type type = getElementTypeOrSelf(subject.op->getOperands().back());
  return type.isF32() || type.isF64();
}

/// No move has been made yet.
static bool isAsBuilt(const Subject &subject) {
  return subject.isAsNamed && subject.isIntact && !subject.hasFused &&
         subject.around.empty();
}

static bool hasConsumer(const Subject &subject) {
  // The test op crashes on a consumer that an earlier move has replaced.
  Operation *consumer = findConsumer(subject);
  return consumer && !Script::isTagged(consumer);
}

static bool startsWithTwoParallelLoops(const Subject &subject) {
  return subject.loops.size() > 1 && !subject.loops[0].isReduction &&
         !subject.loops[1].isReduction;
}

static bool slidesInPlane(const Subject &subject) {
  return isNamed<linalg::ConvolutionOpInterface>(subject) &&
         llvm::count_if(
             getLinalgOp(subject).getIndexingMapsArray()[0].getResults(),
             [](AffineExpr each) { return !isa<AffineDimExpr>(each); }) == 2;
}

constexpr auto isPlanarConvolution =
    isNamed<linalg::Conv2DNhwcHwcfOp, linalg::Conv2DNhwcFhwcOp,
            linalg::Conv2DNchwFchwOp, linalg::DepthwiseConv2DNhwcHwcOp>;
constexpr auto isPlanarPooling =
    isNamed<linalg::Conv2DOp, linalg::PoolingNhwcSumOp,
            linalg::PoolingNhwcMinOp, linalg::PoolingNchwMaxOp>;

static constexpr Row<Subject, void (*)(Subject &)> moves[] = {
    {nullptr, 22, tileUsingFor},
    {hasParallelLoop, 10, tileUsingForall},
    {hasProducers, 24, tileAndFuse},
    {all<hasProducers, isInLoops>, 30, fuseProducers},
    {all<reduces, hasNeutralElements>, 12, tileReductionUsingFor},
    {all<reduces, hasNeutralElements>, 8, tileReductionUsingForall},
    {all<reduces, onlyPermutes, hasNeutralElements, hasOneLongReduction>, 12,
     splitReduction},
    {isLinalg, 4, split},
    {isDynamic, 2, scalarize},
    {isLinalg, 2, generalize},
    {isLinalg, 5, specialize},
    {isLinalg, 4, interchange},
    {isElementwise, 3, flatten},
    {mayBePadded, 6, pad},
    {all<mayBePadded, isInLoops>, 14, pad},
    {mayBePadded, 4, padIterationSpace},
    {mayBePacked, 8, pack},
    {isNamed<linalg::PackOp, linalg::UnPackOp>, 20, lowerPacking},
    {hasSubviews, 30, promote},
    {all<onTensors, isNamed<linalg::MatmulOp, linalg::BatchMatmulOp>>, 4,
     transposeMatmul},
    {all<onTensors, isStatic, isPlanarConvolution>, 25, convertToMatmul},
    {all<onTensors, isStatic, isNamed<linalg::Conv2DNhwcFhwcOp>>, 12,
     transposeFilter},
    {all<onTensors, isPlanarConvolution>, 20, tileWindowsAndDecompose},
    {all<onTensors, isPlanarPooling>, 25, tileWindowsAndDecompose},
    {fitsVector, 10, vectorizeWhole},
    {all<fitsVector, isNamed<linalg::ConvolutionOpInterface>>, 20,
     vectorizeWhole},
    {onlyPermutes, 26, vectorizeWithMasks},
    {all<mayScale, keepsLastLoopLast, endsInParallelLoop>, 9,
     vectorizeScalably},
    {all<mayScale, isIntact, isNamed<linalg::MatmulOp>, sumsWideFloats>, 20,
     vectorizeForSme},
    {all<isAsBuilt, hasParallelLoop, hasConsumer>, 45, fuseConsumer, 4},
    {all<isAsBuilt, hasParallelLoop, hasProducers>, 14, fuseAndYield, 4},
    {isNamed<linalg::PackOp, linalg::UnPackOp>, 25, lowerPacking, 4},
    {isLinalg, 4, splitUnevenly, 4},
    {all<onTensors, isAsBuilt,
         isNamed<linalg::MatmulOp, linalg::BatchMatmulOp>>,
     10, packGreedily, 4},
    {all<isLinalg, isStatic, startsWithTwoParallelLoops>, 2, unrollAndJam, 4},
    {all<onTensors, slidesInPlane>, 6, tileWindowsAndDecompose, 4},
    {all<onTensors, isStatic, isNamed<linalg::Conv2DNhwcFhwcQOp>>, 25,
     transposeFilter, 4},
    {all<onTensors, isNamed<linalg::PoolingNchwSumOp, linalg::PoolingNhwcMaxOp,
                            linalg::PoolingNhwcMaxUnsignedOp,
                            linalg::PoolingNhwcMinUnsignedOp>>,
     25, tileWindowsAndDecompose, 4},
};

static void transformFor(PartialSchedule &partial, const Handle &loop) {
  Script &script = partial.script;
  enum Kind { Peel, Unroll, Coalesce, Hoist };
  switch (chooseWeighted<Kind>(
      partial.choices,
      {{5, Peel}, {3, Unroll}, {2, Coalesce}, {1, Hoist, 4}})) {
  case Peel:
    script.apply("loop.peel", script.cast(loop, "scf.for"),
                 chooseAlternatives(partial.choices, "<||{peel_front = true}>"),
                 2);
    return;
  case Unroll:
    script.applyBare("loop.unroll", loop,
                     chooseAlternatives(partial.choices, "{factor = <2|3>}"));
    return;
  case Coalesce:
    script.apply("loop.coalesce", loop);
    return;
  case Hoist:
    script.applyBare("apply_licm to", loop);
    return;
  }
}

/// Returns whether other ops are still what their tags stand for.
static bool transformOp(PartialSchedule &partial, const TopLevelOp &entry) {
  Choices &choices = partial.choices;
  Subject subject(partial, entry);
  unsigned count = 0;
  do
    chooseRow(choices, moves, subject)(subject);
  while (!subject.isFinished && ++count < 4 && choices.chance(62));
  if (isInLoops(subject) && !subject.isInForall && choices.chance(22))
    transformFor(partial, choices.pick(subject.around));
  return !subject.hasFused;
}

void transformOps(PartialSchedule &partial, ArrayRef<TopLevelOp> ops) {
  auto left = llvm::filter_to_vector<8>(
      ops, [](const TopLevelOp &entry) { return !entry.loopSizes.empty(); });
  for (unsigned count = 0; count < 2 && !left.empty(); ++count) {
    auto weights = llvm::map_to_vector(left, [](const TopLevelOp &entry) {
      return isa<linalg::FillOp>(entry.op) ? 1U : 8U;
    });
    TopLevelOp *chosen = left.begin() + partial.choices.weighted(weights);
    if (!transformOp(partial, *chosen) || !partial.choices.chance(30))
      return;
    left.erase(chosen);
  }
}

void transformLoop(PartialSchedule &partial, ModuleOp program,
                   ArrayRef<TopLevelOp> ops) {
  SmallVector<std::pair<Operation *, Operation *>> fusions;
  for (const TopLevelOp &entry : ops)
    for (Operation *user : entry.op->getUsers())
      if (isa<scf::ForallOp>(user))
        fusions.emplace_back(entry.op, user);
      else if (isa<scf::ForOp, scf::ForallOp>(user->getParentOp()))
        fusions.emplace_back(entry.op, user->getParentOp());
  if (!fusions.empty() && partial.choices.chance(75)) {
    auto [producer, loop] = partial.choices.pick(fusions);
    Handle handle = partial.script.matchTagged(loop);
    return fuseInto(partial.script, producer, handle);
  }

  SmallVector<Operation *> loops;
  program.walk([&](scf::ForOp loop) { loops.push_back(loop); });
  if (!loops.empty())
    transformFor(partial,
                 partial.script.matchTagged(partial.choices.pick(loops)));
}

} // namespace tilefuzz::generators
