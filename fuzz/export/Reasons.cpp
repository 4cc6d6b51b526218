#include "fuzz/export/Reasons.h"

#include "oracle/compiler/Crash.h"
#include "oracle/support/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace tilefuzz;

/// A pattern for the start of `line`, at any address. Neither lit nor FileCheck
/// finds a directive in it.
static std::string toReason(StringRef line) {
  constexpr size_t maxLength = 120;
  std::string text =
      replaceAll(toOneLine(line.take_front(maxLength)), "{{", "{{[{][{]}}");
  text = replaceAll(text, "END.", "END{{[.]}}");
  text = replaceMatches(text, "0x[0-9a-f]{6,}", "{{.*}}");
  return replaceMatches(text, directivePattern, "\\1{{:}}");
}

/// From `start` to the end of its line; empty if `output` lacks it.
static StringRef findRestOfLine(StringRef output, StringRef start) {
  return output.substr(output.find(start)).split('\n').first;
}

static std::string explainCrash(StringRef output, const Judgement &finding) {
  // Where a stray read ends depends on the addresses of the run. The outer
  // frames vary least.
  bool isStray = finding.cause == memoryFaultCause;
  if (!isStray)
    for (StringRef start : {"Sanitizer: ", "runtime error: ", "LLVM ERROR: ",
                            "Assertion ", "UNREACHABLE "})
      if (StringRef line = findRestOfLine(output, start); !line.empty()) {
        for (StringRef detail :
             {" at /", " on address", " on unknown", "<(", " (pid="})
          line = line.split(detail).first;
        return toReason(line);
      }
  std::vector<std::string> frames = finding.symptom.frames;
  if (isStray)
    std::reverse(frames.begin(), frames.end());
  for (const std::string &frame : frames)
    if (output.contains(frame))
      return toReason(frame);
  StringRef ending = findRestOfLine(output, "killed by SIG");
  return ending.ends_with("SIGKILL") ? "" : ending.str();
}

/// The diagnostic must start as the one that the oracle saw.
static std::string explainInvalidIr(StringRef output,
                                    const Judgement &finding) {
  constexpr size_t comparedLength = 24;
  for (StringRef line : split(output, '\n')) {
    if (line.contains("error: "))
      line = line.split("error: ").second;
    if (line.size() >= comparedLength / 2 &&
        StringRef(finding.message).contains(line.take_front(comparedLength)))
      return toReason(line);
  }
  return "";
}

static std::string explainCheck(StringRef output, const Judgement &finding) {
  StringRef summary = output.split('\n').first;
  // Under `not`, FileCheck fails in silence.
  if (summary == "exit status 1")
    return summary.str();
  // The start of a forbidden pattern is enough to name it.
  if (summary.starts_with("found "))
    return toReason(summary.split("{{").first.split("[[").first.rtrim(" %("));
  if (!summary.starts_with("expected "))
    return "";
  // A wrong value that the oracle did not see as well may be a random one.
  auto [expected, got] = summary.split(", got ");
  StringRef seen =
      StringRef(finding.message).split(", got ").second.split(';').first;
  SmallVector<StringRef> values;
  SplitString(got, values, " ,");
  return toReason(is_contained(values, seen) ? summary : expected);
}

static std::string explainFault(const TestRun &run) {
  StringRef output = run.output;
  // Our runtime says what went wrong, unless the stack is too damaged for that.
  if (run.tool == "qemu" && (output.contains("killed by SIGSEGV") ||
                             output.starts_with("error: Segmentation fault")))
    return "Segmentation fault";
  if (run.tool == "qemu" && output.starts_with("error: "))
    return toReason(output.split('\n').first);
  StringRef ending = findRestOfLine(output, "killed by SIG");
  if (ending.ends_with("SIGKILL") || output.contains("LLVM ERROR: "))
    return "";
  // A damaged heap shows in either way.
  if (run.tool == "mlir-runner" &&
      (ending.ends_with("SIGSEGV") || ending.ends_with("SIGABRT")))
    return "killed by {{SIGSEGV|SIGABRT}}";
  return ending.str();
}

static std::string explainFailure(const TestRun &run, const Judgement &finding,
                                  bool checksOutput) {
  if (!isFinding(finding.verdict))
    return "";
  if (run.tool == "FileCheck")
    return checksOutput ? explainCheck(run.output, finding) : "";
  Stage stage = finding.symptom.stage;
  bool whileCompiling = stage == Stage::Passes || stage == Stage::Backend;
  bool isRunner = run.tool == "mlir-runner" || run.tool == "qemu";
  if (whileCompiling == isRunner)
    return "";
  if (finding.verdict == Verdict::Timeout)
    return findRestOfLine(run.output, "killed by SIGKILL").str();
  if (isRunner)
    return explainFault(run);
  return finding.verdict == Verdict::InvalidIr
             ? explainInvalidIr(run.output, finding)
             : explainCrash(run.output, finding);
}

std::vector<std::string> tilefuzz::findReasons(const TestRun &run,
                                               const Judgement &finding,
                                               bool checksOutput) {
  std::string text = explainFailure(run, finding, checksOutput);
  if (text.empty())
    return {};
  return {run.tool + ": " + text};
}
