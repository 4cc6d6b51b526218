#include "oracle/import/UserFile.h"

#include "oracle/case/CaseFormat.h"
#include "oracle/case/Source.h"
#include "oracle/import/FileParts.h"
#include "oracle/import/Programs.h"
#include "oracle/import/RunLines.h"
#include "oracle/import/RunSchedule.h"
#include "oracle/import/Scripts.h"
#include "oracle/import/StatedBounds.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"

using namespace mlir;
using namespace tilefuzz;

/// Each broken function costs one more reading of its part.
constexpr unsigned maxBrokenFunctions = 32;
/// Each case has its own copy of the functions that it calls.
constexpr size_t maxOpsInCases = 4'000'000;
/// Each may take all the time that is allowed.
constexpr unsigned maxParserCrashes = 2;

static llvm::Expected<Scripts> readScripts(StringRef path,
                                           MLIRContext &context) {
  llvm::Expected<std::string> source = readSource(path);
  if (!source)
    return source.takeError();
  // Sequences that lack their module are given one.
  if (!isBytecode(*source) &&
      !StringRef(*source).contains("transform.with_named_sequence") &&
      StringRef(*source).contains("transform.named_sequence"))
    *source =
        "module attributes {transform.with_named_sequence} {" + *source + "\n}";
  auto module = parseModuleWarily(*source, context, getDisplayName(path));
  if (!module)
    return module.takeError();
  Scripts scripts;
  scripts.takeFrom(**module);
  return scripts;
}

llvm::Expected<Step> tilefuzz::readScriptFile(StringRef path,
                                              MLIRContext &context) {
  llvm::Expected<Scripts> scripts = readScripts(path, context);
  if (!scripts)
    return scripts.takeError();
  if (std::optional<Step> step = scripts->makeStep())
    return *step;
  return formatError("{0}: there is no transform.named_sequence @{1}",
                     getDisplayName(path), mainSequence);
}

namespace {
class FileReader {
public:
  FileReader(StringRef path, MLIRContext &context, const ReadOptions &options)
      : path(path), name(getDisplayName(path)), context(context),
        options(options) {}

  llvm::Expected<UserFile> read(StringRef source);

private:
  /// What a RUN line does.
  struct Run {
    TestPlace place;
    Schedule steps;
    std::string payloadTag;
    std::string section;
    std::vector<Scripts> libraries;
  };
  /// A schedule for the functions of one part.
  struct Plan {
    TestPlace place;
    std::optional<Schedule> schedule;
    bool needsAllFunctions = false;
  };

  void readRuns(StringRef text);
  void keepFirstRun();
  Plan followRun(const Run &run, const Scripts &own);
  std::vector<Plan> makePlans(const Scripts &scripts, const FilePart &part);
  std::vector<FilePart> findParts(StringRef source);
  std::vector<FilePart> findPartsOfSections(StringRef source);
  OwningOpRef<ModuleOp> parsePart(const FilePart &part);
  void addSavedCase(OwningOpRef<ModuleOp> module, const FilePart &part);
  llvm::Error addFunctions(ModuleOp module, const FilePart &part);
  void note(unsigned line, const Twine &message);

  StringRef path;
  StringRef name;
  MLIRContext &context;
  ReadOptions options;
  UserFile file;
  std::vector<Run> runs;
  /// The files of `split-file` that the RUN lines read.
  llvm::StringSet<> sections;
  /// Empty if the RUN lines take the file as a whole.
  std::string splitMarker = defaultSplitMarker.str();
  size_t opsInCases = 0;
  unsigned parserCrashes = 0;
};
} // namespace

void FileReader::note(unsigned line, const Twine &message) {
  std::string text = (name + ":" + Twine(line) + ": " + message).str();
  // What holds for the whole file comes up again with each part.
  if (!llvm::is_contained(ArrayRef(file.notes).take_front(64), text) &&
      (file.notes.empty() || file.notes.back() != text))
    file.notes.push_back(std::move(text));
}

