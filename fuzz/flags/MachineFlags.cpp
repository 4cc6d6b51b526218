#include "fuzz/flags/MachineFlags.h"

#include "oracle/case/CaseFormat.h"
#include "oracle/case/Source.h"
#include "oracle/compiler/ExternalBackend.h"
#include "oracle/runner/Emulator.h"

#include "llvm/TargetParser/Host.h"

#include <sys/auxv.h>

using namespace llvm;
using namespace tilefuzz;

RunnerFlags::RunnerFlags(CommandLine &line)
    : qemu("qemu", line.sub(), cl::value_desc("PROGRAM"),
           cl::desc("The emulator")),
      runner("runner", line.sub(), cl::value_desc("COMMAND"),
             cl::desc("Start the guest through this shell command, such as "
                      "'ssh board', in place of the emulator")) {}

bool RunnerFlags::isOnHardware() const {
  bool hasSme =
      Triple(sys::getProcessTriple()).isAArch64() &&
      !Abilities::ofGuest(getauxval(AT_HWCAP), getauxval(AT_HWCAP2), 0, 0)
           .lacks.contains("sme");
  return runner.getNumOccurrences() ||
         (hasSme && qemu.empty() && !std::getenv("TILEFUZZ_QEMU"));
}

Error RunnerFlags::choose(Tools &tools) const {
  if (runner.getNumOccurrences() && StringRef(runner).trim().empty())
    return createStringError("--runner: the command is empty");
  Expected<Emulator> emulator = findEmulator(qemu);
  if (emulator)
    tools.qemu = emulator->path;
  if (isOnHardware()) {
    consumeError(emulator.takeError());
    if (!runner.empty())
      tools.runner = {Runner::Kind::Command, StringRef(runner).trim().str()};
    return Error::success();
  }
  if (!emulator)
    return emulator.takeError();
  tools.runner = {Runner::Kind::Emulator, emulator->path};
  tools.versions["qemu"] = emulator->version;
  return Error::success();
}

Error RunnerFlags::connect(Tools &tools) const {
  if (tools.abilities)
    return Error::success();
  if (Error error = choose(tools))
    return error;
  Result<Connection> connection = Connection::open(Target::Sme, tools.runner);
  if (!connection)
    return createStringError(connection.failure().message);
  if (connection->abilities.svls.empty())
    return createStringError(
        tools.runner.describe() + " has no SME" +
        (isOnHardware() ? "" : "; it needs qemu-aarch64 7.2 or later"));
  tools.abilities = connection->abilities;
  return Error::success();
}

MachineFlags::MachineFlags(CommandLine &line)
    : target(
          "target", line.sub(), cl::desc("Where the result runs"),
          cl::values(clEnumValN(Target::Sme, "sme",
                                "Under QEMU, or on a CPU with SME (default)"),
                     clEnumValN(Target::Host, "host", "On this machine"))),
      svl("svl", line.sub(), cl::CommaSeparated, cl::value_desc("LIST"),
          cl::desc("Streaming vector lengths, in bits")),
      vl("vl", line.sub(), cl::CommaSeparated, cl::value_desc("LIST"),
         cl::desc("SVE vector lengths, in bits")),
      optLevel("opt-level", line.sub(), cl::value_desc("0..3"),
               cl::desc("The level of LLVM's code generator")),
      cpu("cpu", line.sub(), cl::value_desc("NAME"),
          cl::desc("Compile for this CPU, as -mcpu does")),
      features("features", line.sub(), cl::value_desc("LIST"),
               cl::desc("Turn these features on or off, as -mattr does")),
      llvmPasses("llvm-passes", line.sub(), cl::value_desc("PIPELINE"),
                 cl::desc("Optimize the LLVM IR, as opt -passes does; '' for "
                          "not at all")),
      runner(line) {}

/// "sme2, -sve" is "+sme2,-sve".
static std::string tidyFeatures(StringRef given) {
  std::vector<std::string> tidy;
  for (StringRef feature : split(given, ','))
    if (feature = feature.trim(); !feature.empty())
      tidy.push_back((isAlnum(feature.front()) ? "+" : "") + feature.str());
  return join(tidy, ",");
}

/// Why the compiler of `oracle` cannot compile for `machine`, if it cannot.
static std::optional<std::string> findRefusal(const MachineSettings &machine,
                                              const OracleOptions &oracle) {
  if (!oracle.tools.hasToolchain()) {
    std::optional<std::string> reason = findUnknownName(machine);
    return reason || machine.llvmPasses.empty() ? reason
                                                : findBadPasses(machine);
  }
  ExternalBackend backend(oracle.tools.backend, callDirectly, oracle.timeout);
  Bisection whole;
  Result<std::string> code = std::string("define void @f() { ret void }");
  if (!machine.llvmPasses.empty())
    code = backend.optimize(*code, machine, whole);
  if (code && !(machine.cpu + machine.features).empty())
    code = backend.generateCode(*code, machine);
  if (code || isFinding(code.failure().verdict))
    return std::nullopt;
  return code.failure().message;
}

