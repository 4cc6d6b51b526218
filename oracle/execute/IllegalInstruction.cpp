#include "oracle/execute/IllegalInstruction.h"

#include "oracle/compile/Backend.h"

#include "llvm-c/Disassembler.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/TargetSelect.h"

using namespace llvm;
using namespace tilefuzz;

static std::string disassemble(uint32_t word) {
  InitializeAllDisassemblers();
  std::array<char, 128> text{};
  if (LLVMDisasmContextRef context = LLVMCreateDisasmCPUFeatures(
          smeTriple.str().c_str(), "", "+all", nullptr, 0, nullptr, nullptr)) {
    auto bytes = bit_cast<std::array<uint8_t, 4>>(word);
    LLVMDisasmInstruction(context, bytes.data(), bytes.size(), 0, text.data(),
                          text.size());
    LLVMDisasmDispose(context);
  }
  std::string instruction = StringRef(text.data()).trim().str();
  llvm::replace(instruction, '\t', ' ');
  return instruction.empty() ? "(undefined)" : instruction;
}

Failure tilefuzz::describeIllegalInstruction(uint32_t word) {
  std::string instruction = disassemble(word);
  StringRef mnemonic = StringRef(instruction).split(' ').first;
  bool isAdvancedSimd = (word >> 26 & 3) == 3;
  return {Verdict::RuntimeCrash,
          formatv("{0} {1}",
                  isAdvancedSimd ? streamingViolationCause : "SIGILL",
                  mnemonic),
          formatv("the kernel got SIGILL at '{0}'{1}", instruction,
                  isAdvancedSimd ? ", which streaming mode forbids" : "")};
}
