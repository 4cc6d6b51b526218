#include "oracle/compiler/ExternalOpt.h"

#include "oracle/case/Context.h"
#include "oracle/compiler/Crash.h"

#include "mlir/Parser/Parser.h"
#include "llvm/Support/FormatVariadic.h"

#include <sys/mman.h>
#include <unistd.h>

using namespace mlir;
using namespace tilefuzz;

static constexpr StringLiteral preloadPass = "transform-preload-library";

/// Custom syntax, because an older parser silently drops what it does not know
/// of the generic one.
static std::string print(ModuleOp module) {
  std::string text;
  llvm::raw_string_ostream(text) << module;
  return text;
}

static std::string getFirstError(StringRef errors) {
  if (errors.contains("error: "))
    errors = errors.split("error: ").second;
  return errors.trim().split('\n').first.str();
}

ExternalOpt::Run ExternalOpt::invoke(StringRef passes, StringRef input,
                                     ArrayRef<std::string> flags) const {
  std::vector<std::string> command{program.path};
  llvm::append_range(command, program.flags);
  llvm::append_range(command, flags);
  if (!passes.empty())
    command.push_back(("--pass-pipeline=builtin.module(" + passes + ")").str());
  llvm::Expected<std::unique_ptr<Child>> child = Child::spawn(command, input);
  if (!child)
    return {{Ending::Kind::Exited, 127}, "", toString(child.takeError())};
  Ending ending = (*child)->finish(seconds);
  return {ending, (*child)->getOutput(), (*child)->getErrors()};
}

bool ExternalOpt::Run::succeeded() const {
  return ending.kind == Ending::Kind::Exited && ending.code == 0 &&
         !hasSanitizerReport(errors);
}

bool ExternalOpt::Run::declined() const {
  return ending.kind == Ending::Kind::Exited && ending.code != 0 &&
         !hasCrashReport(errors);
}

std::optional<std::string> ExternalOpt::findComplaint(StringRef passes) const {
  Run run = invoke(passes, "module {}");
  // A crash or a hang is a finding, and not a complaint.
  if (!run.declined())
    return std::nullopt;
  std::string complaint = getFirstError(run.errors);
  return complaint.empty() ? run.ending.describe() : complaint;
}

Result<OwningOpRef<ModuleOp>> ExternalOpt::read(StringRef text,
                                                MLIRContext &context) {
  ErrorCollector errors(context);
  OwningOpRef<ModuleOp> module;
  if (!text.trim().empty())
    module = parseSourceString<ModuleOp>(text, &context, "output of --opt");
  if (!module)
    return Failure::unsupported(llvm::formatv(
        "LLVM 22 cannot read what {0} printed: {1}", program.path,
        text.trim().empty() ? "nothing" : errors.getFirstMessage()));
  return module;
}

std::optional<Failure> ExternalOpt::makeRoundTrip(ModuleOp module) {
  std::string text = print(module);
  if (text == ours)
    return std::nullopt;
  Run run = invoke("", text);
  if (run.declined())
    return Failure::unsupported(program.path + " cannot read the program: " +
                                getFirstError(run.errors));
  if (!run.succeeded())
    return explain(run, "");
  Result<OwningOpRef<ModuleOp>> returned =
      read(run.output, *module.getContext());
  if (!returned)
    return returned.failure();
  if (print(**returned) != text)
    return Failure::unsupported(program.path +
                                " reads the program differently from LLVM 22");
  ours = std::move(text);
  theirs = std::move(run.output);
  return std::nullopt;
}

Failure ExternalOpt::explain(const Run &run, StringRef passes) {
  if (run.ending.kind == Ending::Kind::OutOfTime)
    return {
        Verdict::Timeout, "compilation",
        llvm::formatv("{0} did not finish in {1} s", program.path, seconds)};
  if (!run.declined()) {
    frames = getTopFramesOfDump(run.errors);
    Failure crash = describeCrash(program.path, run.ending, run.errors);
    crash.message += describeFrames(frames);
    return crash;
  }
  StringRef setUp =
      passes.starts_with(preloadPass) ? passes.split(',').first : passes;
  if (std::optional<std::string> complaint = findComplaint(setUp))
    return Failure::unsupported(program.path +
                                " does not take the step: " + *complaint);
  // The IR is invalid if the step succeeds once that version's verifier is off.
  std::string error = getFirstError(run.errors);
  Run unverified = invoke(passes, theirs,
                          {"--verify-each=false", "--mlir-print-op-generic"});
  if (unverified.succeeded())
    return {Verdict::InvalidIr, generalizeMessage(error),
            "the IR fails the verifier: " + error};
  return Failure::refused(error.empty() ? run.ending.describe() : error);
}

std::optional<Failure> ExternalOpt::run(const Step &step,
                                        OwningOpRef<ModuleOp> &module) {
  if (std::optional<Failure> failure = makeRoundTrip(*module))
    return failure;

  // A script goes in a file that has no name, so nothing is left behind.
  int file = memfd_create("tilefuzz-script", 0);
  llvm::raw_fd_ostream script(file, /*shouldClose=*/true, /*unbuffered=*/true);
  std::string passes = step.text;
  if (step.kind == Step::Kind::Script) {
    script << step.text;
    passes = llvm::formatv("{0}{{transform-library-paths=/proc/{1}/fd/{2}},"
                           "transform-interpreter",
                           preloadPass, getpid(), file);
  }
  Run run = invoke(passes, theirs);
  if (!run.succeeded())
    return explain(run, passes);
  if (run.output == theirs)
    return std::nullopt;

  Result<OwningOpRef<ModuleOp>> result =
      read(run.output, *module->getContext());
  if (!result)
    return result.failure();
  module = std::move(*result);
  ours = print(*module);
  theirs = std::move(run.output);
  return std::nullopt;
}
