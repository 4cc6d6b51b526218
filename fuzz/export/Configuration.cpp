#include "fuzz/export/Configuration.h"

#include "fuzz/export/Export.h"
#include "oracle/support/Installation.h"
#include "oracle/support/Text.h"

#include "llvm/ADT/ScopeExit.h"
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

TestOutcome tilefuzz::runTest(LitTest test,
                              const OracleOptions &oracleOptions) {
  std::optional<std::string> lit = findLit();
  SmallString<128> created;
  if (!lit || sys::fs::createUniqueDirectory("tilefuzz-test", created))
    return TestOutcome::Unknown;
  std::string folder(created);
  scope_exit remove([&] { std::ignore = sys::fs::remove_directories(folder); });

  test.expectsFailure = false;
  FileSet files = getLitConfiguration(oracleOptions.tools);
  files.merge(test.pathFiles);
  files["test.mlir"] = test.print();
  if (errorToBool(writeFiles(folder, files)))
    return TestOutcome::Unknown;
  auto child = expectedToOptional(
      Child::spawn({*lit, "-j1", "-Dscratch=" + folder, folder}));
  if (!child)
    return TestOutcome::Unknown;
  // The test limits its own commands.
  constexpr double litSeconds = 3600;
  (*child)->finish(litSeconds);

  std::string output = (*child)->getOutput();
  if (StringRef(output).contains("PASS: "))
    return TestOutcome::Passed;
  if (!StringRef(output).contains("FAIL: "))
    return TestOutcome::Unknown;
  // The configuration complains of a tool that is missing.
  if (StringRef((*child)->getErrors()).contains("error: ") ||
      !sys::fs::exists(folder + "/Output/test.mlir.tmp/" + test.executable))
    return TestOutcome::Broken;
  return TestOutcome::Failed;
}
