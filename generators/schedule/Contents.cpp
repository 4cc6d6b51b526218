// What the IR may contain, at the start of a schedule and along it.

#include "generators/schedule/PartialSchedule.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;

namespace tilefuzz::generators {

/// By the start of an op's name.
static constexpr std::pair<StringLiteral, unsigned> contentsByName[] = {
    {"linalg.generic", Generics},
    {"linalg.matmul", Matmuls},
    {"linalg.batch_matmul", Matmuls},
    {"linalg.pack", Packs},
    {"linalg.unpack", Packs},
    {"tensor.pad", Pads},
    {"tensor.expand_shape", Reshapes},
    {"tensor.collapse_shape", Reshapes},
    {"tensor.concat", Reshapes},
    {"memref.expand_shape", Reshapes | Slices},
    {"memref.collapse_shape", Reshapes | Slices},
    {"tensor.extract_slice", Slices},
    {"tensor.insert_slice", Slices},
    {"memref.subview", Slices},
    {"scf.for", ForLoops},
    {"scf.forall", Foralls},
    {"scf.parallel", ParallelLoops},
    {"affine.parallel", AffineLoops},
    {"affine.for", AffineLoops},
    {"memref.alloc", Allocations},
    {"memref.realloc", Frees},
    {"bufferization.dealloc", Frees},
    {"memref.dealloc", Frees},
    {"vector.", Vectors},
    {"vector.multi_reduction", Reductions},
};

static unsigned findContents(Type type) {
  if (auto vector = dyn_cast<VectorType>(type))
    return (vector.isScalable() ? Scalable : 0U) |
           (vector.getNumScalableDims() > 1 ? Tiles : 0U);
  auto array = dyn_cast<ShapedType>(type);
  if (!array)
    return 0;
  return (isa<TensorType>(array) ? Tensors : Buffers) |
         (llvm::is_contained(array.getShape(), 1) ? UnitSizes : 0U);
}

static unsigned findContents(ModuleOp program) {
  unsigned contents = 0;
  program.walk([&](Operation *op) {
    for (auto [prefix, bits] : contentsByName)
      contents |= op->getName().getStringRef().starts_with(prefix) ? bits : 0;
    for (Type type : op->getOperandTypes())
      contents |= findContents(type);
    contents |= isa<linalg::LinalgOp>(op) ? Linalg : 0U;
  });
  return contents;
}

/// The ops that a transformation is taken to have made, by what it has added.
static constexpr std::pair<unsigned, StringLiteral> namesByContent[] = {
    {Buffers, "type.memref memref.copy"},
    {Linalg, "linalg.fill"},
    {Generics, "linalg.generic"},
    {Pads, "tensor.pad"},
    {Packs, "linalg.pack linalg.unpack"},
    {Reshapes, "tensor.expand_shape tensor.collapse_shape"},
    {Slices, "tensor.extract_slice tensor.insert_slice memref.subview"},
    {UnitSizes, "size.1"},
    {ForLoops, "scf.for"},
    {Foralls, "scf.forall"},
    {ParallelLoops, "scf.parallel"},
    {AffineLoops, "affine.for affine.load"},
    {Allocations, "memref.alloc"},
    {Vectors, "vector.transfer vector.broadcast vector.transpose vector.mask"},
    {Reductions, "vector.multi_reduction vector.contract"},
    {Scalable, "type.scalable vector.create_mask"},
};

static void noteType(Type type, PartialSchedule &partial) {
  Type element = getElementTypeOrSelf(type);
  std::string name = "type.";
  llvm::raw_string_ostream(name) << element;
  partial.names.insert(name);
  partial.contents |= isa<FloatType>(element) ? Floats : 0U;
  auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped)
    return;
  if (llvm::is_contained(shaped.getShape(), 1))
    partial.names.insert("size.1");
  if (auto vector = dyn_cast<VectorType>(type))
    partial.names.insert(vector.isScalable() ? "type.scalable" : "type.vector");
  else
    partial.names.insert(
        {"array", isa<TensorType>(type) ? "type.tensor" : "type.memref"});
}

void PartialSchedule::start(ModuleOp program) {
  contents = findContents(program);
  if (!choices.allows(4))
    return;
  llvm::DenseSet<Type> types;
  program.walk([&](Operation *op) {
    names.insert(op->getName().getStringRef().str());
    types.insert_range(op->getOperandTypes());
    types.insert_range(op->getResultTypes());
    bool givesBuffer =
        llvm::any_of(op->getResultTypes(), llvm::IsaPred<MemRefType>);
    // What a callee does to a buffer is hidden under any name.
    if (givesBuffer && !hasEffect<MemoryEffects::Allocate>(op) &&
        !llvm::all_of(op->getUsers(), llvm::IsaPred<func::CallOp>))
      contents |= Aliases;
  });
  for (Type type : types) {
    noteType(type, *this);
    contents |= findContents(type);
  }
  initialContents = contents;
}

bool PartialSchedule::mayHaveOps(StringRef needs) const {
  auto mayHaveName = [&](StringRef start) {
    if ((start.starts_with("tensor.") || start == "type.tensor") &&
        !mayHave(Tensors))
      return false;
    if (start.starts_with("memref.") && !mayHave(Buffers))
      return false;
    if (auto next = names.lower_bound(start.str());
        next != names.end() && StringRef(*next).starts_with(start))
      return true;
    for (auto [content, implied] : namesByContent)
      if (contents & ~initialContents & content)
        for (StringRef name : llvm::split(implied, ' '))
          if (name.starts_with(start))
            return true;
    return false;
  };
  for (StringRef word : llvm::split(needs, ' ')) {
    bool isNegated = word.consume_front("!");
    if (llvm::any_of(llvm::split(word, '|'), mayHaveName) == isNegated)
      return false;
  }
  return true;
}

} // namespace tilefuzz::generators
