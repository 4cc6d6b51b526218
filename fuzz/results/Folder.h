// A campaign's folder. Only one process at a time writes to it.

#ifndef TILEFUZZ_FUZZ_RESULTS_FOLDER_H
#define TILEFUZZ_FUZZ_RESULTS_FOLDER_H

#include "fuzz/results/Summary.h"
#include "oracle/support/Files.h"

namespace tilefuzz {

class Folder {
public:
  /// Creates the folder as needed, and locks it. Fails if it is in use, or
  /// holds files that are not a campaign's.
  static llvm::Expected<std::unique_ptr<Folder>> open(llvm::StringRef path);
  /// `stem`, or `stem-2`, `stem-3` and so on: the first that does not exist.
  static llvm::Expected<std::unique_ptr<Folder>>
  createFresh(llvm::StringRef stem);
  /// For a campaign that only prints its verdicts, and writes nothing up.
  static std::unique_ptr<Folder> none() {
    return std::unique_ptr<Folder>(new Folder("", -1));
  }
  Folder(const Folder &) = delete;
  Folder &operator=(const Folder &) = delete;
  ~Folder();

  bool exists() const { return lock >= 0; }
  const std::string &getPath() const { return path; }
  std::string getFindingPath(llvm::StringRef id) const {
    return path + "/findings/" + id.str();
  }
  /// What the folder held when it was opened.
  const std::optional<Summary> &getEarlierSummary() const { return earlier; }

  llvm::Error saveSummary(const Summary &summary) const;
  /// A new finding's folder appears with all its files, or not at all.
  llvm::Error saveFinding(llvm::StringRef id, const FileSet &files) const;
  void removeFinding(llvm::StringRef id) const;

private:
  Folder(std::string path, int lock) : path(std::move(path)), lock(lock) {}

  std::string path;
  int lock;
  std::optional<Summary> earlier;
};

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_RESULTS_FOLDER_H
