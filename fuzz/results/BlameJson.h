// A blame in JSON, as both `check --json` and summary.json give it.

#ifndef TILEFUZZ_FUZZ_RESULTS_BLAMEJSON_H
#define TILEFUZZ_FUZZ_RESULTS_BLAMEJSON_H

#include "oracle/judge/Judgement.h"

#include "llvm/Support/JSON.h"

namespace tilefuzz {

inline llvm::json::Value toJSON(const Blame &blame) {
  llvm::json::Object object{
      {"step", blame.step},          {"pattern", blame.pattern},
      {"fold", blame.fold},          {"compiler", blame.compiler},
      {"last_step", blame.lastStep}, {"evidence", blame.evidence}};
  if (blame.inOptimizer)
    object["in_optimizer"] = true;
  return object;
}

inline bool fromJSON(const llvm::json::Value &value, Blame &blame,
                     llvm::json::Path path) {
  llvm::json::ObjectMapper mapper(value, path);
  return mapper && mapper.map("step", blame.step) &&
         mapper.map("pattern", blame.pattern) &&
         mapper.map("last_step", blame.lastStep) &&
         mapper.mapOptional("fold", blame.fold) &&
         mapper.mapOptional("compiler", blame.compiler) &&
         mapper.mapOptional("in_optimizer", blame.inOptimizer) &&
         mapper.mapOptional("evidence", blame.evidence);
}

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_RESULTS_BLAMEJSON_H
