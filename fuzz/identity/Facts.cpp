// Facts are read outside the sandbox, so they must not fold or run a pass.

#include "fuzz/identity/Facts.h"

#include "fuzz/identity/AccessFacts.h"
#include "fuzz/identity/OpQueries.h"
#include "fuzz/identity/Signature.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace tilefuzz;
using linalg::LinalgOp;
using Transfer = VectorTransferOpInterface;
using SliceOp = OffsetSizeAndStrideOpInterface;

/// A fact that only ops of type `Op` can have.
template <typename Op, typename Test>
static constexpr Fact factOf(StringLiteral name, Test) {
  return {name, [](Operation *op) -> bool {
            auto typed = dyn_cast<Op>(op);
            return typed && Test()(typed);
          }};
}

/// A fact that a structured op has if one of its operands has it.
template <typename Test>
static constexpr Fact factOfOperand(StringLiteral name, Test) {
  return factOf<LinalgOp>(name, [](LinalgOp op) {
    return llvm::any_of(op->getOpOperands(), [&](OpOperand &operand) {
      return Test()(op, operand);
    });
  });
}

template <MapKind Kind>
static constexpr Fact factOfMap(StringLiteral name) {
  return factOfOperand(name, [](LinalgOp op, OpOperand &operand) {
    return llvm::is_contained(
        llvm::map_range(op.getMatchingIndexingMap(&operand).getResults(),
                        getMapKind),
        Kind);
  });
}

/// A fact that an op has if an operand or a result of this type has it.
template <typename Shaped, typename Test>
static constexpr Fact factOfType(StringLiteral name, Test) {
  return {name, [](Operation *op) {
            auto holds = [](Type type) {
              auto shaped = dyn_cast<Shaped>(type);
              return shaped && Test()(shaped);
            };
            return llvm::any_of(op->getOperandTypes(), holds) ||
                   llvm::any_of(op->getResultTypes(), holds);
          }};
}

static bool areSameMask(Value first, Value second) {
  if (!first || !second || first == second)
    return first == second;
  auto left = first.getDefiningOp<vector::CreateMaskOp>();
  auto right = second.getDefiningOp<vector::CreateMaskOp>();
  return left && right &&
         isEqualConstantIntOrValueArray(getAsOpFoldResult(left.getOperands()),
                                        getAsOpFoldResult(right.getOperands()));
}

static bool hasUnlikeMask(Transfer op) {
  return llvm::any_of(op.getBase().getUsers(), [&](Operation *user) {
    return isa<Transfer>(user) && user->getName() != op->getName() &&
           !areSameMask(findMask(op), findMask(user));
  });
}

static bool isRankReducing(SliceOp op) {
  auto hasLowerRank = [&](Type type) {
    auto shaped = dyn_cast<ShapedType>(type);
    return shaped && shaped.getRank() < std::ssize(op.getStaticSizes());
  };
  return llvm::any_of(op->getOperandTypes(), hasLowerRank) ||
         llvm::any_of(op->getResultTypes(), hasLowerRank);
}

static bool mayNotRun(scf::ForOp loop) {
  std::optional<int64_t> lower = getConstantIntValue(loop.getLowerBound());
  std::optional<int64_t> upper = getConstantIntValue(loop.getUpperBound());
  return !lower || !upper ||
         (loop.getUnsignedCmp()
              ? static_cast<uint64_t>(*lower) >= static_cast<uint64_t>(*upper)
              : *lower >= *upper);
}

static bool isUsedInAndAfterLoop(Operation *op) {
  return llvm::any_of(op->getUses(), isOutsideLoops) &&
         !llvm::all_of(op->getUses(), isOutsideLoops);
}

static bool isUnsignedCast(Operation *op) {
  auto parent = dyn_cast<LinalgOp>(op->getParentOp());
  return isa<arith::ExtUIOp, arith::UIToFPOp, arith::FPToUIOp>(op) &&
         (!parent || isa<linalg::GenericOp>(*parent) ||
          parent->hasAttr("cast"));
}

static bool isSignTest(arith::CmpIOp op) {
  return op.getPredicate() != arith::CmpIPredicate::eq &&
         op.getPredicate() != arith::CmpIPredicate::ne &&
         matchPattern(op.getRhs(), m_Zero());
}

/// Whether `op` combines an accumulator with a value that no iteration changes.
static bool hasInvariantTerm(Operation *op) {
  auto parent = dyn_cast<LinalgOp>(op->getParentOp());
  auto isAccumulator = [&](Value each) {
    return llvm::is_contained(parent.getRegionOutputArgs(), each);
  };
  auto isInvariant = [&](Value each) {
    return each.getParentBlock() != op->getBlock() ||
           matchPattern(each, m_Constant());
  };
  return parent && parent.getNumReductionLoops() > 0 &&
         llvm::any_of(op->getOperands(), isAccumulator) &&
         llvm::any_of(op->getOperands(), isInvariant);
}

