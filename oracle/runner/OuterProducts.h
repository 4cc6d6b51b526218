// SME's outer-product instructions, as they appear in machine code.

#ifndef TILEFUZZ_ORACLE_RUNNER_OUTERPRODUCTS_H
#define TILEFUZZ_ORACLE_RUNNER_OUTERPRODUCTS_H

#include "oracle/data/Array.h"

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

/// Null if `word` is no outer product.
const OuterProduct *findOuterProduct(uint32_t word);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_RUNNER_OUTERPRODUCTS_H
