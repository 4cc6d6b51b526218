// A buffer of bytes that memref.view gives other types.

#ifndef TILEFUZZ_ORACLE_INTERPRETER_TWINS_H
#define TILEFUZZ_ORACLE_INTERPRETER_TWINS_H

#include "oracle/interpreter/Machine.h"

namespace tilefuzz::interp {

/// Elements are not stored as bytes, so each type has its own storage, a twin
/// of the bytes. What is written to one is copied to the others when one of
/// those is next accessed. The bytes own their twins.
class Twins {
public:
  explicit Twins(Storage &bytes) : bytes(bytes) {}
  Twins(const Twins &) = delete;
  Twins &operator=(const Twins &) = delete;
  ~Twins();

  /// The storage that holds `bytes` as elements of `type`.
  static FailureOr<Storage *> find(Machine &m, Storage &bytes, Type type);

  /// Brings `storage` up to date for an access to the elements `low` to `high`.
  LogicalResult prepare(Machine &m, const Storage &storage, int64_t low,
                        int64_t high, Access access);
  /// The bytes and their twins.
  SmallVector<Storage *> getAll();

private:
  struct Twin {
    Type type;
    Scalar scalar;
    llvm::IntrusiveRefCntPtr<Storage> storage;
  };

  const Twin *findTwin(const Storage *storage) const;
  bool hasPadding() const;
  void load(const Twin &twin, int64_t firstByte, int64_t endByte) const;
  void spreadWrites() const;

  Storage &bytes;
  SmallVector<Twin, 1> twins;
  /// The one storage that is ahead of the others, if any; the bytes in which it
  /// may be; and the op that last wrote to it.
  const Storage *written = nullptr;
  int64_t firstWritten = 0;
  int64_t endWritten = 0;
  Operation *writer = nullptr;
};

} // namespace tilefuzz::interp

#endif // TILEFUZZ_ORACLE_INTERPRETER_TWINS_H