static constexpr Fact anyOpFacts[] = {
    {"target", isTarget},
    {"in-loop",
     [](Operation *op) {
       return op->getParentOfType<LoopLikeOpInterface>() != nullptr;
     }},
    {"in-affine-loop",
     [](Operation *op) {
       return op->getParentOfType<affine::AffineForOp>() ||
              op->getParentOfType<affine::AffineParallelOp>();
     }},
    {"in-forall",
     [](Operation *op) {
       return op->getParentOfType<scf::ForallOp>() != nullptr;
     }},
    {"in-if",
     [](Operation *op) {
       return op->getParentOfType<scf::IfOp>() ||
              op->getParentOfType<affine::AffineIfOp>();
     }},
    {"in-body", [](Operation *op) { return isa<LinalgOp>(op->getParentOp()); }},
    {"in-contraction",
     [](Operation *op) {
       auto parent = dyn_cast<LinalgOp>(op->getParentOp());
       return parent && findContraction(parent);
     }},
    {"has-results", [](Operation *op) { return op->getNumResults() > 0; }},
    {"used-after-loop", isUsedInAndAfterLoop},
    {"computed-init",
     [](Operation *op) {
       return llvm::any_of(getDestinations(op), [](OpOperand *init) {
         return isComputed(init->get());
       });
     }},
    {"constant-index",
     [](Operation *op) {
       return llvm::any_of(op->getOperands(), [](Value operand) {
         return operand.getType().isIndex() &&
                matchPattern(operand, m_Constant());
       });
     }},
    {"strided-buffer",
     [](Operation *op) {
       return llvm::any_of(op->getOperands(), isStridedBuffer);
     }},
};

static constexpr Fact typeFacts[] = {
    factOfType<TensorType>("on-tensors", [](Type) { return true; }),
    factOfType<BaseMemRefType>("on-buffers", [](Type) { return true; }),
    factOfType<MemRefType>(
        "has-layout",
        [](MemRefType type) { return !type.getLayout().isIdentity(); }),
    factOfType<VectorType>("on-vectors", [](Type) { return true; }),
    factOfType<ShapedType>(
        "dynamic-shape",
        [](ShapedType type) { return !type.hasStaticShape(); }),
    factOfType<ShapedType>(
        "rank-zero",
        [](ShapedType type) { return type.hasRank() && type.getRank() == 0; }),
    factOfType<ShapedType>("unit-dim",
                           [](ShapedType type) {
                             return type.hasRank() &&
                                    llvm::is_contained(type.getShape(), 1);
                           }),
    factOfType<VectorType>("scalable",
                           [](VectorType type) { return type.isScalable(); }),
    factOfType<VectorType>("one-lane",
                           [](VectorType type) {
                             return type.getRank() == 0 ||
                                    type.getShape().back() == 1;
                           }),
    factOfType<VectorType>("odd-lanes",
                           [](VectorType type) {
                             return type.getRank() > 0 &&
                                    !llvm::isPowerOf2_64(
                                        type.getShape().back());
                           }),
    factOf<func::ReturnOp>(
        "vector-signature",
        [](func::ReturnOp op) {
          FunctionType type = op.getParentOp().getFunctionType();
          return llvm::any_of(
              llvm::concat<const Type>(type.getInputs(), type.getResults()),
              llvm::IsaPred<VectorType>);
        }),
};

static constexpr Fact affineAccessFacts[] = {
    {"dependent", isDependentAccess},
    {"irregular", isIrregularAccess},
    {"overwrites-input", overwritesInput},
    {"overwrites-output", overwritesOutput},
};

