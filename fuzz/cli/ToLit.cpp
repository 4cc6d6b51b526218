// tilefuzz to-lit.

#include "fuzz/cli/CaseFlags.h"
#include "fuzz/cli/Commands.h"
#include "fuzz/export/Configuration.h"
#include "fuzz/export/Export.h"
#include "fuzz/llvmstyle/LlvmStyle.h"
#include "fuzz/triage/Triage.h"
#include "oracle/compiler/Overrides.h"
#include "oracle/support/Text.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace tilefuzz;

namespace {
enum class TestStyle { Tilefuzz, Llvm };
} // namespace

static std::string joinPath(StringRef folder, const Twine &name) {
  SmallString<128> path(folder);
  sys::path::append(path, name);
  return path.str().str();
}

static std::string getNumbered(StringRef stem, unsigned number) {
  return stem.str() + (number == 1 ? "" : "-" + std::to_string(number));
}

static bool hasOwnConfiguration(StringRef folder) {
  std::optional<std::string> text =
      expectedToOptional(readFile(joinPath(folder, litConfigurationFile)));
  return text && StringRef(*text).contains("`tilefuzz to-lit`");
}

static bool hasOthersConfiguration(StringRef folder) {
  return !hasOwnConfiguration(folder) &&
         any_of(std::array{"lit.cfg", "lit.cfg.py", "lit.site.cfg",
                           "lit.site.cfg.py", "lit.local.cfg"},
                [&](StringRef name) {
                  return sys::fs::exists(joinPath(folder, name));
                });
}

/// `given`, or a suite of its own within it if `given` is another suite.
static std::string chooseFolder(StringRef given) {
  std::string folder = given.str();
  for (unsigned number = 1; hasOthersConfiguration(folder); ++number)
    folder = joinPath(given, getNumbered("tilefuzz", number));
  return folder;
}

/// A folder that is under version control has a configuration that finds the
/// tools without a file of paths. It gets tests and nothing else.
static bool isCommitted(StringRef folder) {
  return hasOwnConfiguration(folder) &&
         !sys::fs::exists(joinPath(folder, litPathsFile));
}

static Error configure(StringRef folder, const Setup &setup) {
  if (isCommitted(folder))
    return Error::success();
  FileSet files = getLitConfiguration(setup.oracle.tools);
  // The user may have edited it.
  std::optional<std::string> present =
      expectedToOptional(readFile(joinPath(folder, litConfigurationFile)));
  if (present && !isOutdatedConfiguration(*present))
    files.erase(litConfigurationFile.str());
  return writeFiles(folder, files);
}

/// Writes `text` under the first name that is free or has that text already.
static Expected<std::string> writeFresh(StringRef folder, StringRef name,
                                        StringRef text) {
  for (unsigned number = 1;; ++number) {
    std::string path =
        joinPath(folder, getNumbered(sys::path::stem(name), number) +
                             sys::path::extension(name));
    if (sys::fs::exists(path) && expectedToOptional(readFile(path)) != text)
      continue;
    if (Error error = writeFile(path, text))
      return error;
    return path;
  }
}

static std::string chooseName(const LoadedCase &loaded, bool addsEntry) {
  SmallString<128> path(loaded.source);
  std::ignore = sys::fs::make_absolute(path);
  sys::path::remove_dots(path, /*remove_dot_dot=*/true);
  StringRef stem = sys::fs::is_regular_file(path) ? sys::path::stem(path)
                                                  : sys::path::filename(path);
  // These say less than the folder that they are in.
  if (is_contained({"case", "reduced", "kernel", "test"}, stem))
    stem = sys::path::filename(sys::path::parent_path(path));
  std::string name = stem.str() + (addsEntry ? "-" + loaded.theCase.entry : "");
  for (char &character : name)
    if (!isAlnum(character) && character != '_')
      character = '-';
  constexpr size_t maxLength = 80;
  StringRef trimmed = StringRef(name).take_front(maxLength).trim('-');
  return trimmed.empty() ? "test" : trimmed.str();
}

static Error save(FileSet files, StringRef folder, StringRef name,
                  const Setup &setup) {
  std::string test = files.extract(testFile.str()).mapped();
  auto bugReport = files.extract(reportFile.str());
  if (Error error = configure(folder, setup))
    return error;
  if (Error error = writeFiles(folder, files))
    return error;
  Expected<std::string> path = writeFresh(folder, name.str() + ".mlir", test);
  if (!path)
    return path.takeError();
  outs() << *path << "\n";
  if (!bugReport || isCommitted(folder))
    return Error::success();
  path = writeFresh(folder, reportFile, bugReport.mapped());
  if (!path)
    return path.takeError();
  report("note", "the bug report is " + *path);
  return Error::success();
}

/// Fails unless the case passes or is a finding.
static Expected<Diagnosis> diagnose(LoadedCase &loaded, bool expectsFailure,
                                    Triage &triage) {
  Case &theCase = loaded.theCase;
  Diagnosis diagnosis =
      loaded.misfit
          ? Diagnosis{Judgement::of(Failure::unsupported(*loaded.misfit))}
          : triage.examine(theCase);
  const Judgement &judgement = diagnosis.judgement;
  std::string subject = loaded.source + ": @" + theCase.entry;
  bool passes = judgement.verdict == Verdict::Pass;
  if (!passes && !isFinding(judgement.verdict))
    return createStringError(toOneLine(
        subject + " cannot be judged: " + getName(judgement.verdict).str() +
        ": " + judgement.message));
  if (passes)
    report("note", toOneLine(subject) +
                       (expectsFailure ? " passes, so lit will report an XPASS"
                                       : " passes, and so will its test"));
  return diagnosis;
}

