// The generators that build from a pool. Each is a mixture of its tables.

#ifndef TILEFUZZ_GENERATORS_POOL_FAMILIES_H
#define TILEFUZZ_GENERATORS_POOL_FAMILIES_H

#include "generators/program/Program.h"

namespace tilefuzz::generators {

void buildScalars(Program &program);
void buildLoops(Program &program);
void buildAffine(Program &program);
void buildVectors(Program &program);
void buildAliases(Program &program);
void buildNamedOps(Program &program);

/// From all the tables, with many ops of `focus`, and their like around them.
void buildFocused(Program &program, llvm::ArrayRef<std::string> focus);

} // namespace tilefuzz::generators

#endif // TILEFUZZ_GENERATORS_POOL_FAMILIES_H