Error MachineFlags::resolveCompilation(const OracleOptions &oracle,
                                       Overrides &overrides) const {
  if (optLevel > 3)
    return createStringError("--opt-level must be from 0 to 3");
  MachineSettings machine{.target = overrides.target.value_or(Target::Sme),
                          .cpu = StringRef(cpu).trim().str(),
                          .features = tidyFeatures(features),
                          .llvmPasses = StringRef(llvmPasses).trim().str()};
  bool isNative = machine.cpu == "native";
  if (isNative) {
    machine.cpu = sys::getHostCPUName();
    // A virtual machine hides some features of its CPU.
    std::string given = std::exchange(machine.features, "");
    Abilities host = Abilities::ofHost();
    for (const std::string &feature : host.lacks)
      if (hasFeature(machine, feature))
        machine = addFeatures(machine, "-" + feature);
    machine = addFeatures(machine, given);
  }
  if (!isFeatureList(machine.features))
    return createStringError("--features: '" + features +
                             "' is not a list such as +sme2,-sve");
  if (std::optional<std::string> reason = findRefusal(machine, oracle))
    return createStringError("--cpu, --features or --llvm-passes: " + *reason);
  overrides.optLevel = getIfGiven(optLevel);
  if (cpu.getNumOccurrences())
    overrides.cpu = machine.cpu;
  if (features.getNumOccurrences() || isNative)
    overrides.features = machine.features;
  if (llvmPasses.getNumOccurrences())
    overrides.llvmPasses = machine.llvmPasses;
  return Error::success();
}

static Error checkLengths(const cl::list<unsigned> &flag,
                          ArrayRef<unsigned> allowed, const Twine &whose) {
  for (unsigned bits : flag)
    if (!is_contained(allowed, bits))
      return formatError("--{0}: {1} is not one of {2}{3:$[, ]}", flag.ArgStr,
                         bits, whose.str(),
                         make_range(allowed.begin(), allowed.end()));
  return Error::success();
}

Error MachineFlags::resolve(OracleOptions &oracle, Overrides &overrides,
                            std::vector<std::string> &flags) const {
  static constexpr unsigned allLengths[] = {128, 256, 512, 1024, 2048};
  for (const cl::list<unsigned> *flag :
       {std::addressof(svl), std::addressof(vl)})
    if (Error error = checkLengths(*flag, allLengths, ""))
      return error;
  overrides.target = getIfGiven(target);
  overrides.svl.assign(svl.begin(), svl.end());
  overrides.vl.assign(vl.begin(), vl.end());
  if (Error error = resolveCompilation(oracle, overrides))
    return error;
  if (!runner.isOnHardware())
    return Error::success();

  Tools &tools = oracle.tools;
  if (Error error =
          target == Target::Host ? runner.choose(tools) : runner.connect(tools))
    return error;
  if (tools.runner.isRemote())
    flags.push_back("--runner=" + tools.runner.command);
  if (target == Target::Host)
    return tools.runner.isRemote()
               ? createStringError("--runner cannot go with --target host")
               : Error::success();
  const auto &[lacks, svls, vls] = *tools.abilities;
  std::string whose =
      ("the lengths that " + tools.runner.describe() + " has: ").str();
  if (Error error = joinErrors(
          checkLengths(svl, svls, whose),
          checkLengths(vl, vls.empty() ? ArrayRef(allLengths) : ArrayRef(vls),
                       whose)))
    return error;
  if (svl.empty() && svls.size() < std::size(allLengths))
    overrides.svl = svls;
  if (vl.empty() && !vls.empty() && vls.size() < std::size(allLengths))
    overrides.vl = {vls.back()};
  if (lacks.contains("sve") && !overrides.cpu && !overrides.features)
    overrides.features = lacks.contains("sme2") ? "-sve" : "-sve,+sme2";
  return Error::success();
}

Error MachineFlags::prepareToRun(Tools &tools, Target where) const {
  std::string problem;
  if (where == Target::Sme) {
    problem = toString(runner.connect(tools));
  } else {
    // On the host, SME is only a witness for the blame.
    Tools witness = tools;
    consumeError(tools.abilities ? Error::success() : runner.choose(witness));
    tools.qemu = witness.qemu;
    tools.runner = witness.runner;
    Runner native;
    if (Result<Connection> connection = Connection::open(where, native);
        !connection)
      problem = connection.failure().message;
  }
  return problem.empty()
             ? Error::success()
             : createStringError(problem + "; see 'tilefuzz doctor'");
}
