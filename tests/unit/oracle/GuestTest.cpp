// The guest's guards, on hand-written LLVM IR, on the host and under QEMU.

#include "oracle/case/Context.h"
#include "oracle/compiler/Backend.h"
#include "oracle/compiler/EntryPoint.h"
#include "oracle/runner/Emulator.h"

#include "mlir/IR/Builders.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/Support/SourceMgr.h"

#include "gtest/gtest.h"

using namespace tilefuzz;

namespace {

class GuestTest : public testing::TestWithParam<Target> {
protected:
  /// Runs `body` with %m pointing to a buffer of five i32.
  Result<Execution> run(const std::string &body, double seconds = 10) {
    llvm::LLVMContext llvmContext;
    llvm::SMDiagnostic error;
    auto module = llvm::parseAssemblyString(
        "declare ptr @malloc(i64)\ndeclare void @free(ptr)\n"
        "define void @kernel(ptr %0, ptr %m, i64 %1, i64 %2, i64 %3) {\n" +
            body + "\nret void\n}",
        error, llvmContext);
    if (!module)
      return Failure::unsupported(error.getMessage().str());
    mlir::Builder builder(context.get());
    auto signature = builder.getFunctionType(
        {mlir::MemRefType::get({5}, builder.getI32Type())}, {});
    if (auto failure = addEntryPoint(*module, "kernel", signature))
      return *failure;
    guest.load(*generateCode(*module, {GetParam(), {}, 0}));
    Arguments arguments{tilefuzz::Argument::contiguous(
        {ElementType::I32, {5}, {1, 2, 3, 4, 5}})};
    return guest.run({signature, arguments}, seconds);
  }

  std::string getFault(const std::string &body, double seconds = 10) {
    Result<Execution> execution = run(body, seconds);
    return execution ? "none"
                     : getName(execution.failure().verdict).str() + " " +
                           execution.failure().cause;
  }

  std::unique_ptr<mlir::MLIRContext> context = createContext();
  Guest guest{GetParam(), cantFail(findEmulator("")).path};
};

} // namespace

TEST_P(GuestTest, CatchesAccessesOutOfBounds) {
  EXPECT_EQ(getFault("%p = getelementptr i32, ptr %m, i64 4\n"
                     "store i32 0, ptr %p"),
            "none");
  EXPECT_EQ(getFault("%p = getelementptr i32, ptr %m, i64 5\n"
                     "%v = load volatile i32, ptr %p"),
            "memory-error out-of-bounds");
  EXPECT_EQ(getFault("%p = getelementptr i32, ptr %m, i64 -1\n"
                     "store i32 0, ptr %p"),
            "memory-error out-of-bounds");
  EXPECT_EQ(getFault("%a = call ptr @malloc(i64 4)\n"
                     "store i64 0, ptr %a\ncall void @free(ptr %a)"),
            "memory-error out-of-bounds");
}

TEST_P(GuestTest, ChecksLifetimes) {
  std::string freed = "%a = call ptr @malloc(i64 8)\ncall void @free(ptr %a)\n";
  EXPECT_EQ(getFault(freed + "call void @free(ptr %a)"),
            "memory-error bad-free");
  EXPECT_EQ(getFault(freed + "store i8 0, ptr %a"),
            "memory-error stray-access");
  EXPECT_EQ(getFault("call void @free(ptr %m)"), "memory-error bad-free");
  EXPECT_EQ(run(freed)->leakedBuffers, 0u);
  EXPECT_EQ(run(freed + "%b = call ptr @malloc(i64 8)")->leakedBuffers, 1u);
}

TEST_P(GuestTest, PoisonsFreshMemory) {
  Result<Execution> execution =
      run("%a = call ptr @malloc(i64 4)\n"
          "%v = load i32, ptr %a\nstore i32 %v, ptr %m");
  ASSERT_TRUE(execution);
  EXPECT_EQ(execution->outputs.arguments[0]->bits,
            (std::vector<uint64_t>{0x7f7f7f7f, 2, 3, 4, 5}));
}

TEST_P(GuestTest, CarriesOnAfterACrashAndAHang) {
  EXPECT_EQ(getFault("store volatile i8 0, ptr inttoptr (i64 8 to ptr)"),
            "runtime-crash SIGSEGV");
  EXPECT_EQ(getFault("br label %spin\nspin:\nbr label %spin\nend:", 0.1),
            "timeout execution");
  EXPECT_EQ(getFault(""), "none");
}

INSTANTIATE_TEST_SUITE_P(Targets, GuestTest,
                         testing::Values(Target::Host, Target::Sme));
