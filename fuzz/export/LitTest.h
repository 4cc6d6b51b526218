// The text of an exported test: a header for lit, then parts for split-file.

#ifndef TILEFUZZ_FUZZ_EXPORT_LITTEST_H
#define TILEFUZZ_FUZZ_EXPORT_LITTEST_H

#include "oracle/import/UserFile.h"
#include "oracle/support/Files.h"

namespace tilefuzz {

constexpr llvm::StringLiteral kernelPart = "kernel.mlir";

/// The stages of one shell pipe.
using Pipe = std::vector<std::string>;

struct LitTest {
  /// Paragraphs of any text.
  std::vector<std::string> description;
  bool expectsFailure = false;
  /// How it fails while the defect is there, each as "TOOL: TEXT".
  std::vector<std::string> reasons;
  /// The limit on each command that starts with `%{limit}`.
  unsigned seconds = 0;
  /// Those commands get a limit on memory too.
  bool limitsMemory = false;
  /// Each pipe must succeed several times over.
  bool repeats = false;
  /// They run in a folder that holds the parts.
  std::vector<Pipe> commands;
  /// Names and contents.
  std::vector<std::pair<std::string, std::string>> parts;
  /// The commands run the compiled code.
  bool executes = false;
  /// The `.path` files that go beside the test.
  FileSet pathFiles;

  /// A test in LLVM's style has this text, with its CHECK lines, in place of
  /// parts. It has one command, which runs on the test's own file.
  std::string body;
  bool isLlvmIr = false;
  /// Lines such as "REQUIRES: arm-emulator".
  std::vector<std::string> conditions;

  llvm::StringRef getExtension() const { return isLlvmIr ? ".ll" : ".mlir"; }
  std::string print() const;
};

/// `replacement` may refer to groups, and must not match `pattern` itself.
std::string replaceMatches(std::string text, llvm::StringRef pattern,
                           llvm::StringRef replacement);

/// Matches what lit or FileCheck would act on. Its group lacks only the colon.
constexpr llvm::StringLiteral directivePattern =
    "(RUN|XFAIL|REQUIRES|UNSUPPORTED|ALLOW_RETRIES|DEFINE|FAILS-WITH|"
    "CHECK[-A-Z0-9]*|WRONG[-A-Z0-9]*):";

/// `word` as one word of a RUN line, safe from both the shell and lit.
std::string quoteForLit(llvm::StringRef word);
std::string joinForLit(llvm::ArrayRef<std::string> words);

/// The name of the part that holds the script at `index` of `schedule`.
std::string getScriptPart(const Schedule &schedule, size_t index);

/// Adds the program and its scripts.
void addProgramParts(LitTest &test, const Case &theCase);
/// Adds the rest of the case, for `readExportedTest`.
void addSettingsPart(LitTest &test, const Case &theCase);

bool isExportedTest(llvm::StringRef path);
/// The case that the test at `path` was exported from.
llvm::Expected<UserFile> readExportedTest(llvm::StringRef path,
                                          mlir::MLIRContext &context);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_EXPORT_LITTEST_H
