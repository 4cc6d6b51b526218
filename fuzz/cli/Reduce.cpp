// tilefuzz reduce.

#include "fuzz/cli/CaseFlags.h"
#include "fuzz/cli/Commands.h"
#include "fuzz/identity/Signature.h"
#include "fuzz/reduce/Size.h"
#include "fuzz/triage/Explanation.h"
#include "oracle/case/CaseFormat.h"
#include "oracle/support/Files.h"
#include "oracle/support/WorkerPool.h"

using namespace llvm;
using namespace tilefuzz;

namespace {

struct Failing {
  LoadedCase *loaded = nullptr;
  Diagnosis diagnosis;
};

} // namespace

static Diagnosis examine(LoadedCase &loaded, Triage &triage) {
  if (loaded.misfit)
    return {Judgement::of(Failure::unsupported(*loaded.misfit))};
  return triage.examine(loaded.theCase);
}

/// The first function with a new finding, or else the first with a known one.
static Expected<Failing> findFailing(LoadedCases &loaded, Triage &triage) {
  Failing known;
  std::string verdicts;
  for (LoadedCase &each : loaded.cases) {
    Diagnosis diagnosis = examine(each, triage);
    if (isInterrupted())
      return createStringError("interrupted before a failure was seen");
    const Judgement &judgement = diagnosis.judgement;
    if (diagnosis.isNewFinding() && !judgement.flaky)
      return Failing{&each, diagnosis};
    if ((diagnosis.known || diagnosis.isOld()) && !known.loaded)
      known = {&each, diagnosis};
    verdicts += "\n  @" + each.theCase.entry + ": " +
                (judgement.flaky ? "flaky " : "") +
                getName(judgement.verdict).str() +
                (judgement.message.empty() ? "" : ": " + judgement.message);
  }
  if (known.loaded)
    return known;
  return createStringError(loaded.cases.front().source +
                           " does not fail, so there is nothing to reduce" +
                           verdicts);
}

static void printOutcome(const Failing &failing, const Reduction &reduction,
                         const Tools &tools, raw_ostream &stream) {
  stream << "before: " << describeSize(failing.loaded->theCase) << "\n"
         << "after: " << describeSize(reduction.smallest) << "\n";
  std::string signature = reduction.judgement.getBucket();
  if (reduction.finished)
    signature = completeSignature(signature, reduction.traits);
  else
    stream << "stopped early: the case may shrink further, and the signature "
              "lacks its traits\n";
  stream << "signature: " << signature << "\n"
         << "defect: " << failing.diagnosis.getDefect() << "\n";
  if (failing.diagnosis.known)
    stream << "known: " << *failing.diagnosis.known << "\n";
  if (std::string entry = printEntry(failing.diagnosis, tools); !entry.empty())
    stream << "to list it as a known issue:\n" << entry;
}

static CommandResult reduceInto(StringRef output, LoadedCases &loaded,
                                double seconds) {
  catchInterrupts();
  Triage triage(loaded.setup.oracle, loaded.setup.known);
  Expected<Failing> failing = findFailing(loaded, triage);
  if (!failing)
    return failing.takeError();

  auto save = [&](const Case &theCase) {
    Case stamped = theCase.clone();
    stamped.origin.versions = loaded.setup.oracle.tools.versions;
    return writeFile(output, printCase(stamped));
  };
  // The last attempt to save reports the error.
  bool unwritable = false;
  ReduceOptions options{[&] { return unwritable || isInterrupted(); }, nullptr,
                        failing->loaded->derivation};
  if (output != "-")
    options.onProgress = [&](const Case &smaller) {
      unwritable = errorToBool(save(smaller));
    };
  Reduction reduction =
      triage.reduceWithin(failing->loaded->theCase, failing->diagnosis, seconds,
                          std::move(options));
  if (Error error = save(reduction.smallest))
    return error;
  printOutcome(*failing, reduction, loaded.setup.oracle.tools,
               output == "-" ? errs() : outs());
  return ExitStatus::NothingNew;
}

CommandResult tilefuzz::runReduce(CommandLine &line) {
  cl::list<std::string> sources(cl::Positional, line.sub(),
                                cl::desc("FILE|FOLDER|TOKEN"));
  cl::opt<std::string> output(
      "o", line.sub(), cl::value_desc("FILE"),
      cl::desc("Where the reduced case goes; - is standard output"));
  cl::opt<double> seconds(
      "time", line.sub(), cl::value_desc("SECONDS"),
      cl::init(std::numeric_limits<double>::infinity()),
      cl::desc("Stop after this long, with the best case so far"));
  CaseFlags caseFlags(line);
  if (Error error = line.parse())
    return error;
  if (sources.size() != 1)
    return createStringError("expected one FILE, FOLDER or TOKEN to reduce");
  if (output.empty())
    return createStringError("-o FILE is missing; -o - prints the case");
  if (!(seconds > 0))
    return createStringError("--time must be a positive number of seconds");
  Expected<LoadedCases> loaded = caseFlags.load(sources);
  if (!loaded)
    return loaded.takeError();
  return reduceInto(output, *loaded, seconds);
}
