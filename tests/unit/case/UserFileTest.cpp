// Files as users have them are understood, or refused with their cause.

#include "oracle/import/UserFile.h"
#include "oracle/case/Context.h"

#include "mlir/Bytecode/BytecodeWriter.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"

#include <gmock/gmock.h>

using namespace mlir;
using namespace tilefuzz;
using namespace testing;

namespace {

const std::string function = "func.func @f() {\n  return\n}\n";
const std::string two = function + "func.func @g() {\n  return\n}\n";

std::string makeScript(const std::string &body) {
  return "module attributes {transform.with_named_sequence} {\n"
         "transform.named_sequence @__transform_main(%r: !transform.any_op "
         "{transform.readonly}) {\n" +
         body + "\ntransform.yield } }\n";
}

std::string repeat(const std::string &text, size_t count) {
  return llvm::join(std::vector(count, text), "");
}

class UserFileTest : public Test {
protected:
  llvm::Expected<UserFile> tryToRead(StringRef text) {
    int descriptor = -1;
    SmallString<64> path;
    EXPECT_FALSE(
        llvm::sys::fs::createTemporaryFile("user", "mlir", descriptor, path));
    llvm::FileRemover remover(path);
    llvm::raw_fd_ostream(descriptor, /*shouldClose=*/true) << text;
    return readUserFile(path, *context, options);
  }
  UserFile read(StringRef text) {
    llvm::Expected<UserFile> file = tryToRead(text);
    if (!file)
      llvm::reportFatalUsageError(file.takeError());
    return std::move(*file);
  }
  std::string getError(StringRef text) {
    return llvm::toString(tryToRead(text).takeError());
  }

  /// For each case, the line and the passes, or what is in the way.
  std::vector<std::string> follow(const std::string &lines) {
    options.followsEveryLine = true;
    std::vector<std::string> plans;
    for (const UserCase &each : read(lines + "\n" + function).cases) {
      std::string &plan =
          plans.emplace_back(std::to_string(each.place.runLine) + ":");
      for (const Step &step : each.schedule.value_or(Schedule()))
        plan += " " + step.text;
      for (const std::string &pass : each.place.foreignPasses)
        plan += " (" + each.place.tool + " has " + pass + ")";
      if (!each.place.obstacle.empty())
        plan += " (obstacle)";
    }
    return plans;
  }

  ReadOptions options;
  std::unique_ptr<MLIRContext> context = createContext();
};

size_t countOps(const Case &theCase) {
  return theCase.program.get().getBody()->getOperations().size();
}

TEST_F(UserFileTest, GivesEachFunctionWhatItUses) {
  UserFile file = read(R"(module { module @inner {
    func.func private @helper() { return }
    func.func @main() { call @helper() : () -> ()
                        return }
    func.func @odd() { "my.op"() : () -> ()
                       return } } })");
  ASSERT_EQ(file.cases.size(), 3u);
  EXPECT_TRUE(
      file.cases[0].program->lookupSymbol<func::FuncOp>("helper").isPublic());
  EXPECT_EQ(countOps(file.cases[1]), 2u);
  EXPECT_EQ(countOps(file.cases[2]), 1u);
}

TEST_F(UserFileTest, CountsLinesAcrossPartsAndSurvivesBadOnes) {
  UserFile file = read("// expected-error @+1 {{x}}\nbad\n// -----\n"
                       "func.func @bad() {\n  my.op\n}\n" +
                       function);
  ASSERT_EQ(file.cases.size(), 1u);
  Location location = file.cases[0].program->lookupSymbol("f")->getLoc();
  EXPECT_EQ(cast<FileLineColLoc>(location).getLine(), 7u);
  EXPECT_THAT(file.errors, ElementsAre(HasSubstr(".mlir:5:")));
  EXPECT_THAT(file.notes, ElementsAre(HasSubstr("expects an error")));
}

TEST_F(UserFileTest, TakesPassesFromRunLines) {
  for (const char *run : {"mlir-opt %s -split-input-file -cse \\\r\n// RUN: "
                          "--affine-loop-tile=\"tile-size=4\"| FileCheck %s",
                          "my-opt < %s --pass-pipeline 'builtin.module(cse, "
                          "func.func(affine-loop-tile{tile-size=4}))'"})
    EXPECT_EQ(
        read(std::string("// RUN: ") + run + "\n" + function).cases[0].schedule,
        Schedule{Step::passes("cse,func.func(affine-loop-tile{tile-size=4})")});
  UserFile file = read("// RUN: my-opt %s -cse -my-pass\n" + function);
  EXPECT_FALSE(file.cases[0].schedule);
}

