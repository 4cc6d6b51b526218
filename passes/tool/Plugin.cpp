// The tilefuzz passes, for `mlir-opt --load-pass-plugin`.

#include "tilefuzz/Passes.h"

#include "mlir/Tools/Plugins/PassPlugin.h"

extern "C" mlir::PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "tilefuzz", LLVM_VERSION_STRING,
          tilefuzz::registerPasses};
}
