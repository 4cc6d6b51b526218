// Facts are read outside the sandbox, so they must not fold or run a pass.

#include "fuzz/identity/Facts.h"

#include "fuzz/identity/AccessFacts.h"
#include "fuzz/identity/Signature.h"
#include "oracle/compiler/TransformScript.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/ArmSME/IR/ArmSME.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace tilefuzz;
using linalg::LinalgOp;
using Transfer = VectorTransferOpInterface;
using SliceOp = OffsetSizeAndStrideOpInterface;

MapKind tilefuzz::getMapKind(AffineExpr result) {
  if (auto constant = dyn_cast<AffineConstantExpr>(result))
    return constant.getValue() == 0 ? MapKind::Plain : MapKind::Constant;
  MapKind kind = MapKind::Plain;
  result.walk([&](AffineExpr term) {
    auto binary = dyn_cast<AffineBinaryOpExpr>(term);
    if (!binary)
      return;
    auto constant = dyn_cast<AffineConstantExpr>(binary.getRHS());
    MapKind own = MapKind::Div;
    if (term.getKind() == AffineExprKind::Add)
      own = constant ? MapKind::Offset : MapKind::Window;
    else if (term.getKind() == AffineExprKind::Mul)
      own = constant && constant.getValue() < 0 ? MapKind::Reversed
                                                : MapKind::Scaled;
    else if (term.getKind() == AffineExprKind::Mod)
      own = MapKind::Mod;
    kind = std::max(kind, own);
  });
  return kind;
}

static std::optional<linalg::ContractionDimensions>
findContraction(LinalgOp op) {
  if (op.getNumDpsInputs() != 2 || op.getNumDpsInits() != 1 ||
      op.getNumReductionLoops() == 0 ||
      !llvm::all_of(op.getIndexingMapsArray(),
                    [](AffineMap map) { return map.isProjectedPermutation(); }))
    return std::nullopt;
  return linalg::inferContractionDims(op);
}

AffineMap tilefuzz::getUsualMap(LinalgOp op, OpOperand &operand) {
  AffineMap map = op.getMatchingIndexingMap(&operand);
  if (!map.isProjectedPermutation())
    return map;
  SmallVector<unsigned> order;
  if (auto loops = findContraction(op))
    for (ArrayRef<unsigned> group :
         {loops->batch, loops->m, loops->k, loops->n})
      llvm::append_range(order, group);
  auto getRank = [&](AffineExpr result) {
    unsigned loop = cast<AffineDimExpr>(result).getPosition();
    return std::pair(llvm::find(order, loop) - order.begin(), loop);
  };
  SmallVector<AffineExpr> results(map.getResults());
  llvm::sort(results, [&](AffineExpr left, AffineExpr right) {
    return getRank(left) < getRank(right);
  });
  return AffineMap::get(map.getNumDims(), 0, results, map.getContext());
}

bool tilefuzz::isBroadcast(LinalgOp op, OpOperand &operand) {
  return op.getNumReductionLoops() == 0 && op.isDpsInput(&operand) &&
         op.getMatchingIndexingMap(&operand).getNumResults() < op.getNumLoops();
}

SmallVector<int64_t> tilefuzz::getKnownShape(LinalgOp op, OpOperand &operand) {
  SmallVector<int64_t> shape(op.getShape(&operand));
  for (auto [size, result] :
       llvm::zip(shape, op.getMatchingIndexingMap(&operand).getResults()))
    for (OpOperand &other : op->getOpOperands())
      for (auto [otherSize, otherResult] :
           llvm::zip(op.getShape(&other),
                     op.getMatchingIndexingMap(&other).getResults()))
        if (isa<AffineDimExpr>(result) && result == otherResult &&
            ShapedType::isDynamic(size))
          size = otherSize;
  return shape;
}

