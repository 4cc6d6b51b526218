#include "fuzz/llvmstyle/TestText.h"

#include "fuzz/export/StandIns.h"
#include "fuzz/export/TestWriter.h"
#include "fuzz/llvmstyle/Scripts.h"
#include "oracle/case/Pipelines.h"

#include "oracle/compiler/Backend.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace tilefuzz;

std::string tilefuzz::spellSteps(ArrayRef<Step> steps, bool asFlags) {
  // A flag cannot nest a pass that runs on an interface, as this one does.
  if (!asFlags || llvm::any_of(steps, [](const Step &step) {
        return getStepName(step) == "convert-arm-sme-to-llvm";
      }))
    return " -pass-pipeline=" +
           quoteForLit(
               "builtin.module(" +
               llvm::join(llvm::map_range(steps, std::mem_fn(&Step::text)),
                          ",") +
               ")");
  std::string flags;
  for (const Step &step : steps) {
    flags += " " + quoteForLit("-" + getStepName(step).str());
    if (StringRef options = getStepOptions(step).trim(); !options.empty())
      flags += "=" + quoteForLit(options);
  }
  return flags;
}

LogicalResult tilefuzz::makeSelfContained(ModuleOp file, Schedule &steps,
                                          bool erasesScripts) {
  for (Step &step : steps)
    if (std::optional<std::string> script = findStandInScript(step.text))
      step = Step::script(*script);
  if (llvm::any_of(steps, needsTilefuzzOpt))
    return failure();
  auto last = llvm::find_if(llvm::reverse(steps), std::mem_fn(&Step::isScript));
  if (erasesScripts && last != steps.rend())
    steps.insert(last.base(),
                 Step::passes("test-transform-dialect-erase-schedule"));
  return embedScripts(file, steps);
}

std::vector<Schedule> tilefuzz::getTestLowerings(const Lowerings &lowerings,
                                                 Target target) {
  Schedule whole;
  Schedule brief;
  for (const std::string &pass : lowerings.generous) {
    Step step = Step::passes(pass);
    whole.push_back(step);
    StringRef name = getStepName(step);
    // LLVM's own pipelines for tests do what these do.
    bool isCovered =
        name.contains("arm-sme") || name == "enable-arm-streaming" ||
        llvm::is_contained({"convert-linalg-to-loops", "convert-vector-to-scf",
                            "expand-strided-metadata", "lower-affine",
                            "convert-scf-to-cf", "convert-vector-to-llvm",
                            "convert-to-llvm", "reconcile-unrealized-casts"},
                           name);
    bool isSpare = !llvm::is_contained(lowerings.exact, pass) &&
                   llvm::is_contained({"convert-bufferization-to-memref",
                                       "lower-vector-multi-reduction"},
                                      name);
    if (name == "one-shot-bufferize")
      brief.push_back(
          Step::passes("one-shot-bufferize{bufferize-function-boundaries}"));
    else if (!isCovered && !isSpare)
      brief.push_back(step);
  }
  if (target == Target::Sme)
    brief.push_back(Step::passes("test-lower-to-arm-sme"));
  brief.push_back(Step::passes("test-lower-to-llvm"));
  return {brief, whole};
}

std::string tilefuzz::getRunnerCommand(const MachineSettings &machine,
                                       Target target,
                                       const Coverage &coverage) {
  std::string flags;
  for (const std::string &flag :
       getLlcFlags(getCompiledMachine(machine, target, coverage))) {
    // The runner would also optimize the IR at any other level than 0.
    StringRef name = flag;
    if (name == "-O0" ||
        !(name.starts_with("-O") || name.starts_with("-mtriple") ||
          name.starts_with("-relocation-model")))
      flags += " " + quoteForLit(flag);
  }
  flags += " -entry-point-result=void -shared-libs=";
  if (target == Target::Host)
    return "mlir-runner" + flags + "%mlir_c_runner_utils";
  return "%mcr_aarch64_cmd -march=aarch64" + flags +
         "%native_mlir_c_runner_utils,%native_mlir_arm_runner_utils,"
         "%native_arm_sme_abi_shlib";
}

/// A directive can only stand within a string of the IR, where an escape means
/// the same.
static std::string hideDirectives(StringRef line) {
  return replaceMatches(line.rtrim().str(), directivePattern, "\\1\\\\3A");
}

std::string tilefuzz::printTestBody(ModuleOp file, ArrayRef<std::string> checks,
                                    ArrayRef<std::string> printed) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  file.print(stream, OpPrintingFlags().printLargeElementsAttrWithHex(-1));
  std::string body;
  for (const std::string &check : checks)
    body += "// " + check + "\n";
  // The parser supplies a module that has nothing to say.
  bool isUnwrapped = false;
  bool isInMain = false;
  for (StringRef line : llvm::split(text, '\n')) {
    if (line == "module {" || (isUnwrapped && line == "}")) {
      isUnwrapped = !isUnwrapped;
      continue;
    }
    if (isUnwrapped)
      line.consume_front("  ");
    StringRef op = line.ltrim();
    if (op.empty())
      continue;
    if (op.starts_with("module attributes {transform."))
      body += "\n";
    isInMain |= op.starts_with("func.func @main(");
    if (isInMain && op.starts_with("vector.print ") && !printed.empty()) {
      body +=
          line.drop_back(op.size()).str() + "// CHECK: " + printed[0] + "\n";
      printed = printed.drop_front();
    }
    body += hideDirectives(line) + "\n";
  }
  return body;
}

std::string tilefuzz::printLlvmIrBody(StringRef ir,
                                      ArrayRef<std::string> checks) {
  std::string body;
  for (const std::string &check : checks)
    body += "; " + check + "\n";
  for (StringRef line : llvm::split(ir.rtrim(), '\n'))
    body += hideDirectives(line) + "\n";
  return body;
}
