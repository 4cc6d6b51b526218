#include "fuzz/results/Folder.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

using namespace llvm;
using namespace tilefuzz;

/// Where a finding's folder is while it is not whole.
static std::string getStagingPath(StringRef folder) {
  return (folder + "/.tilefuzz-finding").str();
}

static bool holdsOthersFiles(StringRef path) {
  std::error_code code;
  for (sys::fs::directory_iterator entry(path, code), end;
       !code && entry != end; entry.increment(code)) {
    StringRef name = sys::path::filename(entry->path());
    if (!name.starts_with(".tilefuzz-") && name != "lost+found")
      return true;
  }
  return false;
}

Expected<std::unique_ptr<Folder>> Folder::open(StringRef path) {
  if (Error error = createFolder(path))
    return error;
  int lock = ::open(path.str().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (lock < 0)
    return createStringError("cannot open '" + path +
                             "': " + errnoAsErrorCode().message());
  std::unique_ptr<Folder> folder(new Folder(path.str(), lock));
  // Some network file systems have no locks, which is no reason to stop.
  if (flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    return createStringError("'" + path + "' is in use by a running campaign");

  if (sys::fs::exists(path + "/summary.json")) {
    if (Error error = readSummary(path).moveInto(folder->earlier))
      return error;
  } else if (holdsOthersFiles(path)) {
    return createStringError("'" + path +
                             "' is not empty and is not a campaign's folder; "
                             "choose another with --out");
  }
  // A run that was killed may have left it.
  std::ignore = sys::fs::remove_directories(getStagingPath(path));
  return folder;
}

Expected<std::unique_ptr<Folder>> Folder::createFresh(StringRef stem) {
  for (unsigned number = 1;; ++number) {
    std::string path =
        stem.str() + (number == 1 ? "" : "-" + std::to_string(number));
    if (sys::fs::create_directory(path, /*IgnoreExisting=*/false,
                                  sys::fs::all_all) != std::errc::file_exists)
      return open(path);
  }
}

Folder::~Folder() {
  if (exists())
    close(lock);
}

Error Folder::saveSummary(const Summary &summary) const {
  if (!exists())
    return Error::success();
  return writeFile(path + "/summary.json", printSummary(summary));
}

Error Folder::saveFinding(StringRef id, const FileSet &files) const {
  std::string target = getFindingPath(id);
  if (sys::fs::exists(target))
    return writeFiles(target, files);

  std::string staged = getStagingPath(path);
  Error error = writeFiles(staged, files);
  if (!error)
    error = createFolder(path + "/findings");
  if (!error)
    if (std::error_code code = sys::fs::rename(staged, target))
      error = createStringError("cannot create '" + target +
                                "': " + code.message());
  std::ignore = sys::fs::remove_directories(staged);
  return error;
}

void Folder::removeFinding(StringRef id) const {
  std::ignore = sys::fs::rename(getFindingPath(id), getStagingPath(path));
  std::ignore = sys::fs::remove_directories(getStagingPath(path));
}
