#include "fuzz/identity/Cures.h"

#include "fuzz/identity/Edits.h"
#include "fuzz/identity/Signature.h"
#include "oracle/case/Context.h"

#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace tilefuzz;

namespace {

struct Cure {
  StringLiteral name;
  bool (*edit)(RewriterBase &, Operation *);
  /// If it is tried on unlisted defects, the ops that get it.
  StringLiteral trigger = "";
};

} // namespace

template <MapKind Kind>
static bool zeroMap(RewriterBase &rewriter, Operation *op) {
  return edits::zeroMapResults(rewriter, op, Kind);
}

/// An unlisted defect is named after the first cure that helps, so one that
/// changes little comes before one that could help by chance.
static constexpr Cure cures[] = {
    {"zero-mod", zeroMap<MapKind::Mod>, "mod-map"},
    {"zero-reversal", zeroMap<MapKind::Reversed>, "reversed-map"},
    {"zero-div", zeroMap<MapKind::Div>, "div-map"},
    {"zero-index", edits::zeroIndices, "computed-index"},
    {"zero-index", edits::zeroIndices, "uses-index"},
    {"plain-arithmetic", edits::replaceArithmetic, "unsigned-cast"},
    {"order-bounds", edits::orderBounds, "may-not-run"},
    {"guard-loop", edits::guardLoop, "may-not-run"},
    {"unit-strides", edits::useUnitStrides, "tensor.extract_slice strided"},
    {"unit-strides", edits::useUnitStrides, "tensor.insert_slice strided"},
    {"transpose-operands", edits::transposeOperands, "permuted-operand"},
    {"drop-broadcasts", edits::dropBroadcasts, "broadcast-operand"},
    {"static-shapes", edits::castToKnownShapes, "mixed-shapes"},
    {"zero-scale", zeroMap<MapKind::Scaled>, "scaled-map"},
    {"zero-window", zeroMap<MapKind::Window>, "window-map"},
    {"zero-offset", zeroMap<MapKind::Offset>, "offset-map"},
    {"zero-constant", zeroMap<MapKind::Constant>, "constant-map"},
    {"choose-first", edits::chooseFirst, "arith.select on-buffers"},
    {"copy-in-each-trip", edits::copyInEachTrip, "into-invariant"},
    {"hide-operands", edits::hideOperands, "tensor.pad constant-index"},
    {"mask-operand", edits::takeOutOfMask, "transfer in-mask"},
    {"select-padding", edits::selectPadding,
     "vector.transfer_read masked|out-of-bounds"},
    {"identity-map", edits::useIdentityMap, "transfer permuted|lower-rank"},
    {"keep-rank", edits::keepRank, "rank-reducing on-tensors"},
    {"copy-operands", edits::copyOperands, "transfer strided-buffer"},
    {"drop-mask", edits::dropMask, "masked"},
    {"mask-bounds", edits::maskBounds, "out-of-bounds"},
    {"unit-steps", edits::useUnitSteps, "long-step"},
    {"lower-affine", edits::lowerAffineLoops, "affine.for|affine.parallel"},
    {"ignore-init", edits::ignoreInit, "reads-init !reduction"},
    {"clone-for-later-uses", edits::cloneForLaterUses,
     "structured target used-after-loop"},
    {"copy-init", edits::copyInit, "loop target computed-init"},
    {"copy-init", edits::copyInit, "reduction target computed-init"},
    {"copy-operands", edits::copyOperands, "returned-slice"},
    {"plain-arithmetic", edits::replaceArithmetic, "unary"},
    {"copy-instead", edits::copyInstead},
    {"run-in-order", edits::runInOrder},
    {"copy-source", edits::copySource},
    {"drop-signs", edits::dropSigns},
    {"ignore-counter", edits::ignoreCounter},
    {"pass-in-memory", edits::passVectorsInMemory},
    {"round-trips", edits::roundTripsDown},
    {"generalize", edits::generalize},
    {"no-inline", edits::forbidInlining},
    {"keep-frame", edits::keepFrame},
    {"linalg-copy", edits::useLinalgCopy},
    {"static-metadata", edits::useStaticMetadata},
    {"remove-op", edits::removeOp},
    {"scalarize", edits::scalarizeAccess},
};

static const Cure *findCure(StringRef name) {
  const Cure *found =
      llvm::find_if(cures, [&](const Cure &cure) { return cure.name == name; });
  return found == std::end(cures) ? nullptr : found;
}

std::optional<std::string> tilefuzz::findUnknownCure(StringRef cure) {
  for (StringRef name : llvm::split(cure, ' '))
    if (!findCure(name))
      return name.str();
  return std::nullopt;
}

bool tilefuzz::applyTreatment(ModuleOp program, const Treatment &treatment) {
  // An edit may erase other ops, or make new ones that have the trigger.
  static constexpr StringLiteral waiting = "tilefuzz.to_cure";
  auto takeNext = [&] {
    Operation *next = nullptr;
    program.walk([&](Operation *op) {
      next = op->removeDiscardableAttr(waiting) ? op : nullptr;
      return next ? WalkResult::interrupt() : WalkResult::advance();
    });
    return next;
  };
  ErrorCollector ignored(*program.getContext());
  IRRewriter rewriter(program.getContext());
  bool changed = false;
  for (StringRef name : llvm::split(treatment.cure, ' ')) {
    for (Operation *op : findTriggers(program, treatment.trigger))
      op->setDiscardableAttr(waiting, rewriter.getUnitAttr());
    while (Operation *op = takeNext()) {
      Operation *parent = op->getParentOp();
      rewriter.setInsertionPoint(isa<vector::MaskOp>(parent) ? parent : op);
      changed |= findCure(name)->edit(rewriter, op);
    }
  }
  // A stand-in that has lost its users would keep the program from running.
  program.walk([](UnrealizedConversionCastOp standIn) {
    if (standIn.getInputs().empty() && standIn->use_empty())
      standIn.erase();
  });
  return changed;
}

std::vector<Treatment> tilefuzz::findTreatments(ModuleOp program) {
  std::vector<Treatment> treatments;
  for (const Cure &cure : cures)
    if (!cure.trigger.empty() && !findTriggers(program, cure.trigger).empty())
      treatments.push_back({cure.trigger.str(), cure.name.str()});
  // Any other kind of arithmetic. Products come last, since many a rewrite does
  // nothing without one.
  std::set<std::pair<bool, StringRef>> kinds;
  for (Operation *op : findTriggers(program, "!unary !unsigned-cast !index")) {
    StringRef kind = isa<arith::BitcastOp>(op) ? op->getName().getStringRef()
                                               : getOpClass(op);
    if (op->hasTrait<OpTrait::Elementwise>() && !kind.empty())
      kinds.emplace(kind == "mul", kind);
  }
  for (auto [isProduct, kind] : kinds)
    treatments.push_back({kind.str() + " !index", "plain-arithmetic"});
  return treatments;
}
