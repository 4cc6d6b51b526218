#include "oracle/support/Installation.h"

#include "oracle/support/Child.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;

std::string tilefuzz::getInstalledPath(const Twine &relative) {
  static const std::string program = sys::fs::getMainExecutable("", nullptr);
  SmallString<128> path =
      sys::path::parent_path(sys::path::parent_path(program));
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

std::optional<std::string> tilefuzz::findVersion(const std::string &program) {
  constexpr double seconds = 10;
  std::optional<std::unique_ptr<Child>> child =
      expectedToOptional(Child::spawn({program, "--version"}));
  if (!child)
    return std::nullopt;
  (*child)->finish(seconds);
  std::string banner = (*child)->getOutput();
  StringRef version = StringRef(banner).split(" version ").second;
  version = version.substr(0, version.find_first_not_of("0123456789."));
  return version.empty() ? std::nullopt : std::optional(version.str());
}

const char *tilefuzz::getTilefuzzVersion() { return TILEFUZZ_VERSION; }

const char *tilefuzz::getLlvmToolsFolder() { return TILEFUZZ_LLVM_TOOLS; }
