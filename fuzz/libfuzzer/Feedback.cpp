#include "fuzz/libfuzzer/Feedback.h"

#include "fuzz/libfuzzer/Surroundings.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

#include <sys/mman.h>

using namespace mlir;
using namespace tilefuzz;

Feedback::Feedback() {
  void *shared = mmap(nullptr, getCounterCount(), PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED)
    llvm::report_bad_alloc_error("cannot map shared memory");
  counters = {static_cast<uint8_t *>(shared), getCounterCount()};
  current = this;
}

Feedback::~Feedback() {
  current = nullptr;
  munmap(counters.data(), counters.size());
}

std::vector<Hit> Feedback::getHits() const {
  std::vector<Hit> hits;
  for (uint32_t counter = 0; counter < counters.size(); ++counter)
    if (counters[counter] != 0)
      hits.push_back({counter, counters[counter]});
  return hits;
}

void Feedback::startTrial() {
  llvm::fill(counters, 0);
  llvm::fill(getEdgeCounters(), 0);
  seenOps.clear();
}

void Feedback::finishTrial() {
  llvm::copy(getEdgeCounters(), counters.begin());
}

void Feedback::attemptPattern(const tracing::Action &action,
                              function_ref<void()> perform) {
  auto *root = cast<Operation *>(action.getContextIRUnits().front());
  SmallString<256> name(root->getName().getStringRef());
  llvm::raw_svector_ostream stream(name);
  action.print(stream);
  uint8_t &applied = counters[getCounter(FeatureKind::Pattern, name)];
  if (applied)
    return perform();
  Surroundings before(root);
  perform();
  applied = before.haveChanged();
}

/// Without sizes, of which there would be no end.
static void describeType(Type type, raw_ostream &stream) {
  stream << ' ' << type.getAbstractType().getName();
  if (auto shaped = dyn_cast<ShapedType>(type); shaped && shaped.hasRank())
    stream << shaped.getRank() << shaped.hasStaticShape();
  if (auto vector = dyn_cast<VectorType>(type))
    stream << vector.getNumScalableDims();
  if (auto memref = dyn_cast<MemRefType>(type))
    stream << memref.getLayout().isIdentity();
  if (Type element = getElementTypeOrSelf(type); element.isIntOrIndexOrFloat())
    stream << element;
}

/// Whether it reduces, and the least regular kind of its indexing maps.
static unsigned classifyLoops(Operation *op) {
  auto structured = dyn_cast<linalg::LinalgOp>(op);
  if (!structured)
    return 0;
  unsigned kind = 0;
  for (AffineMap map : structured.getIndexingMapsArray())
    kind = std::max(kind, 3U - map.isIdentity() - map.isPermutation() -
                              map.isProjectedPermutation());
  return 2 * kind + (structured.getNumReductionLoops() > 0);
}

/// An op counts for the step after which the trial first has it.
void Feedback::noteStep(StringRef step, ModuleOp module) {
  module.walk([&](Operation *op) {
    Type operand = op->getNumOperands() ? op->getOperand(0).getType() : Type();
    Type result = op->getNumResults() ? op->getResult(0).getType() : Type();
    unsigned loops = classifyLoops(op);
    size_t hash = llvm::hash_combine(op->getName(), operand, result, loops);
    // The set reserves the largest values.
    if (!seenOps.insert(hash >> 1).second)
      return;
    SmallString<256> name;
    llvm::raw_svector_ostream stream(name);
    stream << step << ' ' << op->getName() << loops;
    for (Type type : {operand, result})
      if (type)
        describeType(type, stream);
    counters[getCounter(FeatureKind::Op, name)] = 1;
  });
}

void Feedback::noteCode(StringRef object, Target target) {
  if (target == Target::Sme)
    for (const std::string &form : instructions.getScalableForms(object))
      counters[getCounter(FeatureKind::Instruction, form)] = 1;
}
