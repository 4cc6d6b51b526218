#include "fuzz/guidance/Feedback.h"

#include "fuzz/guidance/Instructions.h"
#include "fuzz/guidance/Situations.h"
#include "oracle/judge/OpKind.h"
#include "oracle/judge/PatternTally.h"
#include "oracle/judge/Surroundings.h"
#include "oracle/support/PluginCounters.h"

#include "llvm/Support/xxhash.h"

using namespace mlir;
using namespace tilefuzz;

Feedback::Feedback(Scope scope) : scope(scope), counters(getCounterCount()) {
  current = this;
}

Feedback::~Feedback() { current = nullptr; }

std::vector<Hit> Feedback::getHits() const {
  std::vector<Hit> hits;
  for (uint32_t counter = 0; counter < counters.size(); ++counter)
    if (counters[counter] != 0)
      hits.push_back({counter, counters[counter]});
  return hits;
}

bool Feedback::isInScope() const {
  return scope == Scope::Compilation || PatternTally::current;
}

void Feedback::startUsersStep(ModuleOp module) {
  situations = findSituations(module);
}

void Feedback::startTrial() {
  llvm::fill(counters, 0);
  llvm::fill(getEdgeCounters(), 0);
  for (MutableArrayRef<uint8_t> edges : getPluginEdges())
    llvm::fill(edges, 0);
  seenOps.clear();
}

void Feedback::finishTrial() {
  llvm::copy(getEdgeCounters(), counters.begin());
  uint64_t edge = 0;
  for (ArrayRef<uint8_t> edges : getPluginEdges())
    for (uint8_t count : edges) {
      uint8_t &counter = counters[getCounter(FeatureKind::PluginEdge, edge++)];
      counter = std::max(counter, count);
    }
}

void Feedback::attemptPattern(const tracing::Action &action,
                              llvm::function_ref<void()> perform) {
  if (!isInScope())
    return perform();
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

/// An op counts for the step after which the trial first has it. For a step of
/// the user's, so do the situations that it has taken away or brought about.
void Feedback::noteStep(StringRef step, ModuleOp module) {
  if (PatternTally::current) {
    std::multiset<uint64_t> left = findSituations(module);
    for (uint64_t situation : situations)
      if (left.count(situation) < situations.count(situation))
        counters[getCounter(FeatureKind::Op,
                            situation ^ llvm::xxh3_64bits(step))] = 1;
    for (uint64_t situation : left)
      if (!situations.contains(situation))
        counters[getCounter(FeatureKind::Op,
                            ~situation ^ llvm::xxh3_64bits(step))] = 1;
  }
  if (scope == Scope::UsersSteps)
    return;
  module.walk([&](Operation *op) {
    // The set reserves the largest values.
    if (OpKind kind(op); seenOps.insert(kind.getHash() >> 1).second)
      counters[getCounter(FeatureKind::Op,
                          (step + " " + kind.describe()).str())] = 1;
  });
}

void Feedback::noteCode(StringRef object, Target target) {
  if (target == Target::Sme && scope == Scope::Compilation)
    for (const std::string &form : getScalableForms(object))
      counters[getCounter(FeatureKind::Instruction, form)] = 1;
}
