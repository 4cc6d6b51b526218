// SME's outer-product instructions, as they appear in machine code.

#ifndef TILEFUZZ_ORACLE_RUNNER_OUTERPRODUCTS_H
#define TILEFUZZ_ORACLE_RUNNER_OUTERPRODUCTS_H

#include "oracle/data/Array.h"
#include "oracle/runner/Linker.h"

namespace tilefuzz {

/// One instruction, without its registers.
struct OuterProduct {
  /// The mnemonic and the operands' element type: "smopa.i8".
  std::string name;
  /// With every register field zero.
  uint32_t encoding;
  ElementType operand;
  ElementType accumulator;
  bool unsignedRows = false;
  bool unsignedColumns = false;
  bool subtracts = false;
};

llvm::ArrayRef<OuterProduct> getOuterProducts();

/// One for each such instruction in the code of an AArch64 object file.
std::vector<const OuterProduct *> findOuterProducts(llvm::StringRef object);

constexpr size_t detourBytes = 24;

/// Makes each outer product raise the image's flag when it runs, by a detour
/// through `detourBytes` of the spare room. Patching linked code shows what was
/// executed without changing what the compiler under test emits.
void flagOuterProducts(Image &image);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_RUNNER_OUTERPRODUCTS_H
