// Sees to it that nothing that a worker starts is left behind. A child of ours
// dies with its parent, but what lit or a user's script starts does not.

#ifndef TILEFUZZ_ORACLE_SUPPORT_DESCENDANTS_H
#define TILEFUZZ_ORACLE_SUPPORT_DESCENDANTS_H

namespace tilefuzz {

/// In a worker: gives it a process group of its own, which is killed when the
/// worker ends, however that happens.
void guardDescendants();

/// In the supervisor: frees the ids of the workers' dead descendants that it
/// has adopted. Each compiler crash leaves an emulator's.
void reapDescendants();

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_SUPPORT_DESCENDANTS_H
