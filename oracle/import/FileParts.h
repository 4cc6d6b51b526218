// The `// -----` parts of a text file, and what can be saved of a broken one.

#ifndef TILEFUZZ_ORACLE_IMPORT_FILEPARTS_H
#define TILEFUZZ_ORACLE_IMPORT_FILEPARTS_H

#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace tilefuzz {

struct FilePart {
  llvm::StringRef text;
  unsigned firstLine = 1;
  /// The name that `split-file` gives the text around it, if any.
  llvm::StringRef section;
};

constexpr llvm::StringLiteral defaultSplitMarker = "// -----";

/// The parts that hold more than comments.
std::vector<FilePart> splitParts(llvm::StringRef text,
                                 llvm::StringRef marker = defaultSplitMarker);

/// The files that `split-file` makes of `text`.
std::vector<FilePart> splitSections(llvm::StringRef text);

/// Whether `text` tells `-verify-diagnostics` to expect an error.
bool expectsError(llvm::StringRef text);
/// Whether it expects the warning that a tiling is not thread safe.
bool expectsRace(llvm::StringRef text);

/// Empties the lines of the function around `line` (from 1), going by their
/// indentation. Gives false if the line is in none.
bool blankFunctionAt(std::string &text, unsigned line);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_IMPORT_FILEPARTS_H