Value tilefuzz::findMask(Operation *op) {
  if (auto region = dyn_cast<vector::MaskOp>(op->getParentOp());
      region && region.getMaskableOp() == op)
    return region.getMask();
  return llvm::TypeSwitch<Operation *, Value>(op)
      .Case<Transfer, vector::MaskedLoadOp, vector::MaskedStoreOp,
            vector::GatherOp, vector::ScatterOp>(
          [](auto masked) -> Value { return masked.getMask(); })
      .Case(
          [](arm_sme::OuterProductOp product) { return product.getLhsMask(); })
      .Default(Value());
}

SmallVector<OpOperand *> tilefuzz::getDestinations(Operation *op) {
  MutableArrayRef<OpOperand> operands;
  if (auto writer = dyn_cast<DestinationStyleOpInterface>(op))
    operands = writer.getDpsInitsMutable();
  else if (auto loop = dyn_cast<LoopLikeOpInterface>(op))
    operands = loop.getInitsMutable();
  return llvm::to_vector(llvm::make_pointer_range(operands));
}

bool tilefuzz::isComputed(Value value) {
  while (auto slice = value.getDefiningOp<tensor::ExtractSliceOp>())
    value = slice.getSource();
  return isa_and_present<LinalgOp, tensor::PadOp, linalg::PackOp,
                         linalg::UnPackOp>(value.getDefiningOp());
}

bool tilefuzz::isStridedBuffer(Value value) {
  auto type = dyn_cast<MemRefType>(value.getType());
  return type && type.getRank() > 0 && !type.isLastDimUnitStride();
}

static bool isTarget(Operation *op) {
  return llvm::any_of(op->getDiscardableAttrs(), [](NamedAttribute attribute) {
    return attribute.getName().strref().starts_with(handleMark);
  });
}

bool tilefuzz::isOutsideLoops(OpOperand &use) {
  Operation *user =
      use.get().getParentBlock()->findAncestorOpInBlock(*use.getOwner());
  if (!isa_and_present<LoopLikeOpInterface>(user))
    return user == use.getOwner();
  auto findTarget = [](LoopLikeOpInterface loop) {
    return isTarget(loop) ? WalkResult::interrupt() : WalkResult::advance();
  };
  return user->getParentOp()->walk(findTarget).wasInterrupted() &&
         !user->walk(findTarget).wasInterrupted();
}

bool tilefuzz::isComputedIndex(Value index) {
  Operation *definition = index.getDefiningOp();
  return definition && definition->getNumOperands() > 1 &&
         isa<LinalgOp>(definition->getParentOp());
}

namespace {

struct Fact {
  StringLiteral name;
  bool (*holds)(Operation *);
};

} // namespace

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
  return !lower || !upper || *lower >= *upper;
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

