// Finds the files that are installed with tilefuzz, wherever it has been moved.

#ifndef TILEFUZZ_ORACLE_SUPPORT_INSTALLATION_H
#define TILEFUZZ_ORACLE_SUPPORT_INSTALLATION_H

#include "llvm/Support/Error.h"

#include <string>

namespace tilefuzz {

/// `relative` under the folder that holds `bin`.
std::string getInstalledPath(const llvm::Twine &relative);

/// The absolute path of a program that is given by its path or is on PATH.
llvm::Expected<std::string> findProgram(llvm::StringRef program);

/// The number after "version" in what `program --version` prints.
std::optional<std::string> findVersion(const std::string &program);

const char *getTilefuzzVersion();

/// Where the tools of the LLVM that tilefuzz was built with are.
const char *getLlvmToolsFolder();

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_SUPPORT_INSTALLATION_H
