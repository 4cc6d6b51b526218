#include "oracle/process/Installation.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;

std::string tilefuzz::getInstalledPath(const Twine &relative) {
  static const std::string program = sys::fs::getMainExecutable("", nullptr);
  SmallString<128> path = sys::path::parent_path(sys::path::parent_path(program));
  sys::path::append(path, relative);
  return path.str().str();
}

Expected<std::string> tilefuzz::findProgram(StringRef program) {
  if (program.empty())
    return createStringError("the program's name is empty");
  ErrorOr<std::string> found = sys::findProgramByName(program);
  if (!found)
    return createStringError("'" + program + "' is not on PATH");
  if (!sys::fs::exists(*found))
    return createStringError("'" + program + "' does not exist");
  if (!sys::fs::can_execute(*found))
    return createStringError("'" + program + "' is not an executable file");
  SmallString<128> path(*found);
  std::ignore = sys::fs::make_absolute(path);
  return path.str().str();
}

const char *tilefuzz::getTilefuzzVersion() { return TILEFUZZ_VERSION; }

const char *tilefuzz::getLlvmToolsFolder() { return TILEFUZZ_LLVM_TOOLS; }
