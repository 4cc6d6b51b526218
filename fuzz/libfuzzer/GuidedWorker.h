// A campaign's worker that makes its cases from bytes, and reports features.

#ifndef TILEFUZZ_FUZZ_LIBFUZZER_GUIDEDWORKER_H
#define TILEFUZZ_FUZZ_LIBFUZZER_GUIDEDWORKER_H

#include "fuzz/campaign/Worker.h"
#include "fuzz/libfuzzer/Connection.h"
#include "fuzz/libfuzzer/Feedback.h"
#include "fuzz/libfuzzer/Mutations.h"
#include "fuzz/libfuzzer/Novelty.h"

namespace tilefuzz {

struct Errand {
  /// What to do, unless there is a task.
  Request request;
  /// Absent in a blind run.
  std::optional<Mutation> mutation;
  std::optional<Task> task;
};

struct Outcome {
  CaseResult result;
  /// None for a finding, so that its like do not fill the corpus.
  std::vector<Hit> hits;
};

class GuidedWorker {
public:
  GuidedWorker(const Setup &setup, const Recipe &recipe, Novelty &novelty);

  /// Takes an encoded Errand, and gives an encoded Outcome or WriteUp, or the
  /// mutated bytes.
  std::string handle(llvm::StringRef errand);

private:
  Outcome judge(llvm::StringRef bytes);
  Case makeAndTrim(std::string &bytes);
  std::string findMutant(const Request &request, Mutation mutation);

  const Recipe &recipe;
  Novelty &novelty;
  std::unique_ptr<mlir::MLIRContext> context;
  Feedback feedback;
  Worker worker;
};

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_LIBFUZZER_GUIDEDWORKER_H
