// Numbers values, walks regions, and knows which ops and types are supported.

#include "oracle/interpreter/Decoder.h"

#include "oracle/interpreter/Events.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/BuiltinDialect.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/SaveAndRestore.h"

namespace tilefuzz::interp {

const OpTable &OpTable::get() {
  static const OpTable table = [] {
    OpTable all;
    for (auto addOps : {addAffineOps,
                        addBufferizationOps,
                        addConstantOps,
                        addControlOps,
                        addDmaOps,
                        addFloatOps,
                        addIntegerOps,
                        addLinalgOps,
                        addLlvmMemoryOps,
                        addLlvmOps,
                        addMemRefOps,
                        addMemRefViewOps,
                        addPrintOps,
                        addScfOps,
                        addStructuredOps,
                        addSveOps,
                        addTensorOps,
                        addTestOps,
                        addTileOps,
                        addZaOps,
                        addVectorMemoryOps,
                        addVectorOps,
                        addVectorReductionOps,
                        addWarpOps})
      addOps(all);
    return all;
  }();
  return table;
}

const OpTable::Decode *OpTable::find(Operation *op) const {
  auto found = decoders.find(op->getName().getTypeID());
  if (found != decoders.end())
    return &found->second;
  static const Decode placeholder = decodePlaceholder;
  if (isPlaceholderOp(op))
    return &placeholder;
  if (isa<linalg::LinalgOp>(op))
    return &structured;
  auto byName = named.find(op->getName().getStringRef());
  return byName == named.end() ? nullptr : &byName->second;
}

bool isSupported(Type type) {
  if (!Scalar::find(type))
    return false;
  if (auto element = dyn_cast<VectorType>(getElementTypeOrSelf(type));
      element && element.getRank() == 0)
    return false;
  if (auto memref = dyn_cast<MemRefType>(type))
    return memref.getLayout().isIdentity() || memref.isStrided();
  if (auto tensor = dyn_cast<RankedTensorType>(type);
      tensor && tensor.getEncoding() &&
      !isa<BuiltinDialect>(tensor.getEncoding().getDialect()))
    return false;
  if (auto tensor = dyn_cast<TensorType>(type))
    return tensor.getElementType().isIntOrIndexOrFloat();
  return true;
}

std::string describe(Type type) { return llvm::formatv("type '{0}'", type); }

/// Whether `op` does nothing with elements but move them. The ops in its
/// regions answer for themselves.
static bool onlyMovesElements(Operation *op) {
  static constexpr StringLiteral dialects =
      "affine arm_sme bufferization cf func linalg memref scf tensor ub vector";
  static constexpr StringLiteral exceptions =
      "affine.parallel cf.switch memref.atomic_rmw memref.reshape "
      "tensor.bitcast tensor.gather tensor.reshape tensor.scatter "
      "vector.bitcast vector.contract vector.gather vector.multi_reduction "
      "vector.outerproduct vector.print vector.reduction vector.scan "
      "vector.scatter";
  auto lists = [](StringRef names, StringRef name) {
    return llvm::is_contained(llvm::split(names, ' '), name);
  };
  StringRef name = op->getName().getStringRef();
  if (name == "scf.for")
    return !op->getOperand(0).getType().isInteger(128);
  return isPlaceholderOp(op) || lists("arith.constant arith.select", name) ||
         (lists(dialects, op->getName().getDialectNamespace()) &&
          !lists(exceptions, name));
}

static bool isSupportedIn(Type type, Operation *op) {
  return isSupported(type) &&
         (!Scalar::of(type).isWide || onlyMovesElements(op));
}

/// Only loads, stores and views know of memrefs of vectors.
static bool isSupportedOperand(Type type, Operation *user) {
  auto memref = dyn_cast<BaseMemRefType>(type);
  if (memref && isa<VectorType>(memref.getElementType()) &&
      isa_and_present<linalg::LinalgDialect>(user->getDialect()))
    return false;
  return isSupportedIn(type, user);
}

std::optional<std::string> findUnsupportedPart(Operation *op) {
  if (!OpTable::get().find(op))
    return ("op '" + op->getName().getStringRef() + "'").str();
  if (OpTable::Admits admits = OpTable::get().findAdmission(op))
    return admits(op) ? std::nullopt
                      : std::optional(("this form of op '" +
                                       op->getName().getStringRef() + "'")
                                          .str());
  for (Type type : op->getOperandTypes())
    if (!isSupportedOperand(type, op))
      return describe(type);
  for (Type type : op->getResultTypes())
    if (!isSupportedIn(type, op))
      return describe(type);
  return op->isRegistered() ? findUnmodelledAttribute(op) : std::nullopt;
}

Action refuse(const Twine &what) {
  return [what = what.str()](Machine &m) {
    return m.fail(Status::Unsupported, "unsupported-op",
                  "the interpreter lacks " + what);
  };
}

std::unique_ptr<FunctionCode> Decoder::decodeFunction(func::FuncOp function,
                                                      unsigned vscale,
                                                      unsigned lanes) {
  auto code = std::make_unique<FunctionCode>();
  Decoder decoder(function, vscale, lanes, *code);
  code->body = decoder.decodeRegion(function.getBody(), lanes > 1);
  code->slotCount = size_t{decoder.slotNumbers.size()} * lanes;
  code->modes = FunctionModes::of(function);
  return code;
}

Slot Decoder::slot(Value value) {
  return slotNumbers.try_emplace(value, slotNumbers.size() * lanes)
             .first->second +
         lane;
}

Slots Decoder::forAllLanes(ArrayRef<Slot> slots) const {
  Slots all;
  for (Slot first : slots)
    llvm::append_range(all, llvm::seq(first, first + lanes));
  return all;
}

Uses Decoder::forAllLanes(ArrayRef<Use> uses) const {
  Uses all;
  for (Use first : uses)
    for (Slot slot : forAllLanes(first.slot))
      all.push_back({slot, first.isLast});
  return all;
}

Slots Decoder::slots(ValueRange values) {
  return llvm::map_to_vector<4>(values, [&](Value v) { return slot(v); });
}

Use Decoder::use(Value value) {
  return {slot(value), lastUses.isLastUse(value, currentOp)};
}

Uses Decoder::uses(ValueRange values) {
  return llvm::map_to_vector<2>(values, [&](Value v) { return use(v); });
}

MixedIndices Decoder::mixed(ArrayRef<int64_t> constants, ValueRange values) {
  MixedIndices indices;
  auto next = values.begin();
  for (int64_t constant : constants) {
    indices.push_back({constant});
    if (ShapedType::isDynamic(constant))
      indices.back().slot = slot(*next++);
  }
  return indices;
}

Dims getVectorShape(Type type, unsigned vscale) {
  Dims shape;
  if (auto vector = dyn_cast<VectorType>(type))
    for (auto [size, isScalable] :
         llvm::zip_equal(vector.getShape(), vector.getScalableDims()))
      shape.push_back(countElements({size, isScalable ? vscale : 1}));
  return shape;
}

int64_t Decoder::getWidth(Type type) const {
  return countElements(getShape(cast<ShapedType>(type).getElementType()));
}

std::optional<Slot> Decoder::findMask(Operation *op) {
  if (auto mask = dyn_cast<vector::MaskOp>(op->getParentOp()))
    return slot(mask.getMask());
  return std::nullopt;
}

BlockCode Decoder::decodeBlock(Block &block, bool isInStep) {
  BlockCode decoded{slots(block.getArguments())};
  DenseMap<Operation *, Slots> deadAfter;
  auto noteDeaths = [&](ValueRange values) {
    for (Value value : values)
      if (isa<TensorType>(value.getType()))
        deadAfter[value.use_empty() ? value.getDefiningOp()
                                    : lastUses.findLastUser(value)]
            .push_back(slot(value));
  };
  noteDeaths(block.getArguments());
  for (Operation &op : block) {
    llvm::SaveAndRestore current(currentOp, &op);
    noteDeaths(op.getResults());
    std::optional<std::string> unsupported = findUnsupportedPart(&op);
    // A branch may have set the block's arguments anew.
    if (op.getNumSuccessors() != 0) {
      deadAfter.erase(&op);
      if (isInStep)
        unsupported = "branches that a warp takes together";
    }
    if (Action together = isInStep && !unsupported
                              ? decodeForWholeWarp(&op, *this)
                              : Action()) {
      decoded.instructions.push_back({std::move(together), &op});
      continue;
    }
    // The last lane ends the lives of the values of all.
    unsigned copies = isInStep ? lanes : 1;
    Slots dead = deadAfter.lookup(&op);
    if (isInStep)
      dead = forAllLanes(dead);
    for (unsigned copy = 0; copy < copies; ++copy) {
      llvm::SaveAndRestore ownLane(lane, lane + copy);
      Action action = unsupported ? refuse(*unsupported)
                                  : (*OpTable::get().find(&op))(&op, *this);
      if (action)
        decoded.instructions.push_back(
            {std::move(action), &op, copy + 1 == copies ? dead : Slots()});
      else if (&op == &block.back() && copy == 0)
        decoded.yielded = uses(op.getOperands());
    }
  }
  if (isInStep) {
    decoded.arguments = forAllLanes(decoded.arguments);
    decoded.yielded = forAllLanes(decoded.yielded);
  }
  return decoded;
}

const Body *Decoder::decodeRegion(Region &region, bool isInStep) {
  for (auto [number, block] : llvm::enumerate(region))
    blockNumbers[&block] = number;
  Body &decoded = code.bodies.emplace_back();
  for (Block &block : region)
    decoded.blocks.push_back(decodeBlock(block, isInStep));
  if (region.empty())
    decoded.blocks.emplace_back();
  return &decoded;
}

const Body *Decoder::body(Region &region) {
  return decodeRegion(region, /*isInStep=*/false);
}

const Body *Decoder::bodyInStep(Region &region) {
  return decodeRegion(region, /*isInStep=*/true);
}

} // namespace tilefuzz::interp
