#include "fuzz/guidance/Instructions.h"

#include "oracle/runner/Disassembler.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace tilefuzz;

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
  std::set<std::string> forms;
  for (uint32_t word : readInstructions(object))
    if (isInSmeGroup(word) || isInSveGroup(word))
      forms.insert(dropNumbers(disassemble(word)));
  return forms;
}
