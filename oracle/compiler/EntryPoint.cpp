#include "oracle/compiler/EntryPoint.h"

#include "oracle/data/Array.h"

#include "llvm/IR/IRBuilder.h"

using namespace llvm;
using namespace tilefuzz;

/// The width of each slot's content, with 0 for a pointer.
using SlotWidths = std::vector<unsigned>;

static void addSlotWidths(mlir::Type type, SlotWidths &widths,
                          SlotWidths &pointers) {
  unsigned width = getBitWidth(*getElementType(type));
  auto vector = dyn_cast<mlir::VectorType>(type);
  auto shaped = dyn_cast<mlir::ShapedType>(type);
  if (vector && vector.isScalable()) {
    pointers.insert(pointers.end(), product_of(vector.getShape().drop_back()),
                    0);
  } else if (vector) {
    widths.insert(widths.end(), vector.getNumElements(), width);
  } else if (shaped && shaped.hasRank()) {
    widths.insert(widths.end(), 2, 0);
    widths.insert(widths.end(), 1 + 2 * shaped.getRank(), 64);
  } else if (shaped) {
    append_values(widths, 64, 0);
  } else {
    widths.push_back(width);
  }
}

namespace {

/// Moves values between slots and the kernel, one scalar at a time.
class SlotCursor {
public:
  SlotCursor(IRBuilder<> &builder, Value *slots)
      : builder(builder), slots(slots) {}

  Value *load(Type *type) {
    if (isa<ScalableVectorType>(type))
      return builder.CreateTrunc(
          builder.CreateAlignedLoad(getStoredType(type),
                                    load(builder.getPtrTy()), Align(1)),
          type);
    if (!hasParts(type))
      return builder.CreateLoad(type, advance(type));
    Value *whole = PoisonValue::get(type);
    for (unsigned index = 0; index < countParts(type); ++index) {
      Value *part = load(GetElementPtrInst::getTypeAtIndex(type, index));
      whole = type->isVectorTy()
                  ? builder.CreateInsertElement(whole, part, index)
                  : builder.CreateInsertValue(whole, part, index);
    }
    return whole;
  }

  void store(Value *value, SlotCursor &pointers) {
    Type *type = value->getType();
    if (isa<ScalableVectorType>(type)) {
      builder.CreateAlignedStore(builder.CreateZExt(value, getStoredType(type)),
                                 pointers.load(builder.getPtrTy()), Align(1));
      return;
    }
    if (!hasParts(type)) {
      builder.CreateStore(value, advance(type));
      return;
    }
    for (unsigned index = 0; index < countParts(type); ++index)
      store(type->isVectorTy() ? builder.CreateExtractElement(value, index)
                               : builder.CreateExtractValue(value, index),
            pointers);
  }

  const SlotWidths &getWidths() const { return widths; }

private:
  /// Each lane has whole bytes.
  static Type *getStoredType(Type *vector) {
    unsigned width = vector->getScalarSizeInBits();
    return vector->isIntOrIntVectorTy()
               ? vector->getWithNewBitWidth(PowerOf2Ceil(std::max(width, 8u)))
               : vector;
  }

  static bool hasParts(Type *type) {
    return type->isAggregateType() || isa<FixedVectorType>(type);
  }

  static unsigned countParts(Type *type) {
    if (auto *vector = dyn_cast<FixedVectorType>(type))
      return vector->getNumElements();
    return type->isArrayTy() ? type->getArrayNumElements()
                             : type->getStructNumElements();
  }

  Value *advance(Type *type) {
    widths.push_back(type->getPrimitiveSizeInBits().getKnownMinValue());
    return builder.CreateConstGEP1_64(builder.getInt64Ty(), slots,
                                      widths.size() - 1);
  }

  IRBuilder<> &builder;
  Value *slots;
  SlotWidths widths;
};

} // namespace

/// A scalable vector cannot cross a change of streaming mode, so the entry
/// point makes the change for a kernel that takes or gives one.
static void shareStreamingMode(Function &entry, Function &kernel) {
  constexpr StringLiteral local = "aarch64_pstate_sm_body";
  constexpr StringLiteral shared = "aarch64_pstate_sm_enabled";
  if (none_of(kernel.getFunctionType()->subtypes(),
              [](Type *type) { return type->isScalableTy(); }) ||
      !(kernel.hasFnAttribute(local) || kernel.hasFnAttribute(shared)))
    return;
  kernel.removeFnAttr(local);
  kernel.addFnAttr(shared);
  entry.addFnAttr(local);
}

std::optional<Failure> tilefuzz::addEntryPoint(Module &module, StringRef kernel,
                                               mlir::FunctionType signature) {
  Function *callee = module.getFunction(kernel);
  if (!callee || callee->isDeclaration())
    return Failure::unsupported("the schedule removed the function");
  // A function called `exp` or `memcpy` must not stand in for the C library's.
  for (Function &function : module)
    if (!function.isDeclaration())
      function.setName("user." + function.getName().str());

  IRBuilder<> builder(module.getContext());
  Function *entry = Function::Create(
      FunctionType::get(builder.getVoidTy(),
                        {builder.getPtrTy(), builder.getPtrTy()}, false),
      GlobalValue::ExternalLinkage, entryPointName, module);
  // It runs once, and optimising it would take as long as a small kernel does.
  entry->addFnAttr(Attribute::NoInline);
  entry->addFnAttr(Attribute::OptimizeNone);
  shareStreamingMode(*entry, *callee);
  // A kernel that shares ZA needs a caller that has it.
  for (StringRef sharing : {"in", "out", "inout", "preserves"})
    if (callee->hasFnAttribute(("aarch64_" + sharing + "_za").str()))
      entry->addFnAttr("aarch64_new_za");
  builder.SetInsertPoint(BasicBlock::Create(module.getContext(), "", entry));

  SlotCursor arguments(builder, entry->getArg(0));
  SmallVector<Value *> values;
  for (Type *type : callee->getFunctionType()->params())
    values.push_back(arguments.load(type));
  CallInst *call = builder.CreateCall(callee, values);
  call->setCallingConv(callee->getCallingConv());
  SlotCursor results(builder, entry->getArg(1));
  if (!call->getType()->isVoidTy())
    results.store(call, arguments);
  builder.CreateRetVoid();

  SlotWidths argumentWidths;
  SlotWidths resultWidths;
  for (mlir::Type type : signature.getInputs())
    addSlotWidths(type, argumentWidths, argumentWidths);
  for (mlir::Type type : signature.getResults())
    addSlotWidths(type, resultWidths, argumentWidths);
  if (arguments.getWidths() != argumentWidths ||
      results.getWidths() != resultWidths)
    return Failure::unsupported(
        "the schedule changed the function's signature or calling convention");
  return std::nullopt;
}