static FileSet exportCase(const Case &theCase, const Diagnosis &diagnosis,
                          bool expectsFailure, const Setup &setup,
                          Triage &triage) {
  const Judgement &judgement = diagnosis.judgement;
  FindingToExport finding{theCase, judgement};
  if (isFinding(judgement.verdict))
    finding.signature = judgement.getBucket();
  if (diagnosis.known)
    finding.known = findKnownIssue(setup.known, *diagnosis.known);
  finding.replayCommand = getReplayCommand(setup.replayFlags, testFile);
  finding.expectsFailure = expectsFailure;
  return exportFinding(finding, triage.getOracle());
}

static Expected<LitTest> exportForLlvm(const LoadedCase &loaded,
                                       Judgement judgement, bool reduces,
                                       Triage &triage) {
  JudgedCase judged{loaded.theCase.clone(), std::move(judgement)};
  completeCase(judged.theCase);
  if (reduces && isFinding(judged.judgement.verdict))
    judged = isolate(std::move(judged), triage);
  Expected<LitTest> test = writeLlvmTest(std::move(judged), triage.getOracle());
  if (!test)
    return createStringError(toOneLine(
        loaded.source + ": @" + loaded.theCase.entry +
        " cannot be written in LLVM's style: " + toString(test.takeError()) +
        "; leave out --style llvm"));
  const Tools &tools = triage.getOracle().getOptions().tools;
  if (!test->isLlvmIr &&
      !(tools.passPlugins.empty() && tools.dialectPlugins.empty()))
    report("note", "the test loads no plugin, so it needs an mlir-opt that has "
                   "your passes built in");
  return test;
}

/// The folder may be one of llvm-project's, so it gets the test alone.
static Error saveForLlvm(const LitTest &test, StringRef folder, StringRef name,
                         const Setup &setup) {
  if (Error error = hasOwnConfiguration(folder) ? configure(folder, setup)
                                                : createFolder(folder))
    return error;
  Expected<std::string> path =
      writeFresh(folder, (name + test.getExtension()).str(), test.print());
  if (!path)
    return path.takeError();
  outs() << *path << "\n";
  return Error::success();
}

CommandResult tilefuzz::runToLit(CommandLine &line) {
  cl::list<std::string> sources(cl::Positional, line.sub(),
                                cl::desc("FILE|FOLDER|TOKEN..."));
  cl::opt<std::string> output("o", line.sub(), cl::value_desc("DIR"),
                              cl::desc("The folder to write the test into"));
  cl::opt<bool> xfail("xfail", line.sub(),
                      cl::desc("Mark the test as expected to fail"));
  cl::opt<TestStyle> style(
      "style", line.sub(), cl::init(TestStyle::Tilefuzz),
      cl::desc("Whose conventions the test follows"),
      cl::values(clEnumValN(TestStyle::Tilefuzz, "tilefuzz",
                            "A test that is also a case (the default)"),
                 clEnumValN(TestStyle::Llvm, "llvm",
                            "A short test for llvm-project's tree")));
  cl::opt<bool> noReduce(
      "no-reduce", line.sub(),
      cl::desc(
          "With --style llvm, keep the program and the schedule as they are"));
  CaseFlags caseFlags(line);
  if (Error error = line.parse())
    return error;
  if (sources.empty() || output.empty())
    return createStringError("expected 'tilefuzz to-lit FILE -o DIR'");
  Expected<LoadedCases> loaded = caseFlags.load(sources);
  if (!loaded)
    return loaded.takeError();

  const Setup &setup = loaded->setup;
  Triage triage(setup.oracle, setup.known);
  auto skip = [&](Error error) {
    report("error", toString(std::move(error)));
    loaded->incomplete = true;
  };
  for (LoadedCase &each : loaded->cases) {
    Expected<Diagnosis> diagnosis = diagnose(each, xfail, triage);
    if (!diagnosis) {
      skip(diagnosis.takeError());
      continue;
    }
    bool hasSiblings = count_if(loaded->cases, [&](const LoadedCase &other) {
                         return other.source == each.source;
                       }) > 1;
    std::string name = chooseName(each, hasSiblings);
    if (style == TestStyle::Tilefuzz) {
      if (Error error =
              save(exportCase(each.theCase, *diagnosis, xfail, setup, triage),
                   chooseFolder(output), name, setup))
        return error;
      continue;
    }
    Expected<LitTest> test =
        exportForLlvm(each, diagnosis->judgement, !noReduce, triage);
    if (!test) {
      skip(test.takeError());
      continue;
    }
    test->expectsFailure = xfail;
    if (Error error = saveForLlvm(*test, output, name, setup))
      return error;
  }
  return loaded->incomplete ? ExitStatus::Trouble : ExitStatus::NothingNew;
}
