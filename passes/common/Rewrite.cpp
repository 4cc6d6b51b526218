#include "tilefuzz/Rewrite.h"

bool tilefuzz::performRewrite(mlir::Operation *op, llvm::StringRef pass,
                              llvm::function_ref<void()> rewrite) {
  bool ran = false;
  op->getContext()->executeAction<RewriteAction>(
      [&] {
        rewrite();
        ran = true;
      },
      {op}, pass);
  return ran;
}
