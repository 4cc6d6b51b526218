// The verdicts, and the result type of every stage that can reach one.

#ifndef TILEFUZZ_ORACLE_DATA_VERDICT_H
#define TILEFUZZ_ORACLE_DATA_VERDICT_H

#include "llvm/ADT/StringRef.h"

#include <array>
#include <optional>
#include <string>
#include <variant>

namespace tilefuzz {

enum class Verdict {
  Pass,
  Mismatch,
  MemoryError,
  Race,
  RuntimeCrash,
  CompilerCrash,
  Timeout,
  InvalidIr,
  Refused,
  Unsupported,
  InvalidCase,
  /// tilefuzz itself failed, or could not do its work on this machine.
  OwnFault,
};

/// In the order of the enumerators.
constexpr std::array<llvm::StringLiteral, 12> verdictNames{
    "pass",          "mismatch",       "memory-error", "race",
    "runtime-crash", "compiler-crash", "timeout",      "invalid-ir",
    "refused",       "unsupported",    "invalid-case", "own-fault"};

inline llvm::StringRef getName(Verdict verdict) {
  return verdictNames[static_cast<size_t>(verdict)];
}

inline std::optional<Verdict> parseVerdict(llvm::StringRef name) {
  for (size_t index = 0; index < verdictNames.size(); ++index)
    if (verdictNames[index] == name)
      return static_cast<Verdict>(index);
  return std::nullopt;
}

inline bool isFinding(Verdict verdict) {
  return verdict >= Verdict::Mismatch && verdict <= Verdict::InvalidIr;
}

/// The case was held against its reference.
inline bool wasCompared(Verdict verdict) {
  return verdict == Verdict::Pass || isFinding(verdict);
}

/// Why a case goes no further.
struct Failure {
  Verdict verdict = Verdict::Unsupported;
  /// Its kind, free of shapes, values and addresses. May be empty.
  std::string cause;
  std::string message;

  static Failure unsupported(std::string message) {
    return {Verdict::Unsupported, "", std::move(message)};
  }
  static Failure ownFault(std::string message) {
    return {Verdict::OwnFault, "", std::move(message)};
  }
  static Failure refused(std::string message) {
    return {Verdict::Refused, "", std::move(message)};
  }
};

/// What a stage gives, or why the case goes no further.
template <typename T>
class [[nodiscard]] Result {
public:
  Result(T value) : content(std::move(value)) {}
  Result(Failure failure) : content(std::move(failure)) {}

  explicit operator bool() const { return content.index() == 0; }
  T &operator*() { return std::get<0>(content); }
  T *operator->() { return &**this; }
  const Failure &failure() const { return std::get<1>(content); }

private:
  std::variant<T, Failure> content;
};

/// `text` with its numbers, types and quoted values blanked out, so that one
/// complaint about two programs reads the same.
std::string generalizeMessage(llvm::StringRef text);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_DATA_VERDICT_H
