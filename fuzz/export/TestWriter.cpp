#include "fuzz/export/TestWriter.h"

#include "fuzz/export/Configuration.h"
#include "fuzz/export/StandIns.h"
#include "oracle/case/Pipelines.h"
#include "oracle/compiler/Backend.h"
#include "oracle/compiler/OlderForms.h"
#include "oracle/runner/Guest.h"
#include "oracle/support/Installation.h"
#include "oracle/support/Text.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "oracle/compiler/Optimizer.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace tilefuzz;

static constexpr StringLiteral translateCommand =
    "mlir-translate --mlir-to-llvmir";

bool tilefuzz::needsTilefuzzOpt(const Step &step) {
  return step.isScript() ? StringRef(step.text).contains("\"tilefuzz-")
                         : isOwnPass(step);
}

/// Whether the mlir-opt lacks one of the passes of `steps` without plugins.
static bool needsPassPlugins(const Schedule &steps,
                             const OracleOptions &oracleOptions) {
  std::vector<std::string> passes;
  for (const Step &step : steps) {
    if (step.isScript() && StringRef(step.text).contains("registered_pass"))
      return true;
    if (!step.isScript() && !isOwnPass(step))
      passes.push_back(step.text);
  }
  std::string program = oracleOptions.tools.opt.path;
  if (program.empty())
    program = getLlvmToolsFolder() + std::string("/mlir-opt");
  return !passes.empty() &&
         OptProgram{program}.findComplaint(Step::passes(join(passes, ",")),
                                           oracleOptions.timeout, callDirectly);
}

TestWriter::TestWriter(const Case &theCase, Schedule givenSteps,
                       const OracleOptions &oracleOptions, LitTest givenBlank)
    : theCase(theCase), steps(std::move(givenSteps)),
      oracleOptions(oracleOptions), blank(std::move(givenBlank)) {
  const std::string &program = oracleOptions.tools.opt.path;
  StringRef folder = sys::path::parent_path(oracleOptions.tools.backend.llc);
  if (!folder.empty())
    toolchain = referToToolchain(folder, blank.pathFiles);
  if (program == (folder + "/mlir-opt").str())
    opt = toolchain + "/mlir-opt";
  else
    opt =
        program.empty() ? "%{mlir-opt}" : referToOpt(program, blank.pathFiles);
  for (const std::string &path : oracleOptions.tools.dialectPlugins)
    dialectFlags +=
        " --load-dialect-plugin=" + referToPlugin(path, blank.pathFiles);
  if (!oracleOptions.tools.passPlugins.empty() &&
      needsPassPlugins(steps, oracleOptions))
    for (const std::string &path : oracleOptions.tools.passPlugins)
      passFlags +=
          " --load-pass-plugin=" + referToPlugin(path, blank.pathFiles);
  addProgramParts(blank, theCase);
}

bool TestWriter::usesOwnPasses() const {
  return any_of(steps, needsTilefuzzOpt);
}

TestWriter TestWriter::withoutSchedule() const {
  TestWriter plain = *this;
  plain.steps.clear();
  return plain;
}

static std::string runPasses(const Twine &program,
                             ArrayRef<std::string> passes) {
  return (program + " --pass-pipeline=" +
          quoteForLit("builtin.module(" + join(passes, ",") + ")"))
      .str();
}

/// Steps share a run of their program, but for scripts, whose names clash, and
/// for pipelines that work only as flags.
void TestWriter::applySteps(Pipe &pipe, const Schedule &some,
                            const std::string &stockProgram) const {
  const OptProgram &theirs = oracleOptions.tools.opt;
  auto isFlag = [&](const Step &step) {
    return !theirs.path.empty() && &some == &steps && !isOwnPass(step) &&
           theirs.takesOnlyAsFlag(step, oracleOptions.timeout, callDirectly);
  };
  size_t next = 0;
  do {
    bool own = next < some.size() && needsTilefuzzOpt(some[next]);
    std::string command = "%{limit} " + (own ? "tilefuzz-opt" : stockProgram) +
                          dialectFlags +
                          (pipe.empty() ? " " + kernelPart.str() : "");
    if (next < some.size() && isFlag(some[next])) {
      pipe.push_back(
          command + " " +
          quoteForLit(theirs.makeFlagCall(some[next++], "", 0).command.back()));
      continue;
    }
    bool hasScript = false;
    std::vector<std::string> passes;
    for (; next < some.size() && needsTilefuzzOpt(some[next]) == own &&
           (passes.empty() || !isFlag(some[next]));
         ++next) {
      if (some[next].isScript() && std::exchange(hasScript, true))
        break;
      passes.push_back(some[next].isScript()
                           ? replaceAll(getPasses(some[next]),
                                        scriptPlaceholder,
                                        getScriptPart(some, next))
                           : some[next].text);
    }
    pipe.push_back(runPasses(command, passes));
  } while (next < some.size());
}

