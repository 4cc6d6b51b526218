// Keeps users' text as text in commands, JSON and terminals.

#ifndef TILEFUZZ_ORACLE_SUPPORT_TEXT_H
#define TILEFUZZ_ORACLE_SUPPORT_TEXT_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <string>

namespace tilefuzz {

/// `word` as one word of a POSIX shell command, quoted only if it needs to be.
std::string quoteForShell(llvm::StringRef word);
std::string joinForShell(llvm::ArrayRef<std::string> words);

std::string replaceAll(llvm::StringRef text, llvm::StringRef from,
                       llvm::StringRef to);

/// Valid UTF-8 on one line, without control characters.
std::string toOneLine(llvm::StringRef text);

/// Eight hexadecimal digits that are the same on every machine.
std::string getShortHash(llvm::StringRef text);

/// "1 case", "2 cases".
std::string countOf(uint64_t count, llvm::StringRef noun);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_SUPPORT_TEXT_H
