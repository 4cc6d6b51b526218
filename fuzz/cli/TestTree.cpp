#include "fuzz/cli/TestTree.h"

#include "fuzz/export/LitTest.h"
#include "oracle/support/Text.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <cmath>

using namespace llvm;
using namespace tilefuzz;

bool tilefuzz::isTestTree(const std::string &path) {
  return sys::fs::is_directory(path) && !sys::fs::exists(path + "/case.mlir");
}

static Error addTests(const std::string &folder,
                      std::vector<std::string> &paths) {
  std::error_code code;
  for (sys::fs::directory_iterator entry(folder, code), end;
       !code && entry != end; entry.increment(code)) {
    const std::string &path = entry->path();
    StringRef name = sys::path::filename(path);
    if (name.starts_with(".") || name == "Inputs")
      continue;
    if (name.ends_with(".mlir") && sys::fs::is_regular_file(path))
      paths.push_back(path);
    if (sys::fs::get_file_type(path, /*Follow=*/false) ==
            sys::fs::file_type::directory_file &&
        !sys::fs::exists(path + "/summary.json"))
      if (Error error = addTests(path, paths))
        return error;
  }
  if (code)
    return createStringError("cannot read '" + folder + "': " + code.message());
  return Error::success();
}

Expected<std::vector<std::string>>
tilefuzz::listTests(const std::string &folder) {
  std::vector<std::string> paths;
  if (Error error = addTests(folder, paths))
    return error;
  if (paths.empty())
    return createStringError(folder + ": this directory holds no .mlir file");
  sort(paths);
  return paths;
}

ScannedFile tilefuzz::scanFile(const std::string &path, const CaseFlags &flags,
                               LoadedCases &loaded) {
  ScannedFile scanned;
  auto addUnread = [&](unsigned line, StringRef reason) {
    scanned.unread[toOneLine(path + ":" + std::to_string(std::max(line, 1u)))] =
        toOneLine(reason);
  };
  auto addError = [&](StringRef message) {
    addUnread(getErrorLine(message, path),
              message.substr(path.size()).ltrim(":0123456789 "));
  };
  ReadOptions options = flags.getReadOptions(loaded.setup);
  options.mayBeEmpty = true;
  options.seconds = std::min<double>(std::ceil(loaded.setup.oracle.timeout),
                                     defaultParseSeconds);
  Expected<UserFile> read = isExportedTest(path)
                                ? readExportedTest(path, *loaded.context)
                                : readUserFile(path, *loaded.context, options);
  if (!read) {
    addError(toString(read.takeError()));
    return scanned;
  }
  LoadedFile file = flags.adopt(path, std::move(*read), loaded);
  for_each(file.rest.errors, addError);
  for (unsigned line : file.rest.skippedParts)
    addUnread(line, "the part expects an error");
  scanned.cases = packCases(file.cases);
  return scanned;
}
