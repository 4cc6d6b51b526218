#include "oracle/runner/IllegalInstruction.h"

#include "oracle/runner/Disassembler.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace tilefuzz;

Failure tilefuzz::describeIllegalInstruction(uint32_t word) {
  std::string instruction = disassemble(word);
  if (instruction.empty())
    instruction = "(undefined)";
  StringRef mnemonic = StringRef(instruction).split(' ').first;
  bool isAdvancedSimd = (word >> 26 & 3) == 3;
  return {Verdict::RuntimeCrash,
          formatv("{0} {1}",
                  isAdvancedSimd ? streamingViolationCause : "SIGILL",
                  mnemonic),
          formatv("the kernel got SIGILL at '{0}'{1}", instruction,
                  isAdvancedSimd ? ", which streaming mode forbids" : "")};
}

Failure tilefuzz::describeSveOutsideStreamingMode(uint32_t word) {
  std::string instruction = disassemble(word);
  return {Verdict::RuntimeCrash,
          formatv("{0} {1}", sveViolationCause,
                  StringRef(instruction).split(' ').first),
          formatv("the kernel ran '{0}' outside streaming mode, where its "
                  "target has no SVE",
                  instruction)};
}