Pipe TestWriter::applySchedule() const {
  Pipe pipe;
  applySteps(pipe, steps, opt + passFlags);
  return pipe;
}

Pipe TestWriter::lower(ArrayRef<std::string> lowering) const {
  auto isLacked = [&](StringRef step) {
    return !toolchain.empty() && oracleOptions.history->lacked.contains(step);
  };
  Schedule loweringSteps;
  for (const std::string &passes : lowering)
    if (std::string taken = dropLackedOptions(passes, isLacked); !taken.empty())
      loweringSteps.push_back(Step::passes(taken));
  Pipe pipe = applySchedule();
  applySteps(pipe, loweringSteps, toolchain.empty() ? "mlir-opt" : opt);
  return pipe;
}

std::string TestWriter::getBackendTool(StringRef name) const {
  return (toolchain.empty() ? "" : toolchain + "/") + name.str();
}

/// Whether the driver or the C library has a function of that name.
static bool isTaken(StringRef name) {
  static const TargetLibraryInfoImpl library{Triple(smeTriple)};
  LibFunc function{};
  return is_contained({"main", "memrefCopy", "_start", "sincos", "sincosf"},
                      name) ||
         Regex("^print([A-Z][A-Za-z0-9]*)$").match(name) ||
         (library.getLibFunc(name, function) &&
          all_of(name, [](char c) { return isAlnum(c) || c == '_'; }));
}

static std::string getLinkedName(StringRef name) {
  return (isTaken(name) ? "kernel." : "") + name.str();
}

/// Names change only after the schedule, which may match on them.
Pipe TestWriter::lowerAndRename(ArrayRef<std::string> lowering) const {
  Pipe pipe = lower(lowering);
  for (auto function : theCase.program.get().getOps<mlir::func::FuncOp>())
    if (StringRef name = function.getName();
        !function.isExternal() && isTaken(name))
      pipe.push_back(
          formatv("sed 's/@{0}(/@{1}(/'", name, getLinkedName(name)));
  return pipe;
}

MachineSettings tilefuzz::getCompiledMachine(MachineSettings machine,
                                             tilefuzz::Target target,
                                             const Coverage &coverage) {
  if (target == machine.target)
    return addFeatures(std::move(machine), coverage.addedFeatures);
  machine.target = target;
  machine.cpu = machine.features = "";
  return machine;
}

std::string tilefuzz::getEmulatedCpu(Lengths lengths) {
  return formatv(
      "{0},sme-default-vector-length={1},sve-default-vector-length={2}",
      emulatedCpu, lengths.svl / 8, lengths.vl / 8);
}

Pipe TestWriter::generateCode(Pipe lowered, tilefuzz::Target target,
                              const Coverage &coverage) const {
  MachineSettings machine =
      getCompiledMachine(theCase.machine, target, coverage);
  std::erase_if(machine.backendFlags, [&](StringRef flag) {
    return oracleOptions.history->lacked.contains(flag);
  });
  auto run = [&](StringRef tool, ArrayRef<std::string> flags) {
    lowered.push_back("%{limit} " + getBackendTool(tool) + " " +
                      joinForLit(flags));
  };
  lowered.push_back(getBackendTool(translateCommand));
  if (!machine.llvmPasses.empty())
    run("opt", getOptFlags(machine));
  run("llc", getLlcFlags(machine));
  return lowered;
}

LitTest TestWriter::finish(LitTest test) const {
  addStandInParts(test);
  addSettingsPart(test, theCase);
  return test;
}

LitTest TestWriter::checkOutput(Pipe pipe, StringRef pattern) const {
  LitTest test = blank;
  pipe.emplace_back("FileCheck checks.txt");
  test.commands = {pipe};
  test.parts.emplace_back("checks.txt", ("// CHECK: " + pattern).str());
  return finish(test);
}

