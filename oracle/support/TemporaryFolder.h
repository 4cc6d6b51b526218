// A temporary folder that does not outlive its process, however that ends.

#ifndef TILEFUZZ_ORACLE_SUPPORT_TEMPORARYFOLDER_H
#define TILEFUZZ_ORACLE_SUPPORT_TEMPORARYFOLDER_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <memory>
#include <string>
#include <sys/types.h>

namespace tilefuzz {

/// No handler runs on SIGKILL, so a process of its own, the keeper, makes the
/// folder and removes it once the owner has hung up.
class TemporaryFolder {
public:
  /// The process must have one thread, and one such folder at a time.
  static llvm::Expected<std::unique_ptr<TemporaryFolder>>
  create(llvm::StringRef prefix);

  TemporaryFolder(const TemporaryFolder &) = delete;
  TemporaryFolder &operator=(const TemporaryFolder &) = delete;
  ~TemporaryFolder();

  /// It is absolute.
  const std::string &getPath() const { return path; }
  /// Runs a program that works in the folder, for at most `seconds`, and gives
  /// its standard output. Its own temporary files go there too, and all that it
  /// starts is killed before the folder is removed.
  llvm::Expected<std::string> run(llvm::ArrayRef<std::string> arguments,
                                  double seconds);

private:
  TemporaryFolder(pid_t keeper, int socket) : keeper(keeper), socket(socket) {}

  pid_t keeper;
  int socket;
  std::string path;
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_SUPPORT_TEMPORARYFOLDER_H
