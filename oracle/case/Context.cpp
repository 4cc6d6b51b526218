#include "oracle/case/Context.h"

#include "oracle/case/LlvmTestPasses.h"
#include "tilefuzz/Passes.h"

#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"
#include "mlir/Target/LLVMIR/Dialect/All.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace tilefuzz;

DialectRegistry &tilefuzz::getDialectRegistry() {
  // Never destroyed: at exit, the plugins that added to it are unloaded first.
  static DialectRegistry *registry = [] {
    registerAllPasses();
    tilefuzz::registerPasses();
    auto *stock = new DialectRegistry;
    registerAllDialects(*stock);
    registerAllExtensions(*stock);
    registerAllToLLVMIRTranslations(*stock);
    registerLlvmTestPasses(*stock);
    return stock;
  }();
  return *registry;
}

std::unique_ptr<MLIRContext> tilefuzz::createContext() {
  auto context = std::make_unique<MLIRContext>(
      getDialectRegistry(), MLIRContext::Threading::DISABLED);
  context->printOpOnDiagnostic(false);
  for (StringRef dialect :
       {"affine", "arith", "bufferization", "cf", "func", "linalg", "math",
        "memref", "scf", "tensor", "transform", "ub", "vector"})
    context->getOrLoadDialect(dialect);
  return context;
}

ErrorCollector::ErrorCollector(MLIRContext &context)
    : handler(&context, [this](Diagnostic &diagnostic) {
        if (diagnostic.getSeverity() != DiagnosticSeverity::Error ||
            !first.empty())
          return success();
        first = firstMessage = diagnostic.str();
        if (auto at =
                diagnostic.getLocation()->findInstanceOf<FileLineColLoc>())
          first = llvm::formatv("{0}:{1}:{2}: {3}", at.getFilename().getValue(),
                                at.getLine(), at.getColumn(), firstMessage);
        return success();
      }) {}
