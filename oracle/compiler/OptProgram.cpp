#include "oracle/compiler/OptProgram.h"

#include "oracle/case/Context.h"
#include "oracle/case/Pipelines.h"
#include "oracle/compiler/Batch.h"
#include "oracle/compiler/ForeignIr.h"
#include "oracle/compiler/OlderForms.h"
#include "oracle/support/Text.h"

#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
using namespace tilefuzz;

static constexpr StringLiteral emptyModule = "module {}";

static std::string getPreloadPass() {
  return ("transform-preload-library{transform-library-paths=" +
          scriptPlaceholder + "}")
      .str();
}

std::string tilefuzz::getPasses(const Step &step) {
  return step.isScript() ? getPreloadPass() + ",transform-interpreter"
                         : step.text;
}

std::string tilefuzz::describeLack(StringRef message) {
  constexpr size_t longest = 120;
  StringRef complaint = message.split(": ").second;
  return toOneLine((complaint.empty() ? message : complaint)
                       .split(" (tried ")
                       .first.take_front(longest));
}

ToolCall OptProgram::makeCall(const Step &step, std::string input,
                              double seconds) const {
  ToolCall call{{path},
                std::move(input),
                getPasses(step),
                step.isScript() ? respellForOlder(step.text, olderForms) : "",
                Batching::None,
                seconds};
  append_range(call.command, flags);
  return call;
}

ToolCall OptProgram::makeFlagCall(const Step &step, std::string input,
                                  double seconds) const {
  ToolCall call = makeCall({}, std::move(input), seconds);
  StringRef options = getStepOptions(step);
  call.command.push_back(
      ("--" + getStepName(step) + (options.empty() ? "" : "=") + options)
          .str());
  return call;
}

bool OptProgram::takesOnlyAsFlag(const Step &step, double seconds,
                                 const ToolCaller &call) const {
  if (step.isScript() || step.text.empty() || step.text.ends_with(')'))
    return false;
  // No other flag may be given this way, since a case file names the step.
  ToolRun nested = call(makeCall(step, emptyModule.str(), seconds));
  return StringRef(nested.errors).contains(nestingComplaint) &&
         call(makeFlagCall(step, emptyModule.str(), seconds)).succeeded();
}

std::optional<std::string>
OptProgram::findComplaint(const Step &step, double seconds,
                          const ToolCaller &call) const {
  ToolCall question = makeCall(step, emptyModule.str(), seconds);
  if (step.isScript()) {
    question.passes =
        (dumps ? firstDumpPass.str() + "," : "") + getPreloadPass();
    question.batching = batching;
  }
  ToolRun run = call(question);
  return run.declined() ? std::optional(run.getComplaint()) : std::nullopt;
}

std::optional<std::string> OptProgram::convertToGeneric(StringRef source,
                                                        double seconds) const {
  ToolCall call = makeCall({}, source.str(), seconds);
  append_values(call.command, "--allow-unregistered-dialect",
                "--mlir-print-op-generic", "--mlir-print-debuginfo");
  ToolRun run = runQuickly(call);
  return run.succeeded() ? std::optional(run.output) : std::nullopt;
}

/// A script may go by its arguments, so each pipeline has to be among them.
static bool isScriptFile(StringRef path) {
  auto start = MemoryBuffer::getFileSlice(path, 2, 0);
  return start && (*start)->getBuffer() == "#!";
}

static Batching findBatching(const OptProgram &program, double seconds) {
  std::vector<ToolCall> calls;
  for (StringRef name : {"@a", "@b"})
    calls.push_back(program.makeCall(Step::passes(firstDumpPass.str()),
                                     ("module " + name + " {}").str(),
                                     seconds));
  Batching wanted = Batching::SamePasses;
  if (!isScriptFile(program.path)) {
    wanted = Batching::AnyPasses;
    calls.back().passes += "," + laterDumpPass.str();
  }
  std::optional<ToolRun> last = runTogether(calls).back();
  bool works = last && last->succeeded() &&
               StringRef(last->output).contains("@b") &&
               StringRef(last->errors).contains(laterDumpHeading) ==
                   (wanted == Batching::AnyPasses);
  return works ? wanted : Batching::None;
}

static std::set<std::string> findOlderForms(const OptProgram &program,
                                            double seconds) {
  std::vector<StringRef> samples;
  for (const OlderForm &form : getOlderForms())
    samples.push_back(form.sample);
  ToolCall call = program.makeCall({}, join(samples, "\n// -----\n"), seconds);
  call.command.emplace_back("--split-input-file");
  ToolRun run = runAlone(call);
  SmallVector<StringRef> outputs;
  StringRef(run.output).split(outputs, "// -----\n");
  if (outputs.size() != samples.size())
    return {};
  std::unique_ptr<mlir::MLIRContext> context = createContext();
  auto normalize = [&](StringRef text) {
    auto module = parseFromOthers(text, {}, *context);
    return module ? printForOthers(**module) : "";
  };
  std::set<std::string> needed;
  for (auto [form, output] : zip_equal(getOlderForms(), outputs))
    if (form.sample.empty() ? !needed.empty()
                            : normalize(output) != normalize(form.sample))
      needed.insert(form.name.str());
  return needed;
}

Error tilefuzz::probe(OptProgram &program, double seconds) {
  ToolRun run = runAlone(program.makeCall(Step::passes(firstDumpPass.str()),
                                          emptyModule.str(), seconds));
  if (run.declined())
    if (std::optional<std::string> complaint =
            program.findComplaint({}, seconds, callDirectly))
      return createStringError(*complaint);
  if (!run.succeeded() && !run.declined())
    return Error::success();
  program.dumps = StringRef(run.errors).contains(firstDumpHeading);
  if (program.dumps)
    program.batching = findBatching(program, seconds);
  program.olderForms = findOlderForms(program, seconds);
  return Error::success();
}
