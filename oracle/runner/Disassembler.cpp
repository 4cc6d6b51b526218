#include "oracle/runner/Disassembler.h"

#include "oracle/compiler/Backend.h"

#include "llvm-c/Disassembler.h"
#include "llvm/Support/TargetSelect.h"

using namespace llvm;

std::string tilefuzz::disassemble(uint32_t word) {
  static LLVMDisasmContextRef context = [] {
    InitializeAllTargetInfos();
    InitializeAllTargetMCs();
    InitializeAllDisassemblers();
    return LLVMCreateDisasmCPUFeatures(smeTriple.str().c_str(), "", "+all",
                                       nullptr, 0, nullptr, nullptr);
  }();
  std::array<char, 128> text{};
  auto bytes = bit_cast<std::array<uint8_t, sizeof word>>(word);
  if (context)
    LLVMDisasmInstruction(context, bytes.data(), bytes.size(), 0, text.data(),
                          text.size());
  std::string instruction = StringRef(text.data()).trim().str();
  llvm::replace(instruction, '\t', ' ');
  return instruction;
}
