// Reads and writes whole files, with errors that name them.

#ifndef TILEFUZZ_ORACLE_SUPPORT_FILES_H
#define TILEFUZZ_ORACLE_SUPPORT_FILES_H

#include "llvm/Support/Error.h"

#include <map>
#include <string>

namespace tilefuzz {

/// Contents by file name.
using FileSet = std::map<std::string, std::string>;

llvm::Expected<std::string> readFile(const llvm::Twine &path);

/// Whenever the process is killed or the disk fills, `path` is whole: it has
/// its old contents or the new ones. "-" is standard output.
llvm::Error writeFile(const llvm::Twine &path, llvm::StringRef contents);

/// Creates `folder` and its parents as needed.
llvm::Error createFolder(const llvm::Twine &folder);
/// Writes each file into `folder`, which is created as needed.
llvm::Error writeFiles(const llvm::Twine &folder, const FileSet &files);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_SUPPORT_FILES_H