/// Matches the function called `name` at any level of MLIR.
static std::string getFunctionPattern(StringRef name) {
  bool isPlain = Regex("^[A-Za-z_][A-Za-z0-9_.]*$").match(name);
  return "func {{.*}}@" + (isPlain ? name.str() + "(" : "");
}

LitTest TestWriter::runSchedule() const {
  return checkOutput(applySchedule(), getFunctionPattern(theCase.entry));
}

LitTest TestWriter::runLowering(ArrayRef<std::string> lowering) const {
  return checkOutput(lower(lowering), getFunctionPattern(theCase.entry));
}

LitTest TestWriter::runBackend(ArrayRef<std::string> lowering,
                               const Coverage &coverage) const {
  return checkOutput(
      generateCode(lower(lowering), theCase.machine.target, coverage),
      ",@function");
}

Driver TestWriter::makeDriver(ArrayRef<CheckedCall> calls) const {
  return buildDriver(theCase, getLinkedName(theCase.entry), calls);
}

static std::string lowerDriver(const Driver &driver, StringRef flags) {
  return formatv("mlir-opt{0} --convert-scf-to-cf{1} --convert-to-llvm "
                 "--reconcile-unrealized-casts",
                 flags, driver.usesVectors ? " --convert-vector-to-llvm" : "");
}

LitTest TestWriter::runOnHost(ArrayRef<std::string> lowering,
                              ArrayRef<CheckedCall> calls) const {
  Driver driver = makeDriver(calls);
  LitTest test = blank;
  test.executes = true;
  Pipe kernel = lowerAndRename(lowering);
  kernel.back() += " > lowered.mlir";
  test.commands = {
      kernel,
      {"cat main.mlir lowered.mlir",
       lowerDriver(driver, "") + " -o whole.mlir"},
      {"%{limit} mlir-runner whole.mlir --link-nested-modules "
       "--entry-point-result=void --shared-libs=%{mlir_c_runner_utils}",
       "FileCheck main.mlir"}};
  test.parts.emplace_back("main.mlir", driver.text);
  return finish(test);
}

LitTest TestWriter::runUnderQemu(ArrayRef<std::string> lowering,
                                 const Coverage &coverage,
                                 ArrayRef<CheckedCall> calls,
                                 ArrayRef<Lengths> lengths) const {
  Driver driver = makeDriver(calls);
  LitTest test = blank;
  test.executes = true;
  Pipe kernel =
      generateCode(lowerAndRename(lowering), tilefuzz::Target::Sme, coverage);
  kernel.back() += " -filetype=obj -o kernel.o";
  // The generic functions let the runtime tell arguments from other buffers.
  test.commands = {
      kernel,
      {lowerDriver(driver, " main.mlir "
                           "--finalize-memref-to-llvm=use-generic-functions"),
       translateCommand.str(),
       formatv("llc -mtriple={0} -filetype=obj -o main.o", smeTriple)},
      {"ld.lld main.o kernel.o %{runtime} -o test.exe"}};
  for (Lengths each : lengths)
    test.commands.push_back(
        {"%{limit} %{qemu} -cpu " + getEmulatedCpu(each) + " ./test.exe",
         "FileCheck main.mlir"});
  test.parts.emplace_back("main.mlir", driver.text);
  return finish(test);
}

LitTest TestWriter::runTilefuzz() const {
  std::string command = formatv(
      "tilefuzz check \"%s\" --known=none --timeout={0}{1}{2} {3}",
      format("%g", oracleOptions.timeout), passFlags, dialectFlags,
      oracleOptions.tools.opt.path.empty() ? "%{opt-flag}" : "--opt=" + opt);
  if (!toolchain.empty())
    command += " --toolchain=" + toolchain;
  std::vector<std::string> trusted;
  for (const Step &step : oracleOptions.tools.referencePipeline)
    trusted.push_back(step.text);
  if (!trusted.empty())
    command += " --reference-pipeline=" + quoteForLit(join(trusted, ","));
  if (theCase.machine.target == tilefuzz::Target::Sme)
    command += " --qemu=%{qemu}";
  LitTest test = blank;
  test.seconds = 0;
  test.commands = {{command}};
  return finish(test);
}
