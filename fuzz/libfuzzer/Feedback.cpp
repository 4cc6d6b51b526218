#include "fuzz/libfuzzer/Feedback.h"

#include "fuzz/libfuzzer/Instructions.h"
#include "oracle/judge/OpKind.h"
#include "oracle/judge/Surroundings.h"

using namespace mlir;
using namespace tilefuzz;

Feedback::Feedback() : counters(getCounterCount()) { current = this; }

Feedback::~Feedback() { current = nullptr; }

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
                              llvm::function_ref<void()> perform) {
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

/// An op counts for the step after which the trial first has it.
void Feedback::noteStep(StringRef step, ModuleOp module) {
  module.walk([&](Operation *op) {
    // The set reserves the largest values.
    if (OpKind kind(op); seenOps.insert(kind.getHash() >> 1).second)
      counters[getCounter(FeatureKind::Op,
                          (step + " " + kind.describe()).str())] = 1;
  });
}

void Feedback::noteCode(StringRef object, Target target) {
  if (target == Target::Sme)
    for (const std::string &form : getScalableForms(object))
      counters[getCounter(FeatureKind::Instruction, form)] = 1;
}