void FileReader::readRuns(StringRef text) {
  StringRef folder = llvm::sys::path::parent_path(path);
  OptRuns found = findOptRuns(text, folder.empty() ? "." : folder);
  if (!found.followed.empty())
    splitMarker.clear();
  else if (found.firstOtherLine != 0)
    runs.push_back({{.runLine = found.firstOtherLine,
                     .obstacle = "does not give the file as it stands to its "
                                 "tool, or expects that to fail"}});
  for (const OptRun &optRun : found.followed) {
    RunSchedule schedule = readRunSchedule(optRun.arguments);
    Run &run = runs.emplace_back(Run{
        {0, optRun.line, optRun.tool, schedule.foreignPasses, schedule.problem},
        schedule.steps,
        schedule.payloadTag,
        optRun.section});
    if (!optRun.unknownWord.empty())
      run.place.obstacle =
          "has '" + optRun.unknownWord + "', which may stand for any passes";
    if (!optRun.section.empty())
      sections.insert(optRun.section);
    if (splitMarker.empty())
      splitMarker = schedule.splitMarker;
    for (const std::string &library : schedule.libraries) {
      if (llvm::Expected<Scripts> scripts = readScripts(library, context))
        run.libraries.push_back(std::move(*scripts));
      else
        run.place.obstacle = "needs a library that cannot be read (" +
                             llvm::toString(scripts.takeError()) + ")";
    }
  }
}

/// Of the lines that can run here, the first with a script, or else the first
/// with passes.
void FileReader::keepFirstRun() {
  std::erase_if(runs, [](const Run &run) {
    return run.steps.empty() || !run.place.obstacle.empty() ||
           !run.place.foreignPasses.empty();
  });
  if (auto scripted = llvm::find_if(
          runs,
          [](const Run &run) {
            return llvm::any_of(run.steps, std::mem_fn(&Step::isScript));
          });
      scripted != runs.end())
    runs.erase(runs.begin(), scripted);
  runs.resize(std::min<size_t>(runs.size(), 1));
}

FileReader::Plan FileReader::followRun(const Run &run, const Scripts &own) {
  Scripts scripts = own.clone();
  for (const Scripts &library : run.libraries)
    scripts.link(library);
  Plan plan{run.place, Schedule()};
  std::vector<std::string> names;
  for (const Step &step : run.steps) {
    names.push_back(step.isScript() ? "the script @" + step.text : step.text);
    plan.needsAllFunctions |= step.isScript() && (scripts.needAllFunctions() ||
                                                  !run.payloadTag.empty());
    if (!step.isScript())
      plan.schedule->push_back(step);
    else if (std::optional<Step> script =
                 scripts.makeStep(step.text, run.payloadTag))
      plan.schedule->push_back(*script);
    else if (plan.place.obstacle.empty())
      plan.place.obstacle =
          "runs a script @" + step.text + ", which this part of the file lacks";
  }
  if (plan.place.obstacle.empty())
    note(run.place.runLine,
         "the schedule is taken from this RUN line: " +
             (names.empty() ? "no passes" : llvm::join(names, ", then ")));
  return plan;
}

std::vector<FileReader::Plan> FileReader::makePlans(const Scripts &scripts,
                                                    const FilePart &part) {
  std::vector<Plan> plans;
  for (const Run &run : runs) {
    if (run.section != part.section)
      continue;
    if (Plan plan = followRun(run, scripts);
        options.followsEveryLine || plan.place.obstacle.empty())
      plans.push_back(std::move(plan));
  }
  if (!plans.empty())
    return plans;
  if (std::optional<Step> main = scripts.makeStep())
    return {{{}, Schedule{*main}, scripts.needAllFunctions()}};
  if (!scripts.empty())
    note(part.firstLine,
         "the script is not run, since it has no @" + mainSequence);
  return {Plan()};
}

/// A file that is not split for lit is split all the same if that is the only
/// way to read it.
std::vector<FilePart> FileReader::findParts(StringRef source) {
  if (isBytecode(source))
    return {{source}};
  if (!splitMarker.empty())
    return splitParts(source, splitMarker);
  std::vector<FilePart> parts = splitParts(source);
  if (parts.size() > 1 &&
      !llvm::errorToBool(
          parseModuleWarily(source, context, name, 1, options.seconds)
              .takeError()))
    return {{source}};
  return parts;
}

std::vector<FilePart> FileReader::findPartsOfSections(StringRef source) {
  std::vector<FilePart> parts;
  for (const FilePart &whole : splitSections(source))
    if (sections.contains(whole.section))
      for (const FilePart &part : findParts(whole.text))
        parts.push_back(
            {part.text, whole.firstLine + part.firstLine - 1, whole.section});
  return parts;
}

