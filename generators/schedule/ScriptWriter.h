// Prints transform scripts.

#ifndef TILEFUZZ_GENERATORS_SCHEDULE_SCRIPTWRITER_H
#define TILEFUZZ_GENERATORS_SCHEDULE_SCRIPTWRITER_H

#include "oracle/case/Case.h"

namespace tilefuzz::generators {

constexpr llvm::StringLiteral handleType = "!transform.any_op";

/// The script whose main sequence runs the lines of `body` on `%root`.
Step makeScript(llvm::StringRef body);

struct Handle {
  std::string name;
  std::string type = handleType.str();
};

/// As in `[1, 2, 3]`.
std::string printList(llvm::ArrayRef<int64_t> numbers);

/// A script that carries on when one of its ops does not apply. That op's
/// handles are then empty, so that the ops which take them do nothing.
class Script {
public:
  /// The ops that `criteria`, in the syntax of `structured.match`, select.
  Handle match(const llvm::Twine &criteria);
  Handle matchOps(llvm::StringRef name);
  /// Tags `op`, unless it has a tag, and matches that.
  Handle matchTagged(mlir::Operation *op);
  static bool isTagged(mlir::Operation *op);
  Handle cast(const Handle &handle, llvm::StringRef opName);

  /// `transform.NAME %target REST`, with a function type.
  llvm::SmallVector<Handle> apply(llvm::StringRef name, const Handle &target,
                                  const llvm::Twine &rest = "",
                                  unsigned resultCount = 1);
  /// The same with any operands, which `text` names, and results.
  llvm::SmallVector<Handle> add(const llvm::Twine &text,
                                llvm::ArrayRef<Handle> operands,
                                llvm::ArrayRef<std::string> resultTypes);
  /// For an op whose syntax ends in the type of its target.
  llvm::SmallVector<Handle> applyBare(llvm::StringRef name,
                                      const Handle &target,
                                      const llvm::Twine &rest = "",
                                      unsigned resultCount = 0);
  /// `transform.TEXT`, for an op with a syntax of its own.
  llvm::SmallVector<Handle> addLine(llvm::ArrayRef<std::string> resultTypes,
                                    const llvm::Twine &text);
  /// Applies `patterns`, which semicolons separate, to the function.
  void applyPatterns(llvm::StringRef patterns);

  /// Appends the script to `schedule`, unless it is empty, and starts anew.
  void flushInto(Schedule &schedule);

private:
  std::string body;
  unsigned handleCount = 0;
  unsigned tagCount = 0;
};

/// The type of a handle to ops of this name.
std::string getHandleType(llvm::StringRef opName);

} // namespace tilefuzz::generators

#endif // TILEFUZZ_GENERATORS_SCHEDULE_SCRIPTWRITER_H
