#include "fuzz/findings/Signature.h"

#include "llvm/ADT/StringExtras.h"

using namespace tilefuzz;

Traits tilefuzz::getTraits(const Case &, const Judgement &) { return {}; }

std::string tilefuzz::completeSignature(llvm::StringRef bucket,
                                        const Traits &traits) {
  return bucket.str() + (traits.empty() ? "" : " | " + llvm::join(traits, " "));
}
