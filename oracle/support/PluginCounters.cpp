#include "oracle/support/PluginCounters.h"

#include "oracle/support/SharedMemory.h"

#include "llvm/Object/ObjectFile.h"

#include <atomic>
#include <dlfcn.h>
#include <link.h>
#include <list>

using namespace llvm;
using namespace tilefuzz;

namespace {

struct PluginProfile {
  explicit PluginProfile(MutableArrayRef<uint8_t> section)
      : own(reinterpret_cast<uint64_t *>(section.data()),
            section.size() / sizeof(uint64_t)),
        shared(section.size()) {}
  uint64_t *getTotals() const {
    return reinterpret_cast<uint64_t *>(shared.data());
  }

  MutableArrayRef<uint64_t> own;
  SharedMemory shared;
};

} // namespace

static std::vector<MutableArrayRef<uint8_t>> pluginEdges;
static std::list<PluginProfile> pluginProfiles;

/// Runs before the plugins' own handlers, which were registered earlier.
static void completeProfiles() {
  for (PluginProfile &profile : pluginProfiles)
    for (auto [index, counter] : enumerate(profile.own))
      counter += std::exchange(profile.getTotals()[index], 0);
}

void tilefuzz::findPluginCounters(const std::string &path) {
  void *handle = dlopen(path.c_str(), RTLD_LAZY | RTLD_NOLOAD);
  link_map *loaded = nullptr;
  auto file = expectedToOptional(object::ObjectFile::createObjectFile(path));
  if (!handle ||
      dlinfo(handle, RTLD_DI_LINKMAP, static_cast<void *>(&loaded)) != 0 ||
      !file)
    return;
  for (object::SectionRef section : file->getBinary()->sections()) {
    StringRef name = expectedToOptional(section.getName()).value_or("");
    MutableArrayRef bytes(
        reinterpret_cast<uint8_t *>(loaded->l_addr + section.getAddress()),
        section.getSize());
    // One file may be both a dialect plugin and a pass plugin.
    auto isNew = [&](const auto &known) {
      return static_cast<const void *>(known.data()) != bytes.data();
    };
    if (name == "__sancov_cntrs" && all_of(pluginEdges, isNew))
      pluginEdges.push_back(bytes);
    if (name == "__llvm_prf_cnts" && !bytes.empty() &&
        all_of(pluginProfiles,
               [&](const PluginProfile &each) { return isNew(each.own); })) {
      pluginProfiles.emplace_back(bytes);
      std::atexit(completeProfiles);
    }
  }
}

ArrayRef<MutableArrayRef<uint8_t>> tilefuzz::getPluginEdges() {
  return pluginEdges;
}

ProfiledScope::ProfiledScope() {
  for (PluginProfile &profile : pluginProfiles)
    fill(profile.own, 0);
}

ProfiledScope::~ProfiledScope() {
  for (PluginProfile &profile : pluginProfiles)
    for (auto [index, counter] : enumerate(profile.own))
      if (counter != 0)
        std::atomic_ref(profile.getTotals()[index]) += counter;
}
