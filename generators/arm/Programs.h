// The generators of programs in Arm's own dialects. Each program is defined at
// every vector length.

#ifndef TILEFUZZ_GENERATORS_ARM_PROGRAMS_H
#define TILEFUZZ_GENERATORS_ARM_PROGRAMS_H

#include "generators/program/Program.h"

namespace tilefuzz::generators {

/// Ops on tiles, for tile allocation to place.
void buildSme(Program &program);
/// Intrinsics on ZA, in functions that may share it.
void buildZa(Program &program);
/// ArmSVE and ArmNeon, and the contractions that are lowered to them.
void buildSve(Program &program);

} // namespace tilefuzz::generators

#endif // TILEFUZZ_GENERATORS_ARM_PROGRAMS_H