static constexpr Fact facts[] = {
    // Any op.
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
       return op->getParentOfType<scf::IfOp>() || op->getParentOfType<affine::AffineIfOp>();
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

    factOf<func::ReturnOp>("vector-signature", [](func::ReturnOp op) {
      FunctionType type = op.getParentOp().getFunctionType();
      return llvm::any_of(llvm::concat<const Type>(type.getInputs(), type.getResults()), llvm::IsaPred<VectorType>);
    }),

    // Accesses in affine loops.
    {"dependent", isDependentAccess},
    {"irregular", isIrregularAccess},
    {"overwrites-input", overwritesInput},
    {"overwrites-output", overwritesOutput},

    // Structured ops and their bodies.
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
    factOfOperand("shared-init",
                  [](LinalgOp op, OpOperand &operand) {
                    SmallVector<unsigned> parallel;
                    op.getParallelDims(parallel);
                    return op.isDpsInit(&operand) && llvm::any_of(parallel, [&](unsigned loop) {
                      return !op.getMatchingIndexingMap(&operand).isFunctionOfDim(loop);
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

    // Vectors.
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

    // Slices and loops.
    factOf<SliceOp>("slice", [](SliceOp) { return true; }),
    factOf<SliceOp>("strided",
                    [](SliceOp op) {
                      return !llvm::all_of(op.getMixedStrides(), isOneInteger);
                    }),
    {"of-view",
     [](Operation *op) {
       return llvm::any_of(op->getOperands(), [](Value operand) {
         return isa_and_present<tensor::ExtractSliceOp, ViewLikeOpInterface>(operand.getDefiningOp());
       });
     }},
    factOf<SliceOp>("rank-reducing",
                    [](SliceOp op) { return isRankReducing(op); }),
    factOf<tensor::InsertSliceOp>("into-invariant",
                                  [](tensor::InsertSliceOp op) {
                                    auto loop = op->getParentOfType<
                                        LoopLikeOpInterface>();
                                    return loop && loop.isDefinedOutsideOfLoop(
                                                       op.getDest());
                                  }),
    factOf<func::ReturnOp>("returned-slice",
                           [](func::ReturnOp op) {
                             return llvm::any_of(op.getOperands(), isInSlice);
                           }),
    factOf<scf::ForOp>("may-not-run",
                       [](scf::ForOp loop) { return mayNotRun(loop); }),
    factOf<scf::ParallelOp>("long-step",
                            [](scf::ParallelOp loop) {
                              return !llvm::all_of(
                                  getAsOpFoldResult(loop.getStep()),
                                  isOneInteger);
                            }),
};

/// Those of `getOpClass` that are not the names of ops.
static constexpr StringLiteral opClassFacts[] = {
    "compare", "div", "loop", "min-max", "mul", "reshape", "sub"};
static constexpr StringLiteral elementFacts[] = {
    "i1", "i8", "i16", "i32", "i64", "index", "bf16", "f16", "f32", "f64"};

template <typename Printable>
static std::string toText(Printable printable) {
  std::string text;
  llvm::raw_string_ostream(text) << printable;
  return text;
}

/// The memory of an op counts before its masks and indices.
static bool hasElement(Operation *op, StringRef name) {
  SmallVector<Type> types(op->getOperandTypes());
  llvm::append_range(types, op->getResultTypes());
  auto isMemory = llvm::IsaPred<TensorType, BaseMemRefType>;
  bool hasMemory = llvm::any_of(types, isMemory);
  return llvm::any_of(types, [&](Type type) {
    return isMemory(type) == hasMemory &&
           toText(getElementTypeOrSelf(type)) == name;
  });
}

/// Absent if the word means nothing. `op` may be null, to ask only that.
static std::optional<bool> evaluateFact(Operation *op, StringRef word) {
  if (word.contains('=')) {
    auto [name, text] = word.split('=');
    Attribute attribute = op ? op->getAttr(name) : nullptr;
    return attribute && StringRef(toText(attribute)).contains(text);
  }
  if (word.contains('.'))
    return op && op->getName().getStringRef() == word;
  if (llvm::is_contained(opClassFacts, word))
    return op && getOpClass(op) == word;
  if (llvm::is_contained(elementFacts, word))
    return op && hasElement(op, word);
  for (const Fact &fact : facts)
    if (fact.name == word)
      return op && fact.holds(op);
  return std::nullopt;
}

bool tilefuzz::hasTrigger(Operation *op, StringRef trigger) {
  return llvm::all_of(llvm::split(trigger, ' '), [&](StringRef choice) {
    return llvm::any_of(llvm::split(choice, '|'), [&](StringRef word) {
      bool wanted = !word.consume_front("!");
      return evaluateFact(op, word) == wanted;
    });
  });
}

std::vector<Operation *> tilefuzz::findTriggers(ModuleOp program,
                                                StringRef trigger) {
  std::vector<Operation *> ops;
  bool takesFunctions = trigger.starts_with(func::FuncOp::getOperationName());
  program.walk([&](Operation *op) {
    if ((takesFunctions || op->getParentOfType<func::FuncOp>()) &&
        hasTrigger(op, trigger))
      ops.push_back(op);
  });
  return ops;
}

std::optional<std::string> tilefuzz::findUnknownFact(StringRef trigger) {
  for (StringRef choice : llvm::split(trigger, ' '))
    for (StringRef word : llvm::split(choice, '|'))
      if (word.consume_front("!"); !evaluateFact(nullptr, word))
        return word.str();
  return std::nullopt;
}