/// Leaves out the functions that do not parse, so that the others still run.
OwningOpRef<ModuleOp> FileReader::parsePart(const FilePart &part) {
  std::string text = part.text.str();
  std::vector<std::string> errors;
  while (true) {
    auto module =
        parseModuleWarily(text, context, name, part.firstLine, options.seconds);
    if (module) {
      llvm::append_range(file.errors, errors);
      return std::move(*module);
    }
    errors.push_back(llvm::toString(module.takeError()));
    unsigned line = getErrorLine(errors.back(), name);
    bool hasCrashed = StringRef(errors.back()).contains(parserCrashMessage);
    parserCrashes += hasCrashed;
    if (hasCrashed || isBytecode(text) || errors.size() > maxBrokenFunctions ||
        line < part.firstLine ||
        !blankFunctionAt(text, line - part.firstLine + 1))
      break;
  }
  // The later errors may be of our own making.
  file.errors.push_back(errors.front());
  return nullptr;
}

void FileReader::addSavedCase(OwningOpRef<ModuleOp> module,
                              const FilePart &part) {
  llvm::Expected<Case> saved = unpackCase(std::move(module), name);
  if (!saved) {
    file.errors.push_back(llvm::toString(saved.takeError()));
    return;
  }
  Scripts scripts;
  scripts.takeFrom(*saved->program);
  if (saved->schedule) {
    file.cases.push_back({std::move(*saved)});
    return;
  }
  for (Plan &plan : makePlans(scripts, part)) {
    saved->schedule = std::move(plan.schedule);
    file.cases.push_back({saved->clone(), std::move(plan.place)});
  }
}

llvm::Error FileReader::addFunctions(ModuleOp module, const FilePart &part) {
  Scripts scripts;
  scripts.takeFrom(module);
  std::vector<func::FuncOp> functions = findFunctions(module);
  if (functions.empty())
    return llvm::Error::success();
  std::vector<Plan> plans = makePlans(scripts, part);
  bool mayRace = expectsRace(part.text);
  if (options.followsEveryLine)
    clampStatedBounds(module);
  SymbolTableCollection symbols;
  for (func::FuncOp function : functions) {
    for (const Plan &plan : plans) {
      UserCase &each = file.cases.emplace_back();
      each.entry = function.getName();
      each.schedule = plan.schedule;
      each.program =
          extractProgram(function,
                         plan.needsAllFunctions ? ArrayRef(functions)
                                                : ArrayRef<func::FuncOp>(),
                         symbols);
      each.place = plan.place;
      each.place.expectsRace = mayRace;
      if (auto at = function.getLoc()->findInstanceOf<FileLineColLoc>())
        each.place.line = at.getLine();
      each.program->walk([&](Operation *) { ++opsInCases; });
      if (opsInCases > maxOpsInCases)
        return formatError("{0}: the functions, each with those it needs, have "
                           "more than the limit of {1} operations",
                           name, maxOpsInCases);
    }
  }
  return llvm::Error::success();
}

llvm::Expected<UserFile> FileReader::read(StringRef source) {
  bool isText = !isBytecode(source);
  if (isText)
    readRuns(source);
  if (!options.followsEveryLine)
    keepFirstRun();
  for (const FilePart &part :
       sections.empty() ? findParts(source) : findPartsOfSections(source)) {
    if (parserCrashes == maxParserCrashes) {
      file.errors.push_back(llvm::formatv(
          "{0}:{1}: the rest is not read, since MLIR has crashed {2} times",
          name, part.firstLine, parserCrashes));
      break;
    }
    if (isText && expectsError(part.text)) {
      note(part.firstLine, "this part is skipped, since it expects an error");
      file.skippedParts.push_back(part.firstLine);
      continue;
    }
    OwningOpRef<ModuleOp> module = parsePart(part);
    if (!module)
      continue;
    if (isSavedCase(*module))
      addSavedCase(std::move(module), part);
    else if (llvm::Error error = addFunctions(*module, part))
      return error;
  }

  if (!file.cases.empty() || options.mayBeEmpty)
    return std::move(file);
  if (!file.errors.empty())
    return llvm::createStringError(file.errors.front());
  return formatError(
      "{0}: there is no function (func.func) with a body{1}", name,
      file.skippedParts.empty() ? ""
                                : " outside the parts that expect an error");
}

llvm::Expected<UserFile> tilefuzz::readUserFile(StringRef path,
                                                MLIRContext &context,
                                                const ReadOptions &options) {
  llvm::Expected<std::string> source = readSource(path);
  if (!source)
    return source.takeError();
  return FileReader(path, context, options).read(*source);
}

llvm::Expected<UserFile>
tilefuzz::readUserText(StringRef source, StringRef path, MLIRContext &context) {
  return FileReader(path, context, {}).read(source);
}
