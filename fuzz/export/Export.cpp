// Chooses the form of a test. The forms are tried with lit, the plainest first,
// and the first that behaves as the oracle says it should is taken.

#include "fuzz/export/Export.h"

#include "fuzz/export/BugReport.h"
#include "fuzz/export/Calls.h"
#include "fuzz/export/Configuration.h"
#include "fuzz/export/Reasons.h"
#include "fuzz/export/TestPlan.h"
#include "fuzz/export/TestWriter.h"
#include "oracle/compiler/Crash.h"
#include "oracle/compiler/FullPipeline.h"
#include "oracle/compiler/Overrides.h"
#include "oracle/inputs/InputTrials.h"
#include "oracle/judge/Compare.h"
#include "oracle/judge/ProgramFacts.h"
#include "oracle/support/Text.h"

#include "llvm/Support/Path.h"

#include <cmath>

using namespace llvm;
using namespace tilefuzz;

namespace {

class Exporter {
public:
  Exporter(const FindingToExport &finding, Oracle &oracle);

  LitTest chooseTest(bool isQuick);

private:
  using Form = llvm::function_ref<LitTest(ArrayRef<std::string> lowering)>;

  bool behaves(LitTest &test) const;
  std::optional<LitTest> tryLowerings(tilefuzz::Target target, Form form) const;
  std::optional<LitTest> tryCompiling() const;
  std::optional<LitTest> tryExecuting();
  std::optional<LitTest> tryAsserting(ArrayRef<CheckedCall> calls,
                                      ArrayRef<Lengths> lengths) const;
  bool failsOnHost();
  bool holdsAt(const CheckedCall &call, Lengths lengths) const;

  Case theCase;
  const Judgement &judgement;
  const bool fails;
  const OracleOptions &oracleOptions;
  Oracle &oracle;
  mlir::func::FuncOp function;
  TestPlan plan;
  TestWriter writer;
};

} // namespace

static Case complete(const Case &given) {
  Case theCase = given.clone();
  completeCase(theCase);
  return theCase;
}

/// The oracle allows a slow case ten times its limit. A hang that it has
/// confirmed in that way need not be waited out again.
static double getSecondsAllowed(const Judgement &judgement,
                                const OracleOptions &oracleOptions) {
  return oracleOptions.timeout *
         (judgement.verdict == Verdict::Timeout ? 1 : 10);
}

/// The finding's message, without the folders of the files that it names.
static std::string getPortableMessage(const FindingToExport &finding,
                                      const OracleOptions &oracleOptions) {
  std::set<StringRef> paths{oracleOptions.tools.opt.path,
                            oracleOptions.tools.backend.translate,
                            oracleOptions.tools.backend.llc};
  finding.theCase.program.get().walk([&](mlir::Operation *op) {
    if (auto location = op->getLoc()->findInstanceOf<mlir::FileLineColLoc>())
      paths.insert(location.getFilename());
  });
  std::string message = finding.judgement.message;
  for (StringRef path : paths)
    if (path.contains('/'))
      message = replaceAll(message, path, sys::path::filename(path));
  return message;
}

static LitTest startTest(const FindingToExport &finding,
                         const OracleOptions &oracleOptions) {
  const Judgement &judgement = finding.judgement;
  LitTest test;
  if (isFinding(judgement.verdict))
    test.description = {"Guards against a defect: " + getTitle(judgement) + ".",
                        getPortableMessage(finding, oracleOptions)};
  else
    test.description = {"The schedule must not change what @" +
                        finding.theCase.entry + " computes."};
  if (finding.known)
    test.description.push_back("Known issue: " + finding.known->id + " " +
                               finding.known->link);
  test.expectsFailure = finding.expectsFailure;
  // A compiler that has gone astray may ask for all the memory there is.
  test.limitsMemory = judgement.verdict == Verdict::CompilerCrash ||
                      judgement.verdict == Verdict::Timeout;
  // A stray read may do no harm in one run.
  test.repeats = judgement.verdict == Verdict::CompilerCrash &&
                 (judgement.flaky || judgement.cause == memoryFaultCause);
  // The limit is on the clock, and the machine may be busy.
  double least = judgement.verdict == Verdict::Timeout ? 5 : 60;
  test.seconds = std::ceil(
      std::clamp(getSecondsAllowed(judgement, oracleOptions), least, 1e6));
  return test;
}

Exporter::Exporter(const FindingToExport &finding, Oracle &oracle)
    : theCase(complete(finding.theCase)), judgement(finding.judgement),
      fails(isFinding(judgement.verdict)), oracleOptions(oracle.getOptions()),
      oracle(oracle),
      function(
          theCase.program->lookupSymbol<mlir::func::FuncOp>(theCase.entry)),
      plan(planTest(theCase, oracle,
                    getSecondsAllowed(judgement, oracleOptions))),
      writer(theCase, plan.steps, oracleOptions,
             startTest(finding, oracleOptions)) {}

/// If `test` fails as the finding did, it gets the reasons that say so.
bool Exporter::behaves(LitTest &test) const {
  TestRun run = runTest(test, oracleOptions);
  if (run.passed())
    return !fails || judgement.flaky;
  // Only a run can tell whether execution shows what the interpreter saw.
  if (!run.failed())
    return judgement.symptom.stage != Stage::Interpreter;
  test.reasons = findReasons(run, judgement, test.executes);
  return !test.reasons.empty();
}

