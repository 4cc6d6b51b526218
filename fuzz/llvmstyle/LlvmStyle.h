// Writes a case as a test for llvm-project's own tree, in its conventions.

#ifndef TILEFUZZ_FUZZ_LLVMSTYLE_LLVMSTYLE_H
#define TILEFUZZ_FUZZ_LLVMSTYLE_LLVMSTYLE_H

#include "fuzz/export/LitTest.h"
#include "fuzz/llvmstyle/Isolate.h"

namespace tilefuzz {

/// The shortest form of test that was seen to behave as the case does. It uses
/// only LLVM's tools and substitutions.
llvm::Expected<LitTest> writeLlvmTest(JudgedCase judged, Oracle &oracle);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_LLVMSTYLE_LLVMSTYLE_H