TEST_F(UserFileTest, FollowsEveryRunLine) {
  EXPECT_THAT(follow("// RUN: mlir-opt %s -cse | FileCheck %s\n"
                     "// RUN: mlir-opt %s | mlir-opt -o /dev/null\n"
                     "// RUN: my-opt %s -cse -elide-copies"),
              ElementsAre("1: cse", "2:",
                          "3: cse,elide-copies (my-opt has elide-copies)"));
  EXPECT_THAT(follow("// RUN: mlir-opt %s -cse=bad=1"),
              ElementsAre("1: cse{bad=1} (mlir-opt has cse{bad=1})"));
}

TEST_F(UserFileTest, FollowsTheFileThroughPipesAndFiles) {
  EXPECT_THAT(follow("// RUN: cat %s | mlir-opt -cse 2>&1 | mlir-opt -sccp"),
              ElementsAre("1: cse,sccp"));
  EXPECT_THAT(follow("// RUN: mlir-opt %s -cse -o %t && mlir-opt %t -sccp"),
              ElementsAre("1: cse,sccp"));
  EXPECT_THAT(follow("// RUN: mlir-opt %s -cse > %t\n"
                     "// RUN: mlir-opt -sccp < %t"),
              ElementsAre("1: cse", "2: cse,sccp"));
  EXPECT_THAT(follow("// RUN: mlir-opt %s -cse; mlir-opt %s -sccp"),
              ElementsAre("1: cse", "1: sccp"));
  EXPECT_THAT(follow("// RUN: mlir-opt %s -cse -o %t && mlir-opt %S/x.mlir "
                     "-sccp"),
              ElementsAre("1: cse"));
  EXPECT_THAT(follow("// RUN: mlir-opt %s -cse | sed s/a/b/ | mlir-opt -sccp"),
              ElementsAre("1: cse"));
}

TEST_F(UserFileTest, TakesNothingInPlaceOfALineThatItCannotFollow) {
  for (const char *line :
       {"sed s/a/b/ %s | mlir-opt -cse", "not mlir-opt %s -cse",
        "mlir-opt %s -transform-interpreter"})
    EXPECT_THAT(follow(std::string("// RUN: ") + line),
                ElementsAre("1: (obstacle)"));
}

TEST_F(UserFileTest, SplitsTheFileAsItsRunLineDoes) {
  std::string alias = "!t = i32\n// -----\nfunc.func @f(%x: !t) { return }\n";
  EXPECT_THAT(read("// RUN: mlir-opt %s\n" + alias).errors, IsEmpty());
  EXPECT_THAT(getError("// RUN: mlir-opt %s -split-input-file\n" + alias),
              HasSubstr("undefined symbol alias"));
  EXPECT_THAT(read("// RUN: mlir-opt %s -split-input-file='#==''='\n" +
                   function + "#===\n" + function)
                  .cases,
              SizeIs(2));
}

TEST_F(UserFileTest, KeepsAScriptAtItsPlace) {
  UserFile file =
      read("// RUN: mlir-opt %s -cse -transform-interpreter -canonicalize\n" +
           two + makeScript(""));
  EXPECT_THAT(*file.cases[0].schedule,
              ElementsAre(Step::passes("cse"),
                          Field(&Step::kind, Step::Kind::Script),
                          Step::passes("canonicalize")));
  EXPECT_EQ(countOps(file.cases[0]), 1u);
  file = read(two + makeScript("%a = transform.split_handle %r : "
                               "(!transform.any_op) -> !transform.any_op"));
  EXPECT_EQ(countOps(file.cases[0]), 2u);
}

TEST_F(UserFileTest, ReadsOtherEncodings) {
  std::string wide = "\xFF\xFE";
  for (char c : function)
    wide += {c, '\0'};
  std::string bytecode;
  llvm::raw_string_ostream os(bytecode);
  ASSERT_TRUE(
      succeeded(writeBytecodeToFile(*read(function).cases[0].program, os)));
  for (const std::string &text : {"\xEF\xBB\xBF" + function, wide, bytecode})
    EXPECT_EQ(read(text).cases[0].entry, "f");
  EXPECT_THAT(getError(bytecode.substr(0, 40)), HasSubstr("bytecode"));
}

TEST_F(UserFileTest, NamesWhatIsWrong) {
  EXPECT_THAT(getError(""), HasSubstr("empty"));
  EXPECT_THAT(getError("\177ELF\2\1"), HasSubstr("binary"));
  EXPECT_THAT(getError("func.func private @f()"), HasSubstr("no function"));
  EXPECT_THAT(getError(repeat("module {", 100000)), HasSubstr("256 levels"));
  for (const char *link : {"- ", "i + "})
    EXPECT_THAT(
        getError("#m = affine_map<(i) -> (" + repeat(link, 100000) + "i)>"),
        HasSubstr("1024 operators"));
  for (auto [path, cause] : {std::pair("/", "directory"),
                             {"/no/such/file", "No such file"},
                             {"/dev/zero", "64 MiB"}})
    EXPECT_THAT(llvm::toString(readUserFile(path, *context).takeError()),
                HasSubstr(cause));
}

} // namespace
