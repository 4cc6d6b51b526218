#include "oracle/judge/PatternTally.h"

#include "oracle/judge/Surroundings.h"
#include "oracle/judge/TrialObserver.h"

#include "mlir/Rewrite/FrozenRewritePatternSet.h"

#include <dlfcn.h>

using namespace mlir;
using namespace tilefuzz;

PatternTally::PatternTally(PatternUses &uses, ModuleOp module) : uses(uses) {
  current = this;
  if (TrialObserver::current)
    TrialObserver::current->startUsersStep(module);
}

PatternTally::~PatternTally() { current = nullptr; }

static std::string getListedName(std::string name, StringRef root) {
  for (StringRef anonymous : {"(anonymous namespace)::", "{anonymous}::"})
    for (size_t at = 0; (at = name.find(anonymous, at)) != std::string::npos;)
      name.erase(at, anonymous.size());
  return name.empty() ? ("unnamed pattern on " + root).str() : name;
}

/// What `Surroundings` leaves out.
static llvm::hash_code hashNested(Operation *root) {
  llvm::hash_code hash(0);
  root->walk([&](Operation *op) {
    hash = llvm::hash_combine(hash, op, op->hashProperties(),
                              llvm::hash_combine_range(op->getOperands()));
  });
  return hash;
}

void PatternTally::attempt(const std::string &name, Operation *root,
                           llvm::function_ref<void()> perform) {
  StringRef rootName = root->getName().getStringRef();
  PatternUse &use = uses[getListedName(name, rootName)];
  if (use.applied)
    return perform();
  if (!std::exchange(use.tried, 1) && use.root.empty())
    use.root = rootName;
  else if (use.root != rootName)
    use.root = anyRoot;
  Surroundings before(root);
  llvm::hash_code nested = hashNested(root);
  perform();
  use.applied =
      before.haveChanged() || (root->getBlock() && hashNested(root) != nested);
}

void PatternTally::declare(const Pattern &pattern) {
  std::optional<OperationName> root = pattern.getRootKind();
  StringRef rootName = root ? root->getStringRef() : StringRef(anyRoot);
  if (root || !pattern.getDebugName().empty())
    uses[getListedName(pattern.getDebugName().str(), rootName)].root = rootName;
}

// MLIR tells of a pattern only when it tries it. But every driver takes a
// frozen set, so this stands in front of that constructor, and sees the
// patterns of a plugin's pass even if no op is ever of their kind.
#define TILEFUZZ_FREEZE                                                        \
  "_ZN4mlir23FrozenRewritePatternSetC1EONS_17RewritePatternSetEN4llvm8Array"   \
  "RefINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEEESB_"

namespace tilefuzz {

[[gnu::weak]] void
freezePatterns(FrozenRewritePatternSet *self, RewritePatternSet &&patterns,
               ArrayRef<std::string> disabled,
               ArrayRef<std::string> enabled) asm(TILEFUZZ_FREEZE);

[[gnu::weak]] void freezePatterns(FrozenRewritePatternSet *self,
                                  RewritePatternSet &&patterns,
                                  ArrayRef<std::string> disabled,
                                  ArrayRef<std::string> enabled) {
  static void *const original = dlsym(RTLD_NEXT, TILEFUZZ_FREEZE);
  // A stock pass may have a thousand patterns, nearly all for other dialects.
  Dl_info caller{};
  Dl_info library{};
  if (PatternTally::current && !patterns.getNativePatterns().empty() &&
      dladdr(__builtin_return_address(0), &caller) &&
      !StringRef(caller.dli_fname).contains("libMLIR") &&
      dladdr(reinterpret_cast<void *>(freezePatterns), &library) &&
      caller.dli_fbase != library.dli_fbase)
    for (const std::unique_ptr<RewritePattern> &pattern :
         patterns.getNativePatterns())
      PatternTally::current->declare(*pattern);
  reinterpret_cast<decltype(&freezePatterns)>(original)(
      self, std::move(patterns), disabled, enabled);
}

} // namespace tilefuzz

#undef TILEFUZZ_FREEZE
