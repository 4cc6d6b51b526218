#include "oracle/compiler/ExternalBackend.h"
#include "oracle/compiler/JointCode.h"
#include "oracle/compiler/OlderForms.h"

#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/SourceMgr.h"

#include "gmock/gmock.h"

using namespace tilefuzz;

static constexpr llvm::StringLiteral sampleCode = R"(
source_filename = "LLVMDialectModule"
@text = private constant [6 x i8] c"@f #0\00"
declare ptr @malloc(i64)
define ptr @f.inner() #0 {
  ret ptr @text
}
define ptr @f() #0 {
  %1 = call ptr @malloc(i64 4), !note !1
  %2 = call ptr @f.inner()
  ret ptr %2
}
attributes #0 = { "aarch64_pstate_sm_body" }
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !{}
)";

static std::unique_ptr<llvm::Module> parseCode(llvm::StringRef code,
                                               llvm::LLVMContext &context) {
  llvm::SMDiagnostic error;
  auto module = llvm::parseAssemblyString(code, error, context);
  EXPECT_TRUE(module) << error.getMessage().str() << code.str();
  EXPECT_FALSE(module && llvm::verifyModule(*module));
  return module;
}

TEST(JointCode, KeepsTheModulesApartAndTheirTextAsItIs) {
  ASSERT_TRUE(canJoinCode(sampleCode));
  std::string joint = joinCode({sampleCode, sampleCode});
  llvm::LLVMContext context;
  auto module = parseCode(joint, context);
  ASSERT_TRUE(module);
  EXPECT_EQ(module->size(), 5u);
  EXPECT_EQ(module->global_size(), 2u);
  EXPECT_EQ(llvm::StringRef(joint).count("c\"@f #0\\00\""), 2u);
}

TEST(JointCode, LeavesOutWhatHoldsForAWholeModule) {
  for (llvm::StringRef line :
       {"target triple = \"aarch64\"", "%pair = type { i8, i8 }",
        "declare void @g() #0", "!llvm.dbg.cu = !{!1}"})
    EXPECT_FALSE(canJoinCode((sampleCode + line).str())) << line.str();
}

TEST(ExtendCode, RenamesWholeNamesAndChangesAttributes) {
  Result<std::string> code = extendCode(sampleCode, [](llvm::Module &outline) {
    llvm::Function *function = outline.getFunction("f");
    EXPECT_TRUE(function->hasFnAttribute("aarch64_pstate_sm_body"));
    function->removeFnAttr("aarch64_pstate_sm_body");
    function->setName("user.f");
    return std::nullopt;
  });
  ASSERT_TRUE(code);
  llvm::LLVMContext context;
  auto module = parseCode(*code, context);
  ASSERT_TRUE(module);
  EXPECT_EQ(module->getFunction("user.f")->getInstructionCount(), 3u);
  EXPECT_FALSE(
      module->getFunction("user.f")->hasFnAttribute("aarch64_pstate_sm_body"));
  EXPECT_TRUE(
      module->getFunction("f.inner")->hasFnAttribute("aarch64_pstate_sm_body"));
  EXPECT_THAT(*code, testing::HasSubstr("c\"@f #0\\00\""));
}

TEST(OlderForms, RespellsTheOpsThatAreGone) {
  auto respell = [](llvm::StringRef text) {
    return respellFromOlder(text, {"ops that are gone"});
  };
  EXPECT_EQ(respell("%0 = vector.splat %x : vector<4x[2]xindex>"),
            "%0 = vector.broadcast %x : index to vector<4x[2]xindex>");
  EXPECT_EQ(respell("vector.extractelement %v[%i : index] : vector<4xf32>"),
            "vector.extract %v[%i] : f32 from vector<4xf32>");
  EXPECT_EQ(respell("vector.insertelement %x, %v[] : vector<f32>"),
            "vector.insert %x, %v[] : f32 into vector<f32>");
}

TEST(OlderForms, DropsTheLastOptionsAndThenThePass) {
  auto dropUntil = [](llvm::StringRef taken) {
    return dropLackedOptions(
        "func.func(pass{a b=1})",
        [&](llvm::StringRef step) { return step != taken; });
  };
  for (llvm::StringRef taken :
       {"func.func(pass{a b=1})", "func.func(pass{a})", "func.func(pass)", ""})
    EXPECT_EQ(dropUntil(taken), taken);
}
