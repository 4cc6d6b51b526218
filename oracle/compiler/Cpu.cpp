#include "oracle/compiler/Cpu.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/TargetParser/Host.h"

using namespace llvm;
using namespace tilefuzz;

static constexpr StringLiteral defaultFeatures =
    "+sve,+sme,+sme-f64f64,+sme-i16i64";

std::string tilefuzz::getTriple(tilefuzz::Target target) {
  return target == tilefuzz::Target::Sme ? smeTriple.str()
                                         : sys::getProcessTriple();
}

/// Null if this LLVM was built without the target.
static std::unique_ptr<MCSubtargetInfo>
createSubtarget(tilefuzz::Target target, StringRef cpu, StringRef features) {
  InitializeAllTargetInfos();
  InitializeAllTargetMCs();
  Triple triple(getTriple(target));
  std::string ignored;
  const llvm::Target *found = TargetRegistry::lookupTarget(triple, ignored);
  return std::unique_ptr<MCSubtargetInfo>(
      found ? found->createMCSubtargetInfo(triple, cpu, features) : nullptr);
}

static bool isFeatureOf(const MCSubtargetInfo &generic, StringRef name) {
  return any_of(
      generic.getAllProcessorFeatures(),
      [&](const SubtargetFeatureKV &each) { return each.Key == name; });
}

/// Names that only another LLVM knows count for nothing.
static const llvm::StringSet<> &
resolveFeatures(tilefuzz::Target target, StringRef cpu, StringRef features) {
  static std::map<std::string, llvm::StringSet<>> resolved;
  auto [entry, isNew] =
      resolved.try_emplace(join_items(" ", getTriple(target), cpu, features));
  std::unique_ptr<MCSubtargetInfo> generic =
      isNew ? createSubtarget(target, "", "") : nullptr;
  if (!generic)
    return entry->second;
  std::vector<StringRef> known;
  for (StringRef feature : split(features, ','))
    if (isFeatureOf(*generic, feature.substr(1)))
      known.push_back(feature);
  for (const SubtargetFeatureKV &feature :
       createSubtarget(target, generic->isCPUStringValid(cpu) ? cpu : "",
                       join(known, ","))
           ->getEnabledProcessorFeatures())
    entry->second.insert(feature.Key);
  return entry->second;
}

static std::string joinFeatures(StringRef first, StringRef second) {
  return (first + (first.empty() || second.empty() ? "" : ",") + second).str();
}

std::string tilefuzz::getFeatures(const MachineSettings &machine) {
  bool needsDefault =
      machine.target == tilefuzz::Target::Sme &&
      (machine.cpu.empty() ||
       !resolveFeatures(machine.target, machine.cpu, "").contains("sme"));
  return joinFeatures(needsDefault ? StringRef(defaultFeatures) : "",
                      machine.features);
}

bool tilefuzz::hasFeature(const MachineSettings &machine, StringRef feature) {
  return resolveFeatures(machine.target, machine.cpu, getFeatures(machine))
      .contains(feature);
}

MachineSettings tilefuzz::addFeatures(MachineSettings machine,
                                      StringRef features) {
  machine.features = joinFeatures(machine.features, features);
  return machine;
}

std::vector<std::string>
tilefuzz::getTargetFlags(const MachineSettings &machine) {
  std::vector<std::string> flags;
  if (machine.target == tilefuzz::Target::Sme || !machine.llvmPasses.empty())
    flags.push_back("-mtriple=" + getTriple(machine.target));
  if (!machine.cpu.empty())
    flags.push_back("-mcpu=" + machine.cpu);
  if (std::string features = getFeatures(machine); !features.empty())
    flags.push_back("-mattr=" + features);
  return flags;
}

std::optional<std::string>
tilefuzz::findUnknownName(const MachineSettings &machine) {
  if (machine.cpu.empty() && machine.features.empty())
    return std::nullopt;
  std::unique_ptr<MCSubtargetInfo> generic =
      createSubtarget(machine.target, "", "");
  std::string where = "' for " + getTriple(machine.target);
  if (generic && !machine.cpu.empty() &&
      !generic->isCPUStringValid(machine.cpu))
    return "LLVM has no CPU '" + machine.cpu + where;
  for (StringRef feature : split(machine.features, ','))
    if (generic && !feature.empty() &&
        !isFeatureOf(*generic, feature.substr(1)))
      return "LLVM has no feature '" + feature.substr(1).str() + where;
  return std::nullopt;
}

