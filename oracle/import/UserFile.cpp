#include "oracle/import/UserFile.h"

#include "oracle/case/CaseFormat.h"
#include "oracle/case/Source.h"
#include "oracle/import/FileParts.h"
#include "oracle/import/Programs.h"
#include "oracle/import/RunLines.h"
#include "oracle/import/RunSchedule.h"
#include "oracle/import/Scripts.h"

#include "llvm/Support/Path.h"

using namespace mlir;
using namespace tilefuzz;

/// Each broken function costs one more reading of its part.
constexpr unsigned maxBrokenFunctions = 32;
/// Each case has its own copy of the functions that it calls.
constexpr size_t maxOpsInCases = 4'000'000;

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
  FileReader(StringRef path, MLIRContext &context)
      : path(path), name(getDisplayName(path)), context(context) {}

  llvm::Expected<UserFile> read(StringRef source);

private:
  /// What a RUN line that tilefuzz can follow does.
  struct Run {
    unsigned line;
    Schedule steps;
    std::vector<Scripts> libraries;
  };

  llvm::Expected<Run> followRun(const OptRun &optRun);
  void chooseRun(StringRef text);
  std::optional<Schedule> makeSchedule(const Scripts &scripts,
                                       const FilePart &part);
  OwningOpRef<ModuleOp> parsePart(const FilePart &part);
  void addSavedCase(OwningOpRef<ModuleOp> module, const FilePart &part);
  llvm::Error addFunctions(ModuleOp module, const FilePart &part);
  void note(unsigned line, const Twine &message);

  StringRef path;
  StringRef name;
  MLIRContext &context;
  UserFile file;
  std::optional<Run> run;
  /// The first RUN line that cannot be followed, and why.
  std::optional<std::pair<unsigned, std::string>> badRun;
  size_t opsInCases = 0;
  unsigned skippedParts = 0;
};
} // namespace

void FileReader::note(unsigned line, const Twine &message) {
  std::string text = (name + ":" + Twine(line) + ": " + message).str();
  // What holds for the whole file comes up again with each part.
  if (!llvm::is_contained(ArrayRef(file.notes).take_front(64), text) &&
      (file.notes.empty() || file.notes.back() != text))
    file.notes.push_back(std::move(text));
}

llvm::Expected<FileReader::Run> FileReader::followRun(const OptRun &optRun) {
  llvm::Expected<RunSchedule> schedule = readRunSchedule(optRun.arguments);
  if (!schedule)
    return schedule.takeError();
  Run followed{optRun.line, std::move(schedule->steps), {}};
  for (const std::string &library : schedule->libraries) {
    llvm::Expected<Scripts> scripts = readScripts(library, context);
    if (!scripts)
      return formatError("needs a library that cannot be read ({0})",
                         llvm::toString(scripts.takeError()));
    followed.libraries.push_back(std::move(*scripts));
  }
  return followed;
}

static bool isScript(const Step &step) {
  return step.kind == Step::Kind::Script;
}

void FileReader::chooseRun(StringRef text) {
  StringRef folder = llvm::sys::path::parent_path(path);
  for (const OptRun &optRun :
       findOptRuns(text, folder.empty() ? "." : folder)) {
    llvm::Expected<Run> followed = followRun(optRun);
    if (!followed) {
      std::string problem = llvm::toString(followed.takeError());
      if (!badRun)
        badRun = {optRun.line, problem};
    } else if (llvm::any_of(followed->steps, isScript)) {
      run = std::move(*followed);
      return;
    } else if (!run && !followed->steps.empty()) {
      run = std::move(*followed);
    }
  }
}

std::optional<Schedule> FileReader::makeSchedule(const Scripts &scripts,
                                                 const FilePart &part) {
  std::optional<Step> main = scripts.makeStep();
  if (run && (!main || llvm::any_of(run->steps, isScript))) {
    Schedule schedule;
    std::vector<std::string> names;
    for (const Step &step : run->steps) {
      names.push_back(isScript(step) ? "the script @" + step.text : step.text);
      if (!isScript(step))
        schedule.push_back(step);
      else if (std::optional<Step> script = scripts.makeStep(step.text))
        schedule.push_back(*script);
      else
        note(part.firstLine, "this part has no script @" + step.text);
    }
    if (schedule.empty())
      return std::nullopt;
    note(run->line, "the schedule is taken from this RUN line: " +
                        llvm::join(names, ", then "));
    return schedule;
  }

  if (badRun)
    note(badRun->first, "this RUN line " + badRun->second + ", so " +
                            (main ? "the script alone is the schedule"
                                  : "its passes are not run") +
                            "; choose passes with --pipeline");
  if (main)
    return Schedule{*main};
  if (!scripts.empty())
    note(part.firstLine,
         "the script is not run, since it has no @" + mainSequence);
  return std::nullopt;
}

/// Leaves out the functions that do not parse, so that the others still run.
OwningOpRef<ModuleOp> FileReader::parsePart(const FilePart &part) {
  std::string text = part.text.str();
  std::vector<std::string> errors;
  while (true) {
    auto module = parseModuleWarily(text, context, name, part.firstLine);
    if (module) {
      llvm::append_range(file.errors, errors);
      return std::move(*module);
    }
    errors.push_back(llvm::toString(module.takeError()));
    unsigned line = getErrorLine(errors.back(), name);
    if (isBytecode(text) || errors.size() > maxBrokenFunctions ||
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
  if (!saved->schedule)
    saved->schedule = makeSchedule(scripts, part);
  file.cases.push_back(std::move(*saved));
}

llvm::Error FileReader::addFunctions(ModuleOp module, const FilePart &part) {
  Scripts scripts;
  scripts.takeFrom(module);
  std::vector<func::FuncOp> functions = findFunctions(module);
  if (functions.empty())
    return llvm::Error::success();
  if (run)
    for (const Scripts &library : run->libraries)
      scripts.link(library);

  CaseSettings settings;
  settings.schedule = makeSchedule(scripts, part);
  ArrayRef<func::FuncOp> others;
  if (scripts.needAllFunctions())
    others = functions;
  SymbolTableCollection symbols;
  for (func::FuncOp function : functions) {
    settings.entry = function.getName();
    file.cases.push_back({settings, extractProgram(function, others, symbols)});
    file.cases.back().program->walk([&](Operation *) { ++opsInCases; });
    if (opsInCases > maxOpsInCases)
      return formatError("{0}: the functions, each with those it needs, have "
                         "more than the limit of {1} operations",
                         name, maxOpsInCases);
  }
  return llvm::Error::success();
}

llvm::Expected<UserFile> FileReader::read(StringRef source) {
  bool isText = !isBytecode(source);
  if (isText)
    chooseRun(source);
  for (const FilePart &part :
       isText ? splitParts(source) : std::vector{FilePart{source}}) {
    if (isText && expectsError(part.text)) {
      note(part.firstLine, "this part is skipped, since it expects an error");
      ++skippedParts;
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

  if (!file.cases.empty())
    return std::move(file);
  if (!file.errors.empty())
    return llvm::createStringError(file.errors.front());
  return formatError(
      "{0}: there is no function (func.func) with a body{1}", name,
      skippedParts ? " outside the parts that expect an error" : "");
}

llvm::Expected<UserFile> tilefuzz::readUserFile(StringRef path,
                                                MLIRContext &context) {
  llvm::Expected<std::string> source = readSource(path);
  if (!source)
    return source.takeError();
  return FileReader(path, context).read(*source);
}

llvm::Expected<UserFile> tilefuzz::readUserText(StringRef source,
                                                StringRef path,
                                                MLIRContext &context) {
  return FileReader(path, context).read(source);
}
