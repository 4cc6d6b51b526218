#include "tilefuzz/Lowering.h"
#include "tilefuzz/Passes.h"

namespace tilefuzz {
#define GEN_PASS_REGISTRATION
#include "tilefuzz/Passes.h.inc"
} // namespace tilefuzz

void tilefuzz::registerPasses() {
  registerTilefuzzPasses();
  registerLoweringPipeline();
}