/// Text within the name of an intrinsic, and a feature that it needs.
static constexpr std::pair<StringLiteral, StringLiteral> intrinsicFeatures[] = {
    {"sme.mopa.nxv8f16", "sme-f16f16"},
    {"sme.mops.nxv8f16", "sme-f16f16"},
    {"sme.mopa.nxv8bf16", "sme-b16b16"},
    {"sme.mops.nxv8bf16", "sme-b16b16"},
    {"sme.mopa.nxv2f64", "sme-f64f64"},
    {"sme.mops.nxv2f64", "sme-f64f64"},
    {"wide.nxv8i16", "sme-i16i64"},
    {".za32.", "sme2"},
    {"sve.zip.x", "sme2"},
    {".smmla", "i8mm"},
    {".ummla", "i8mm"},
    {".usmmla", "i8mm"},
    {".bfmmla", "bf16"},
    {"neon.sdot", "dotprod"},
};

namespace {
struct FunctionText {
  /// "@name(", as a call has it.
  StringRef callee;
  /// "#3".
  StringRef attributes;
  StringRef body;
};
} // namespace

CodeNeeds CodeNeeds::of(StringRef ir) {
  CodeNeeds needs;
  auto need = [&](StringRef feature) {
    if (!is_contained(needs.features, feature))
      needs.features.push_back(feature.str());
  };
  std::vector<FunctionText> functions;
  llvm::StringMap<StringRef> groups;
  for (StringRef line : split(ir, '\n')) {
    StringRef name = line.substr(line.find('@'));
    name = name.take_front(name.find('(') + 1);
    if (line.starts_with("define ")) {
      StringRef rest = ir.substr(line.data() - ir.data());
      StringRef tail = line.rsplit(')').second;
      functions.push_back({name, tail.substr(tail.find('#')).split(' ').first,
                           rest.split("\n}").first});
      // Attributes that have no group stand on the line itself.
      groups[name] = tail;
    } else if (line.consume_front("attributes ")) {
      groups.insert(line.split(' '));
    } else if (line.starts_with("declare ") &&
               name.starts_with("@llvm.aarch64.")) {
      needs.hasStreamingVectors |= name.contains("sme.cnts");
      for (auto [text, feature] : intrinsicFeatures)
        if (name.contains(text))
          need(feature);
    }
  }
  auto has = [&](const FunctionText &function, StringRef attribute) {
    return groups.lookup(function.attributes).contains(attribute) ||
           groups.lookup(function.callee).contains(attribute);
  };
  auto isStreaming = [&](const FunctionText &function) {
    return has(function, "pstate_sm_body") ||
           has(function, "pstate_sm_enabled");
  };
  for (const FunctionText &function : functions) {
    if (has(function, "\"aarch64_"))
      need("sme");
    if (!function.body.contains("vscale"))
      continue;
    if (!has(function, "pstate_sm_compatible")) {
      (isStreaming(function) ? needs.hasStreamingVectors
                             : needs.hasSveVectors) = true;
      continue;
    }
    // It has the vectors of its callers, and the instructions of both modes.
    need("sve");
    for (const FunctionText &caller : functions)
      if (&caller != &function && caller.body.contains(function.callee)) {
        needs.hasSveVectors |= !isStreaming(caller);
        needs.hasStreamingVectors |=
            isStreaming(caller) || has(caller, "pstate_sm_compatible");
      }
  }
  if (needs.hasSveVectors)
    need("sve");
  return needs;
}

std::string CodeNeeds::getMissing(const MachineSettings &machine) const {
  std::string missing;
  for (const std::string &feature : features)
    if (machine.target == tilefuzz::Target::Sme &&
        !hasFeature(machine, feature))
      missing = joinFeatures(missing, "+" + feature);
  return missing;
}