/// Of structured ops and their bodies.
static constexpr Fact structuredFacts[] = {
    factOf<LinalgOp>("structured", [](LinalgOp) { return true; }),
    factOf<LinalgOp>("reduction",
                     [](LinalgOp op) { return op.getNumReductionLoops() > 0; }),
    factOf<LinalgOp>(
        "contraction",
        [](LinalgOp op) { return findContraction(op).has_value(); }),
    factOf<LinalgOp>("several-batches",
                     [](LinalgOp op) {
                       auto loops = findContraction(op);
                       return loops && loops->batch.size() > 1;
                     }),
    factOf<LinalgOp>("uses-index",
                     [](LinalgOp op) { return op.hasIndexSemantics(); }),
    factOfMap<MapKind::Constant>("constant-map"),
    factOfMap<MapKind::Offset>("offset-map"),
    factOfMap<MapKind::Window>("window-map"),
    factOfMap<MapKind::Scaled>("scaled-map"),
    factOfMap<MapKind::Div>("div-map"),
    factOfMap<MapKind::Reversed>("reversed-map"),
    factOfMap<MapKind::Mod>("mod-map"),
    factOfOperand("broadcast-operand",
                  [](LinalgOp op, OpOperand &operand) {
                    return isBroadcast(op, operand);
                  }),
    factOfOperand(
        "scalar-operand",
        [](LinalgOp op, OpOperand &operand) { return op.isScalar(&operand); }),
    factOfOperand("permuted-operand",
                  [](LinalgOp op, OpOperand &operand) {
                    return getUsualMap(op, operand) !=
                           op.getMatchingIndexingMap(&operand);
                  }),
    factOfOperand("mixed-shapes",
                  [](LinalgOp op, OpOperand &operand) {
                    return getKnownShape(op, operand) != op.getShape(&operand);
                  }),
    factOfOperand("reads-init",
                  [](LinalgOp op, OpOperand &operand) {
                    return op.isDpsInit(&operand) &&
                           op.payloadUsesValueFromOperand(&operand);
                  }),
    factOfOperand(
        "shared-init",
        [](LinalgOp op, OpOperand &operand) {
          SmallVector<unsigned> parallel;
          op.getParallelDims(parallel);
          return op.isDpsInit(&operand) &&
                 llvm::any_of(parallel, [&](unsigned loop) {
                   return !op.getMatchingIndexingMap(&operand).isFunctionOfDim(
                       loop);
                 });
        }),
    factOf<tensor::ExtractOp>("computed-index",
                              [](tensor::ExtractOp op) {
                                return llvm::any_of(op.getIndices(),
                                                    isComputedIndex);
                              }),
    {"invariant-term", hasInvariantTerm},
    {"unsigned-cast", isUnsignedCast},
    {"unary",
     [](Operation *op) {
       return op->hasTrait<OpTrait::Elementwise>() &&
              op->getNumOperands() == 1 &&
              llvm::equal(op->getOperandTypes(), op->getResultTypes());
     }},
    factOf<arith::CmpIOp>("sign-test",
                          [](arith::CmpIOp op) { return isSignTest(op); }),
};

static constexpr Fact vectorFacts[] = {
    {"masked", [](Operation *op) { return findMask(op) != nullptr; }},
    {"in-mask",
     [](Operation *op) {
       return isa<vector::MaskOp>(op->getParentOp()) && findMask(op);
     }},
    factOf<vector::OuterProductOp>(
        "no-accumulator",
        [](vector::OuterProductOp op) { return !op.getAcc(); }),
    factOf<Transfer>("transfer", [](Transfer) { return true; }),
    factOf<Transfer>("unlike-masks",
                     [](Transfer op) { return hasUnlikeMask(op); }),
    factOf<Transfer>("out-of-bounds",
                     [](Transfer op) { return op.hasOutOfBoundsDim(); }),
    factOf<Transfer>(
        "permuted",
        [](Transfer op) { return !op.getPermutationMap().isMinorIdentity(); }),
    factOf<Transfer>("lower-rank",
                     [](Transfer op) {
                       return op.getTransferRank() <
                              op.getShapedType().getRank();
                     }),
};

static constexpr Fact sliceAndLoopFacts[] = {
    factOf<SliceOp>("slice", [](SliceOp) { return true; }),
    factOf<SliceOp>("strided",
                    [](SliceOp op) {
                      return !llvm::all_of(op.getMixedStrides(), isOneInteger);
                    }),
    {"of-view",
     [](Operation *op) {
       return llvm::any_of(op->getOperands(), [](Value operand) {
         return isa_and_present<tensor::ExtractSliceOp, ViewLikeOpInterface>(
             operand.getDefiningOp());
       });
     }},
    factOf<SliceOp>("rank-reducing",
                    [](SliceOp op) { return isRankReducing(op); }),
    factOf<tensor::InsertSliceOp>(
        "into-invariant",
        [](tensor::InsertSliceOp op) {
          auto loop = op->getParentOfType<LoopLikeOpInterface>();
          return loop && loop.isDefinedOutsideOfLoop(op.getDest());
        }),
    factOf<func::ReturnOp>("returned-slice",
                           [](func::ReturnOp op) {
                             return llvm::any_of(op.getOperands(), isInSlice);
                           }),
    factOf<scf::ForOp>("may-not-run",
                       [](scf::ForOp loop) { return mayNotRun(loop); }),
    factOf<scf::ParallelOp>(
        "long-step",
        [](scf::ParallelOp loop) {
          return !llvm::all_of(getAsOpFoldResult(loop.getStep()), isOneInteger);
        }),
};

const Fact *tilefuzz::findFact(StringRef name) {
  for (const Fact &fact : llvm::concat<const Fact>(
           anyOpFacts, typeFacts, affineAccessFacts, structuredFacts,
           vectorFacts, sliceAndLoopFacts))
    if (fact.name == name)
      return &fact;
  return nullptr;
}
