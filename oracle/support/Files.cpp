#include "oracle/support/Files.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

#include <fcntl.h>
#include <unistd.h>

using namespace llvm;
using namespace tilefuzz;

static Error explain(const char *action, const Twine &path,
                     std::error_code code) {
  if (!code)
    return Error::success();
  return createStringError("cannot " + Twine(action) + " '" + path +
                           "': " + code.message());
}

Expected<std::string> tilefuzz::readFile(const Twine &path) {
  if (sys::fs::exists(path) && !sys::fs::is_regular_file(path) &&
      !sys::fs::is_directory(path))
    return createStringError("cannot read '" + path + "': not a regular file");
  ErrorOr<std::unique_ptr<MemoryBuffer>> buffer = MemoryBuffer::getFile(path);
  if (!buffer)
    return explain("read", path, buffer.getError());
  return (*buffer)->getBuffer().str();
}

static std::error_code writeAll(int fd, StringRef contents) {
  raw_fd_ostream stream(fd, /*shouldClose=*/false);
  stream << contents;
  stream.flush();
  std::error_code code = stream.error();
  stream.clear_error();
  return code;
}

static std::error_code writeInPlace(const std::string &path,
                                    StringRef contents) {
  int fd = open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0666);
  if (fd < 0)
    return errnoAsErrorCode();
  std::error_code code = writeAll(fd, contents);
  if (close(fd) != 0 && !code)
    code = errnoAsErrorCode();
  return code;
}

/// Writes a file that has no name until it is whole. False where the file
/// system cannot do that, or has no room.
static bool writeUnnamed(const std::string &folder, const std::string &path,
                         StringRef contents) {
  int fd = open(folder.c_str(), O_TMPFILE | O_WRONLY, 0666);
  if (fd < 0)
    return false;
  std::string self = "/proc/self/fd/" + std::to_string(fd);
  bool linked =
      !writeAll(fd, contents) && linkat(AT_FDCWD, self.c_str(), AT_FDCWD,
                                        path.c_str(), AT_SYMLINK_FOLLOW) == 0;
  close(fd);
  return linked;
}

Error tilefuzz::writeFile(const Twine &pathTwine, StringRef contents) {
  std::string path = pathTwine.str();
  if (path == "-") {
    outs() << contents;
    return Error::success();
  }
  // A device or a pipe must be written to, and not replaced.
  if (sys::fs::exists(path) && !sys::fs::is_regular_file(path))
    return explain("write", path, writeInPlace(path, contents));

  std::string folder = sys::path::has_parent_path(path)
                           ? sys::path::parent_path(path).str()
                           : ".";
  std::string staged = folder + "/.tilefuzz-" + std::to_string(getpid());
  std::error_code code;
  if (!writeUnnamed(folder, staged, contents))
    code = writeInPlace(staged, contents);
  if (!code)
    code = sys::fs::rename(staged, path);
  if (code)
    std::ignore = sys::fs::remove(staged);
  return explain("write", path, code);
}

Error tilefuzz::createFolder(const Twine &folder) {
  std::error_code code = sys::fs::create_directories(
      folder, /*IgnoreExisting=*/true, sys::fs::all_all);
  if (!code && !sys::fs::is_directory(folder))
    code = std::make_error_code(std::errc::not_a_directory);
  return explain("create the folder", folder, code);
}

Error tilefuzz::writeFiles(const Twine &folder, const FileSet &files) {
  if (Error error = createFolder(folder))
    return error;
  for (const auto &[name, contents] : files)
    if (Error error = writeFile(folder + "/" + name, contents))
      return error;
  return Error::success();
}
