#include "oracle/runner/Disassembler.h"

#include "oracle/compiler/Cpu.h"

#include "llvm-c/Disassembler.h"
#include "llvm/Object/ObjectFile.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/TargetSelect.h"

#include <unordered_map>

using namespace llvm;
using namespace tilefuzz;

static LLVMDisasmContextRef createDisassembler(const char *features) {
  InitializeAllTargetInfos();
  InitializeAllTargetMCs();
  InitializeAllDisassemblers();
  return LLVMCreateDisasmCPUFeatures(smeTriple.str().c_str(), "", features,
                                     nullptr, 0, nullptr, nullptr);
}

static std::string spellInstruction(LLVMDisasmContextRef context,
                                    uint32_t word) {
  std::array<char, 128> text{};
  auto bytes = bit_cast<std::array<uint8_t, sizeof word>>(word);
  if (context)
    LLVMDisasmInstruction(context, bytes.data(), bytes.size(), 0, text.data(),
                          text.size());
  std::string instruction = StringRef(text.data()).trim().str();
  llvm::replace(instruction, '\t', ' ');
  return instruction;
}

std::string tilefuzz::disassemble(uint32_t word) {
  static LLVMDisasmContextRef context = createDisassembler("+all");
  return spellInstruction(context, word);
}

const std::string &tilefuzz::findSme2Form(uint32_t word) {
  static LLVMDisasmContextRef beforeSme2 =
      createDisassembler("+sve2,+sme,+sme-f64f64,+sme-i16i64,+i8mm");
  static LLVMDisasmContextRef withSme2 = createDisassembler(
      "+sme2p2,+sme-f64f64,+sme-i16i64,+sme-f16f16,+sme-b16b16,+sve-b16b16");
  static std::unordered_map<uint32_t, std::string> forms;
  auto [form, isNew] = forms.try_emplace(word);
  if (!isNew || !spellInstruction(beforeSme2, word).empty())
    return form->second;
  std::string text = spellInstruction(withSme2, word);
  static const Regex four("vgx4|\\{[^}]*( - |,[^},]*,)");
  static const Regex two("vgx2|\\{[^}]*,");
  return form->second =
             StringRef(text).split(' ').first.str() + (four.match(text)  ? ".x4"
                                                       : two.match(text) ? ".x2"
                                                                         : "");
}

std::vector<uint32_t> tilefuzz::readInstructions(StringRef object) {
  std::unique_ptr<object::ObjectFile> file = cantFail(
      object::ObjectFile::createObjectFile(MemoryBufferRef(object, "kernel")));
  std::vector<uint32_t> words;
  for (const object::SectionRef &section : file->sections())
    for (StringRef text = section.isText() ? cantFail(section.getContents())
                                           : "";
         text.size() >= sizeof(uint32_t); text = text.substr(sizeof(uint32_t)))
      words.push_back(support::endian::read32le(text.data()));
  return words;
}
