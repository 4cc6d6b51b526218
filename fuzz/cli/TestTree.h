// A folder of tests.

#ifndef TILEFUZZ_FUZZ_CLI_TESTTREE_H
#define TILEFUZZ_FUZZ_CLI_TESTTREE_H

#include "fuzz/cli/TestCase.h"

namespace tilefuzz {

/// A finding's folder is not one: it stands for its case.
bool isTestTree(const std::string &path);

/// The `.mlir` files below `folder`, in an order that is the same everywhere.
/// As in lit, folders called `Inputs` hold no tests. Nor do hidden folders,
/// links to folders, and the folders of campaigns.
llvm::Expected<std::vector<std::string>> listTests(const std::string &folder);

struct ScannedFile {
  std::vector<TestCase> cases;
  /// See `Suite::unread`.
  std::map<std::string, std::string> unread;
};

/// What is wrong with a file of a tree is no error: it is put on record.
ScannedFile scanFile(const std::string &path, const CaseFlags &flags,
                     LoadedCases &loaded);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_CLI_TESTTREE_H
