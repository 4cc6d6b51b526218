#include "fuzz/export/Configuration.h"

#include "fuzz/export/Export.h"
#include "oracle/support/Installation.h"
#include "oracle/support/TemporaryFolder.h"
#include "oracle/support/Text.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace tilefuzz;

/// The text of lit.cfg.py, which is beside this file.
static constexpr StringLiteral configuration =
#include "LitConfiguration.inc"
    ;

FileSet tilefuzz::getLitConfiguration(const Tools &tools) {
  json::Object paths;
  auto add = [&](StringRef key, std::string path) {
    if (!path.empty() && json::isUTF8(path))
      paths[key] = std::move(path);
  };
  add("tilefuzz", getInstalledPath("bin"));
  add("llvm", getLlvmToolsFolder());
  add("qemu", tools.qemu);
  return {
      {litConfigurationFile.str(), configuration.str()},
      {litPathsFile.str(), formatv("{0:2}\n", json::Value(std::move(paths)))}};
}

static std::string refer(StringRef kind, StringRef path, StringRef foundByName,
                         FileSet &pathFiles) {
  std::string name = sys::path::filename(path).str();
  for (char &character : name)
    if (!isAlnum(character) && !StringRef("+-._").contains(character))
      character = '_';
  if (name != sys::path::filename(path) ||
      !sys::fs::equivalent(path, foundByName)) {
    name += "~" + getShortHash(path);
    pathFiles[name + ".path"] = path.str() + "\n";
  }
  return ("%{" + kind + ":" + name + "}").str();
}

std::string tilefuzz::referToOpt(StringRef path, FileSet &pathFiles) {
  // The same order as in the configuration.
  StringRef name = sys::path::filename(path);
  std::string found = (getLlvmToolsFolder() + ("/" + name)).str();
  if (!sys::fs::exists(found))
    found = expectedToOptional(findProgram(name)).value_or("");
  return refer("mlir-opt", path, found, pathFiles);
}

std::string tilefuzz::referToToolchain(StringRef folder, FileSet &pathFiles) {
  return refer("toolchain", folder, getLlvmToolsFolder(), pathFiles);
}

std::string tilefuzz::referToPlugin(StringRef path, FileSet &pathFiles) {
  return refer("plugin", path,
               getInstalledPath("lib/" + sys::path::filename(path)), pathFiles);
}

static std::optional<std::string> findLit() {
  std::string folder = getLlvmToolsFolder();
  for (const std::string &name :
       {folder + "/lit", folder + "/llvm-lit", std::string("lit")})
    if (std::optional<std::string> path = expectedToOptional(findProgram(name)))
      return path;
  return std::nullopt;
}

bool tilefuzz::isOutdatedConfiguration(StringRef text) {
  // That of version 0.1.
  return getShortHash(text) == "5a255f8b";
}

TestRun tilefuzz::runTest(LitTest test, const OracleOptions &oracleOptions) {
  std::optional<std::string> lit = findLit();
  auto scratch = expectedToOptional(TemporaryFolder::create("tilefuzz-test"));
  if (!lit || !scratch)
    return {};
  const std::string &folder = (*scratch)->getPath();

  test.expectsFailure = false;
  FileSet files = getLitConfiguration(oracleOptions.tools);
  files.merge(test.pathFiles);
  std::string name = "test" + test.getExtension().str();
  files[name] = test.print();
  if (errorToBool(writeFiles(folder, files)))
    return {};
  // The test limits its own commands.
  constexpr double litSeconds = 3600;
  std::optional<std::string> results = expectedToOptional((*scratch)->run(
      {"env", "-u", "LIT_OPTS", "-u", "LIT_FILTER",
       // A stack dump names its functions even so, and far sooner.
       "LLVM_DISABLE_SYMBOLIZATION=1", *lit, "-j1", "-Dscratch=" + folder,
       folder},
      litSeconds));
  if (results && StringRef(*results).contains("PASS: "))
    return {TestRun::Outcome::Passed};
  std::optional<std::string> failure =
      expectedToOptional(readFile(folder + "/Output/" + name + ".tmp.failure"));
  if (!failure)
    return {};
  auto [tool, output] = StringRef(*failure).split('\n');
  return {TestRun::Outcome::Failed, tool.str(), output.str()};
}
