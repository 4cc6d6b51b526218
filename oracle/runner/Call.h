// One call of a kernel, as a request to the guest and its reply.

#ifndef TILEFUZZ_ORACLE_RUNNER_CALL_H
#define TILEFUZZ_ORACLE_RUNNER_CALL_H

#include "oracle/case/Case.h"
#include "oracle/data/Verdict.h"

namespace tilefuzz {

struct Call {
  /// Of the untransformed function.
  mlir::FunctionType signature;
  llvm::ArrayRef<Argument> arguments;
  Lengths lengths;
  /// Of the arguments' buffers, in bytes. The less, the closer each ends to its
  /// guard page; it is never less than their elements need.
  uint64_t alignment = 1;
  /// Of the scalable vectors that it takes and gives.
  unsigned vscale = 1;
};

/// What a call that returned left behind.
struct Execution {
  Outputs outputs;
  uint64_t leakedBuffers = 0;
  /// A bit for each of the image's flags that the code has raised.
  uint64_t flags = 0;
  /// All that the guest has used, by its own account.
  double cpuSeconds = 0;
};

/// Names a type that compiled code cannot be given, or cannot give back.
std::optional<std::string> findUnpassable(mlir::FunctionType signature);

/// The call may take `seconds` of CPU time.
std::string encodeRequest(const Call &call, double seconds);
Result<Execution> decodeReply(const Call &call, double seconds,
                              llvm::StringRef reply);
Failure describeTimeout(double seconds);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_RUNNER_CALL_H
