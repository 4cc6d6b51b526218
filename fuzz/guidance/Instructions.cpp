#include "fuzz/guidance/Instructions.h"

#include "oracle/runner/Disassembler.h"

#include "llvm/Object/ObjectFile.h"
#include "llvm/Support/Endian.h"

using namespace llvm;
using namespace tilefuzz;

static constexpr size_t instructionBytes = 4;

/// By the top-level groups of the A64 encoding.
static bool isSmeOrSve(uint32_t word) {
  return (word & 0x9e000000) == 0x80000000 || (word & 0x1e000000) == 0x04000000;
}

static std::string dropNumbers(StringRef text) {
  auto [mnemonic, operands] = text.split(' ');
  std::string form = mnemonic.str() + " ";
  // An immediate may be a float, or in hexadecimal.
  for (char character : operands.split('#').first)
    if (!isDigit(character) || StringRef(form).ends_with("za"))
      form += character;
  return form;
}

std::set<std::string> tilefuzz::getScalableForms(StringRef object) {
  std::unique_ptr<object::ObjectFile> file = cantFail(
      object::ObjectFile::createObjectFile(MemoryBufferRef(object, "kernel")));
  std::set<std::string> forms;
  for (const object::SectionRef &section : file->sections()) {
    StringRef code = section.isText() ? cantFail(section.getContents()) : "";
    for (; code.size() >= instructionBytes;
         code = code.drop_front(instructionBytes)) {
      if (uint32_t word = support::endian::read32le(code.data());
          isSmeOrSve(word))
        forms.insert(dropNumbers(disassemble(word)));
    }
  }
  return forms;
}
