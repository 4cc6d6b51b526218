// Reads which SME and SVE instructions the backend emitted.

#ifndef TILEFUZZ_FUZZ_LIBFUZZER_INSTRUCTIONS_H
#define TILEFUZZ_FUZZ_LIBFUZZER_INSTRUCTIONS_H

#include "llvm/ADT/StringRef.h"

#include <set>
#include <string>

namespace tilefuzz {

class InstructionReader {
public:
  InstructionReader();
  InstructionReader(const InstructionReader &) = delete;
  InstructionReader &operator=(const InstructionReader &) = delete;
  ~InstructionReader();

  /// Those in an AArch64 object file, without their numbers, except that of a
  /// tile: "fmopa za0.s, p/m, p/m, z.s, z.s".
  std::set<std::string> getScalableForms(llvm::StringRef object) const;

private:
  /// Null if LLVM was built without AArch64.
  void *disassembler;
};

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_LIBFUZZER_INSTRUCTIONS_H
