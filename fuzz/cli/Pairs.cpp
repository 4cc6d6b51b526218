#include "fuzz/cli/Pairs.h"

#include "oracle/case/Pipelines.h"
#include "oracle/case/Replacement.h"

#include <deque>

using namespace llvm;
using namespace tilefuzz;

/// Neither file's own schedule counts.
static Expected<UserFile> readSide(const std::string &path,
                                   LoadedCases &loaded) {
  Expected<UserFile> file = readUserFile(path, *loaded.context);
  if (!file)
    return file;
  for (const std::string &error : file->errors)
    report("error", error);
  loaded.incomplete |= !file->errors.empty();
  for (UserCase &theCase : file->cases) {
    theCase.schedule.emplace();
    theCase.place = {theCase.place.line};
  }
  return file;
}

static bool hasTosa(const UserCase &theCase) {
  return theCase.program.get()
      .walk([](mlir::Operation *op) {
        return op->getName().getDialectNamespace() == "tosa"
                   ? mlir::WalkResult::interrupt()
                   : mlir::WalkResult::advance();
      })
      .wasInterrupted();
}

/// The interpreter has no TOSA, so LLVM's own conversions give it its meaning.
static void bringTosa(Setup &setup) {
  const std::string passes =
      "func.func(tosa-to-linalg-named),func.func(tosa-to-linalg),"
      "func.func(tosa-to-tensor),func.func(tosa-to-arith),func.func(tosa-to-"
      "scf)";
  setup.oracle.tools.referencePipeline = cantFail(parsePipeline(passes));
  setup.replayFlags.push_back("--reference-pipeline=" + passes);
}

Error tilefuzz::addPairs(const std::string &before, const std::string &after,
                         const CaseFlags &flags, LoadedCases &loaded) {
  if (before == "-" && after == "-")
    return createStringError("only one of the files can be standard input");
  Expected<UserFile> originals = readSide(before, loaded);
  if (!originals)
    return originals.takeError();
  Expected<UserFile> results = readSide(after, loaded);
  if (!results)
    return results.takeError();
  if (loaded.setup.oracle.tools.referencePipeline.empty() &&
      (any_of(originals->cases, hasTosa) || any_of(results->cases, hasTosa)))
    bringTosa(loaded.setup);
  std::map<std::string, std::deque<mlir::ModuleOp>> namesakes;
  for (const UserCase &result : results->cases)
    namesakes[result.entry].push_back(result.program.get());

  LoadedFile file = flags.adopt(before, std::move(*originals), loaded);
  if (file.cases.empty())
    return createStringError(before +
                             ": there is no such function; there are " +
                             join(file.names, ", "));
  for (LoadedCase &each : file.cases) {
    Case &theCase = each.theCase;
    std::deque<mlir::ModuleOp> &left = namesakes[theCase.entry];
    if (left.empty()) {
      each.misfit =
          getDisplayName(after).str() + " has no function of this name";
    } else {
      theCase.schedule->insert(theCase.schedule->begin(),
                               makeReplacement(*theCase.program, left.front()));
      left.pop_front();
    }
    loaded.cases.push_back(std::move(each));
  }
  return Error::success();
}
