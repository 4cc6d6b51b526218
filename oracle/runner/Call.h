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
  bool ranOuterProduct = false;
};

/// Names a type that compiled code cannot be given, or cannot give back.
std::optional<std::string> findUnpassable(mlir::FunctionType signature);

std::string encodeRequest(const Call &call);
Result<Execution> decodeReply(const Call &call, llvm::StringRef reply);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_RUNNER_CALL_H
