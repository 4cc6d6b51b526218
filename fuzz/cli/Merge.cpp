// tilefuzz merge.

#include "fuzz/campaign/Merge.h"
#include "fuzz/campaign/Console.h"
#include "fuzz/cli/Commands.h"
#include "fuzz/export/Export.h"
#include "fuzz/flags/Conclusion.h"

#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace tilefuzz;

CommandResult tilefuzz::runMerge(CommandLine &line) {
  cl::list<std::string> inputs(cl::Positional, line.sub(), cl::desc("DIR..."));
  cl::opt<std::string> out("out", line.sub(), cl::value_desc("DIR"),
                           cl::desc("The folder to write: a new one, or an "
                                    "earlier merge of the same campaigns"));
  if (Error error = line.parse())
    return error;
  if (inputs.empty() || out.empty())
    return createStringError("name the folders to merge, and the result with "
                             "--out. See 'tilefuzz merge --help'.");
  std::vector<std::string> paths(inputs.begin(), inputs.end());
  for (const std::string &path : paths)
    if (sys::fs::equivalent(path, out))
      return createStringError("'" + out +
                               "' is one of the folders to merge; choose "
                               "another with --out");

  Expected<Merge> merge = planMerge(paths);
  if (!merge)
    return merge.takeError();
  Expected<std::unique_ptr<Folder>> folder = Folder::open(out);
  if (!folder)
    return folder.takeError();
  if (Error error = writeMerge(*merge, getLitConfiguration(Tools()), **folder))
    return error;

  const Summary &summary = merge->summary;
  printTotals(summary, out);
  for (const std::string &gap : merge->gaps)
    report("error", gap);
  if (!summary.complete)
    return ExitStatus::Trouble;
  return conclude(summary, summary.countNewFindings());
}
