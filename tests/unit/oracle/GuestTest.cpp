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

Runner getEmulator() {
  return {Runner::Kind::Emulator, cantFail(findEmulator("")).path};
}

class GuestFixture {
protected:
  GuestFixture(Target target, Runner runner)
      : machine{target, {}, 0}, guest(target, std::move(runner)) {}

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
    guest.load(*generateCode(*module, machine), confinesSve);
    Arguments arguments{tilefuzz::Argument::contiguous(
        {ElementType::I32, {5}, {1, 2, 3, 4, 5}})};
    return guest.run({signature, arguments, lengths}, seconds);
  }

  std::string getFault(const std::string &body, double seconds = 10) {
    Result<Execution> execution = run(body, seconds);
    return execution ? "none"
                     : getName(execution.failure().verdict).str() + " " +
                           execution.failure().cause;
  }

  std::unique_ptr<mlir::MLIRContext> context = createContext();
  MachineSettings machine;
  Lengths lengths;
  bool confinesSve = false;
  Guest guest;
};

struct GuestTest : testing::TestWithParam<Target>, GuestFixture {
  GuestTest()
      : GuestFixture(GetParam(),
                     GetParam() == Target::Host ? Runner() : getEmulator()) {}
};

struct SmeGuestTest : testing::Test, GuestFixture {
  explicit SmeGuestTest(Runner runner = getEmulator())
      : GuestFixture(Target::Sme, std::move(runner)) {}

  /// Of instructions that the compiler knows nothing of, and that may use the
  /// 16 bytes at x0 as a TPIDR2 block.
  std::string getFaultOf(const std::string &assembly) {
    return getFault("%block = alloca i128, align 16\nstore i128 0, ptr %block\n"
                    "call void asm sideeffect \"" +
                    assembly +
                    "\", \"{x0},~{x1},~{lr},~{memory}\"(ptr %block)");
  }
};

/// What the guest is to an AArch64 host that has neither SVE nor SME.
struct PlainGuestTest : SmeGuestTest {
  PlainGuestTest()
      : SmeGuestTest({Runner::Kind::Command,
                      getEmulator().command + " -cpu cortex-a57"}) {
    machine.features = "-sve,-sme";
    lengths = {0, 0};
  }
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

TEST_F(SmeGuestTest, ChecksTheProcedureCallStandard) {
  auto breaks = [&](const std::string &assembly, llvm::StringRef rule) {
    std::string fault = getFaultOf(assembly);
    EXPECT_TRUE(
        llvm::StringRef(fault).starts_with("runtime-crash broken-abi") &&
        llvm::StringRef(fault).contains(rule))
        << assembly << ": " << fault;
  };
  std::string dormant = "smstart za; msr TPIDR2_EL0, x0; ";
  EXPECT_EQ(getFaultOf(dormant + "bl __arm_tpidr2_save; msr TPIDR2_EL0, xzr; "
                                 "bl __arm_tpidr2_restore; smstop"),
            "none");
  EXPECT_EQ(getFaultOf(dormant + "bl __arm_za_disable"), "none");
  breaks(dormant + "strh w0, [x0, #10]; bl __arm_tpidr2_save",
         "reserved bytes");
  breaks(dormant + "bl __arm_tpidr2_restore", "lazy save is pending");
  breaks("bl __arm_tpidr2_restore", "while it is off");
  breaks("smstart sm; bl fabs", "called in streaming mode");
  breaks("smstart za; bl fabs", "no lazy save");
  breaks("smstart sm", "returns in streaming mode");
  breaks("smstart za", "returns with ZA on");
  // A change of mode zeroes the vector registers.
  breaks("smstart sm; smstop sm", "callee-saved register");
  breaks("mov x27, xzr", "callee-saved register");
}

TEST_F(SmeGuestTest, ALibraryCallCommitsALazySave) {
  EXPECT_EQ(getFaultOf("smstart za; msr TPIDR2_EL0, x0; bl fabs; "
                       "mrs x1, TPIDR2_EL0; cbz x1, 1f; udf #0; 1:"),
            "none");
}

TEST_F(SmeGuestTest, CanConfineSveToStreamingMode) {
  EXPECT_EQ(getFaultOf("cntd x1"), "none");
  confinesSve = true;
  EXPECT_EQ(getFaultOf("cntd x1"),
            "runtime-crash illegal-unless-streaming cntd");
  EXPECT_EQ(getFaultOf("rdsvl x1, #1"), "none");
}

TEST_F(PlainGuestTest, RunsWithoutScalableVectors) {
  EXPECT_TRUE(guest.getAbilities()->svls.empty());
  EXPECT_EQ(getFault("%a = call ptr @malloc(i64 8)\ncall void @free(ptr %a)"),
            "none");
  // Through a command, only the guest's own limit can end this.
  EXPECT_EQ(getFault("br label %spin\nspin:\nbr label %spin\nend:", 0.1),
            "timeout execution");
  lengths = {128, 128};
  EXPECT_EQ(getFault(""), "unsupported ");
}
