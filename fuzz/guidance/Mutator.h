// Makes defined mutants of a case, for `run --seeds` and for libFuzzer.

#ifndef TILEFUZZ_FUZZ_GUIDANCE_MUTATOR_H
#define TILEFUZZ_FUZZ_GUIDANCE_MUTATOR_H

#include "generators/core/Choices.h"
#include "oracle/judge/Oracle.h"

namespace tilefuzz {

/// A saved case, and the mutations that led to it.
struct MutantText {
  std::string text;
  std::vector<std::string> history;
};

struct MutationRequest {
  MutantText parent;
  /// A saved case to splice in. Generated programs serve too.
  std::string donor;
  uint64_t seed = 0;
  unsigned count = 1;
  /// Of a mutant's text.
  uint64_t mostBytes = UINT64_MAX;
};

/// The mutations run in a child process, since verifiers may crash on them.
class Mutator {
public:
  Mutator(mlir::MLIRContext &context, Oracle &oracle)
      : context(context), oracle(oracle) {}

  /// At most `count` mutants, none of which the interpreter finds undefined.
  /// They depend only on the request and the compiler.
  std::vector<MutantText> mutate(MutationRequest request);
  /// The case with smaller sizes, if it has large ones.
  std::optional<std::string> shrink(const std::string &text);

private:
  std::optional<MutantText> advance(const MutantText &parent, Choices &choices);
  std::vector<MutantText> ask(const MutationRequest &request);

  mlir::MLIRContext &context;
  Oracle &oracle;
  std::unique_ptr<Child> process;
  unsigned requestCount = 0;
};

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_GUIDANCE_MUTATOR_H