std::optional<LitTest> Exporter::tryLowerings(tilefuzz::Target target,
                                              Form form) const {
  const Lowerings &lowerings = plan.getLowerings(target);
  std::vector<std::string> first = lowerings.generous;
  // That pass suits its steps to whatever IR it is given.
  if (target == tilefuzz::Target::Sme && writer.usesOwnPasses() &&
      !oracleOptions.tools.hasToolchain())
    first = {lowerToSmePass.str()};
  if (LitTest test = form(first); behaves(test))
    return test;
  if (first != lowerings.exact)
    if (LitTest test = form(lowerings.exact); behaves(test))
      return test;
  return std::nullopt;
}

std::optional<LitTest> Exporter::tryCompiling() const {
  if (!plan.finished) {
    LitTest test = writer.runSchedule();
    return behaves(test) ? std::optional(test) : std::nullopt;
  }
  return tryLowerings(
      theCase.machine.target, [&](ArrayRef<std::string> lowering) {
        return judgement.symptom.stage == Stage::Backend
                   ? writer.runBackend(lowering, judgement.coverage)
                   : writer.runLowering(lowering);
      });
}

/// What a scalable program computes may depend on either length.
bool Exporter::holdsAt(const CheckedCall &call, Lengths lengths) const {
  if (!ProgramFacts::of(*theCase.program).isScalable)
    return true;
  mlir::FunctionType signature = mlir::func::FuncOp(function).getFunctionType();
  return all_of(std::array{lengths.svl, lengths.vl}, [&](unsigned bits) {
    Interpretation run = interpret(function, call.arguments, {bits / 128});
    return run.status == Interpretation::Status::Finished &&
           !compare(call.expected,
                    selectOutputs(signature, std::move(run.outputs)),
                    getOutputNames(signature));
  });
}

bool Exporter::failsOnHost() {
  if (!fails || plan.isScalable)
    return false;
  Case onHost = theCase.clone();
  onHost.machine = {tilefuzz::Target::Host, {}, theCase.machine.optLevel};
  onHost.inputs = judgement.symptom.inputs;
  return isFinding(oracle.judge(onHost, JudgeOptions::quick()).verdict);
}

/// A slice may exceed its source and still touch nothing that it should not.
/// MLIR's own runtime checks show that, but they also object to some sound ops,
/// so they must accept the program as it was.
std::optional<LitTest> Exporter::tryAsserting(ArrayRef<CheckedCall> calls,
                                              ArrayRef<Lengths> lengths) const {
  if (judgement.verdict != Verdict::MemoryError || writer.usesOwnPasses())
    return std::nullopt;
  const Lowerings &lowerings = plan.isScalable ? plan.sme : plan.host;
  std::vector<std::string> lowering{"generate-runtime-verification"};
  append_range(lowering, lowerings.generous);
  auto writeWith = [&](const TestWriter &each) {
    return plan.isScalable
               ? each.runUnderQemu(lowering, judgement.coverage, calls, lengths)
               : each.runOnHost(lowering, calls);
  };
  LitTest test = writeWith(writer);
  if (!behaves(test) ||
      !runTest(writeWith(writer.withoutSchedule()), oracleOptions).passed())
    return std::nullopt;
  return test;
}

std::optional<LitTest> Exporter::tryExecuting() {
  if (!plan.finished || judgement.verdict == Verdict::Race ||
      judgement.cause == "leak")
    return std::nullopt;
  std::vector<Lengths> lengths = getCandidateLengths(theCase, judgement, plan);
  std::vector<CheckedCall> calls =
      prepareCalls(theCase, judgement, lengths.front(), oracle);
  if (calls.empty())
    return std::nullopt;
  lengths.erase(remove_if(drop_begin(lengths),
                          [&](Lengths each) {
                            return !all_of(calls, [&](const CheckedCall &call) {
                              return holdsAt(call, each);
                            });
                          }),
                lengths.end());

  // On the host, mlir-runner would stand in for a toolchain's backend.
  if (theCase.machine.target == tilefuzz::Target::Host ||
      (!oracleOptions.tools.hasToolchain() && failsOnHost()))
    if (std::optional<LitTest> test = tryLowerings(
            tilefuzz::Target::Host, [&](ArrayRef<std::string> lowering) {
              return writer.runOnHost(lowering, calls);
            }))
      return test;
  std::optional<LitTest> test =
      tryLowerings(tilefuzz::Target::Sme, [&](ArrayRef<std::string> lowering) {
        return writer.runUnderQemu(lowering, judgement.coverage, calls,
                                   lengths);
      });
  return test ? test : tryAsserting(calls, lengths);
}

LitTest Exporter::chooseTest(bool isQuick) {
  Stage stage = judgement.symptom.stage;
  std::optional<LitTest> test;
  // The other forms know nothing of a reference pipeline.
  if (!isQuick && (oracleOptions.tools.referencePipeline.empty() ||
                   (stage == Stage::Passes && !plan.finished)))
    test = fails && (stage == Stage::Passes || stage == Stage::Backend)
               ? tryCompiling()
               : tryExecuting();
  if (!test) {
    test = writer.runTilefuzz();
    if (fails)
      test->reasons = {"tilefuzz: {{@.*}}: " +
                       getName(judgement.verdict).str()};
  }
  return *test;
}

FileSet tilefuzz::exportFinding(const FindingToExport &finding,
                                Oracle &oracle) {
  LitTest test = Exporter(finding, oracle).chooseTest(finding.isQuick);
  FileSet files = test.pathFiles;
  files[testFile.str()] = test.print();
  if (isFinding(finding.judgement.verdict))
    files[reportFile.str()] =
        printBugReport(finding, test, oracle.getOptions());
  return files;
}
