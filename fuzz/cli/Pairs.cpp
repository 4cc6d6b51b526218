#include "fuzz/cli/Pairs.h"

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
