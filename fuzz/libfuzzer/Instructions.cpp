#include "fuzz/libfuzzer/Instructions.h"

#include "oracle/compile/Backend.h"

#include "llvm-c/Disassembler.h"
#include "llvm/Object/ObjectFile.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/TargetSelect.h"

using namespace llvm;
using namespace tilefuzz;

static constexpr size_t instructionBytes = 4;

InstructionReader::InstructionReader() {
  InitializeAllTargetInfos();
  InitializeAllTargetMCs();
  InitializeAllDisassemblers();
  disassembler = LLVMCreateDisasmCPUFeatures(
      smeTriple.str().c_str(), "", "+all", nullptr, 0, nullptr, nullptr);
}

InstructionReader::~InstructionReader() { LLVMDisasmDispose(disassembler); }

/// By the top-level groups of the A64 encoding.
static bool isSmeOrSve(uint32_t word) {
  return (word & 0x9e000000) == 0x80000000 || (word & 0x1e000000) == 0x04000000;
}

static std::string dropNumbers(StringRef text) {
  auto [mnemonic, operands] = text.trim().split('\t');
  std::string form = mnemonic.str() + " ";
  // An immediate may be a float, or in hexadecimal.
  for (char character : operands.split('#').first)
    if (!isDigit(character) || StringRef(form).ends_with("za"))
      form += character;
  return form;
}

std::set<std::string>
InstructionReader::getScalableForms(StringRef object) const {
  std::unique_ptr<object::ObjectFile> file = cantFail(
      object::ObjectFile::createObjectFile(MemoryBufferRef(object, "kernel")));
  std::set<std::string> forms;
  for (const object::SectionRef &section : file->sections()) {
    StringRef code = section.isText() ? cantFail(section.getContents()) : "";
    for (; code.size() >= instructionBytes;
         code = code.drop_front(instructionBytes)) {
      std::array<uint8_t, instructionBytes> bytes{};
      copy(code.take_front(instructionBytes), bytes.begin());
      std::array<char, 128> text{};
      if (disassembler && isSmeOrSve(support::endian::read32le(code.data())) &&
          LLVMDisasmInstruction(disassembler, bytes.data(), bytes.size(), 0,
                                text.data(), text.size()))
        forms.insert(dropNumbers(text.data()));
    }
  }
  return forms;
}
