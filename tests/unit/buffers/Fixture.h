// Parses a function for a test, and finds ops in it.

#ifndef TILEFUZZ_TESTS_UNIT_BUFFERS_FIXTURE_H
#define TILEFUZZ_TESTS_UNIT_BUFFERS_FIXTURE_H

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/Verifier.h"
#include "mlir/InitAllDialects.h"
#include "mlir/Parser/Parser.h"

#include <gmock/gmock.h>

class BufferTest : public testing::Test {
protected:
  BufferTest() {
    mlir::registerAllDialects(context);
    context.loadDialect<mlir::affine::AffineDialect>();
    context.getOrLoadDialect("scf");
    context.getOrLoadDialect("linalg");
  }

  void TearDown() override {
    EXPECT_TRUE(module && mlir::succeeded(mlir::verify(*module)));
  }

  [[nodiscard]] bool parse(llvm::StringRef source) {
    module = mlir::parseSourceString<mlir::ModuleOp>(source, &context);
    return static_cast<bool>(module);
  }

  /// The ops of this kind, in program order.
  template <typename Op>
  llvm::SmallVector<Op> find() {
    llvm::SmallVector<Op> ops;
    module->walk<mlir::WalkOrder::PreOrder>([&](Op op) { ops.push_back(op); });
    return ops;
  }

  std::string print() {
    std::string text;
    llvm::raw_string_ostream(text) << *module;
    return text;
  }

  mlir::MLIRContext context{mlir::MLIRContext::Threading::DISABLED};
  mlir::IRRewriter rewriter{&context};
  mlir::OwningOpRef<mlir::ModuleOp> module;
};

#endif // TILEFUZZ_TESTS_UNIT_BUFFERS_FIXTURE_H
