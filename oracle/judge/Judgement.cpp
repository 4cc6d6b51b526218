#include "oracle/judge/Judgement.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace tilefuzz;

std::string Blame::describe() const {
  std::string where = compiler == builtInCompiler ? "" : ", in " + compiler;
  if (lastStep)
    return "a step from " + step + " to " + *lastStep + where;
  if (inOptimizer && step != optimizerStep)
    return "LLVM's pass " + step + where;
  if (fold)
    return "the folder of " + *fold + " (run by " + step + ")" + where;
  return (pattern ? step + " (pattern " + *pattern + ")" : step) + where;
}

std::string Judgement::getBucket() const {
  std::vector<std::string> parts{getName(verdict).str()};
  if (blame)
    parts.push_back(blame->shownBy.value_or(blame->step));
  if (blame && blame->pattern)
    parts.push_back(*blame->pattern);
  if (!cause.empty())
    parts.push_back(cause);
  llvm::append_range(parts, symptom.frames);
  return llvm::join(parts, " | ");
}

std::vector<std::string> Judgement::getBuckets() const {
  std::vector<std::string> buckets{getBucket()};
  if (blame)
    llvm::append_range(buckets, blame->formerBuckets);
  return buckets;
}

std::string tilefuzz::describeLengths(llvm::ArrayRef<Lengths> lengths) {
  std::vector<std::string> parts;
  for (Lengths each : lengths)
    parts.push_back(llvm::formatv("SVL {0} with VL {1}", each.svl, each.vl));
  return llvm::join(parts, ", ");
}
