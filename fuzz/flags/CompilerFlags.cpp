#include "fuzz/flags/CompilerFlags.h"

#include "oracle/support/Installation.h"

#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace tilefuzz;

CompilerFlags::CompilerFlags(CommandLine &line)
    : opt("opt", line.sub(), cl::value_desc("PROGRAM"),
          cl::desc(
              "Run the schedule, but for our own passes, in this mlir-opt")),
      toolchain(
          "toolchain", line.sub(), cl::value_desc("DIR"),
          cl::desc("Compile with the mlir-opt, mlir-translate, opt and llc in "
                   "this folder")),
      baseline("baseline", line.sub(), cl::value_desc("DIR|PROGRAM"),
               cl::desc("Fail only for what this toolchain, or this mlir-opt, "
                        "does right")) {}

std::string tilefuzz::makeAbsolute(StringRef path) {
  SmallString<128> absolute(path);
  std::ignore = sys::fs::make_absolute(absolute);
  return absolute.str().str();
}

Error tilefuzz::useOpt(StringRef given, Tools &tools, double seconds) {
  tools.opt = {.flags = tools.opt.flags};
  if (Error error = findProgram(given).moveInto(tools.opt.path))
    return error;
  if (Error error = probe(tools.opt, seconds))
    return createStringError("'" + given + "' does not work as an mlir-opt: " +
                             toString(std::move(error)));
  tools.versions["opt"] = findVersion(tools.opt.path).value_or("unknown");
  tools.opt.isOurVersion = tools.versions["opt"] == LLVM_VERSION_STRING;
  return Error::success();
}

/// `folder` is a build's `bin`, or the build itself.
static Error useToolchain(std::string folder, bool needsOpt, Tools &tools,
                          double seconds) {
  if (!sys::fs::is_directory(folder))
    return createStringError("'" + folder + "' is not a folder");
  if (!sys::fs::exists(folder + "/llc") &&
      sys::fs::is_directory(folder + "/bin"))
    folder += "/bin";
  std::vector<StringRef> missing;
  for (StringRef name : {"mlir-opt", "mlir-translate", "llc"})
    if ((needsOpt || name != "mlir-opt") &&
        !sys::fs::can_execute(folder + "/" + name))
      missing.push_back(name);
  if (!missing.empty())
    return createStringError("'" + folder + "' has no " +
                             join(missing, " and no ") +
                             "; in a build, run: ninja " + join(missing, " "));
  tools.backend = {folder + "/mlir-translate", folder + "/llc"};
  if (sys::fs::can_execute(folder + "/opt"))
    tools.backend.optimizer = folder + "/opt";
  if (Error error = probe(tools.backend, seconds))
    return error;
  tools.versions["llc"] = findVersion(tools.backend.llc).value_or("unknown");
  return needsOpt ? useOpt(folder + "/mlir-opt", tools, seconds)
                  : Error::success();
}

static Error blameFlag(const cl::opt<std::string> &flag, Error error) {
  return createStringError("--" + flag.ArgStr + ": " +
                           toString(std::move(error)));
}

/// A name that is found on PATH stays a name, for other machines.
static std::string spellProgram(StringRef given, const std::string &path) {
  return given.contains('/') ? path : given.str();
}

Error CompilerFlags::resolve(OracleOptions &oracle,
                             std::vector<std::string> &flags) const {
  for (const cl::opt<std::string> *flag : {&toolchain, &baseline})
    if (flag->getNumOccurrences() && flag->empty())
      return blameFlag(*flag, createStringError("the path is empty"));
  Tools &tools = oracle.tools;
  tools.opt.flags = flags;
  if (!toolchain.empty()) {
    if (Error error = useToolchain(makeAbsolute(toolchain),
                                   /*needsOpt=*/!opt.getNumOccurrences(), tools,
                                   oracle.timeout))
      return blameFlag(toolchain, std::move(error));
    flags.push_back("--toolchain=" + makeAbsolute(toolchain));
  }
  if (opt.getNumOccurrences()) {
    if (Error error = useOpt(opt, tools, oracle.timeout))
      return blameFlag(opt, std::move(error));
    flags.push_back("--opt=" + spellProgram(opt, tools.opt.path));
  }
  if (baseline.empty())
    return Error::success();
  Tools old = tools;
  bool isFolder = sys::fs::is_directory(baseline);
  if (Error error = isFolder
                        ? useToolchain(makeAbsolute(baseline),
                                       /*needsOpt=*/true, old, oracle.timeout)
                        : useOpt(baseline, old, oracle.timeout))
    return blameFlag(baseline, std::move(error));
  flags.push_back("--baseline=" + (isFolder
                                       ? makeAbsolute(baseline)
                                       : spellProgram(baseline, old.opt.path)));
  tools.versions["baseline"] = old.versions["opt"];
  oracle.baseline = {old.opt, old.backend};
  return Error::success();
}
