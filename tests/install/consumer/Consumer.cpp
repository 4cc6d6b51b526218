// Prints the pipeline of a pass manager that holds one of the passes.

#include "tilefuzz/Passes.h"

#include "mlir/Pass/PassManager.h"

int main() {
  mlir::OpPassManager passes("func.func");
  passes.addPass(tilefuzz::createHoistBuffers());
  passes.printAsTextualPipeline(llvm::outs());
}
