#include "oracle/runner/Detours.h"

#include "oracle/guest/Protocol.h"
#include "oracle/runner/Disassembler.h"
#include "oracle/runner/OuterProducts.h"

#include "llvm/Support/Endian.h"

using namespace llvm;
using namespace tilefuzz;

static constexpr size_t wordBytes = 4;
static constexpr size_t longestDetour = 11;

/// Branches, calls and system instructions, of which some change the mode.
static bool isControl(uint32_t word) { return (word >> 26 & 7) == 5; }

/// It must stay next to the instruction that follows it.
static bool isMovprfx(uint32_t word) {
  return (word & 0xfffffc00) == 0x0420bc00 || (word & 0xff3ee000) == 0x04102000;
}

/// RDSVL, ADDSVL and ADDSPL are SME's, and legal in either mode.
static bool needsSveOrStreamingMode(uint32_t word) {
  return isInSveGroup(word) && (word & 0xffa0f800) != 0x04205800 &&
         (word & 0xfffff800) != 0x04bf5800;
}

std::vector<Detours::Site> Detours::findSites(ArrayRef<uint32_t> code) {
  std::vector<Site> sites;
  // One check holds until the next control instruction.
  bool isModeChecked = false;
  for (auto [index, word] : enumerate(code)) {
    isModeChecked &= !isControl(word);
    if (!(isInSveGroup(word) || isInSmeGroup(word)) || isMovprfx(word) ||
        (index > 0 && isMovprfx(code[index - 1])))
      continue;
    Site site{index};
    if (findOuterProduct(word))
      site.flags.push_back(0);
    if (const std::string &form = findSme2Form(word); !form.empty()) {
      if (!is_contained(forms, form))
        forms.push_back(form);
      if (size_t flag = find(forms, form) - forms.begin() + 1;
          flag < guest::flagCount)
        site.flags.push_back(flag);
    }
    site.checksMode = confinesSve && needsSveOrStreamingMode(word) &&
                      !std::exchange(isModeChecked, true);
    if (site.checksMode || !site.flags.empty())
      sites.push_back(std::move(site));
  }
  return sites;
}

static uint32_t encodeBranch(size_t from, size_t to) {
  return 0x14000000 | ((to - from) >> 2 & 0x3ffffff);
}

static uint32_t encodePageAddressToX0(size_t from, size_t to) {
  uint32_t pages = (to >> 12) - (from >> 12);
  return 0x90000000 | (pages & 3) << 29 | (pages >> 2 & 0x7ffff) << 5;
}

Result<Image> Detours::link(StringRef object, const AddressSpace &space) {
  // Linking may reorder sections and add stubs, which moves the sites.
  constexpr size_t spareSites = 8;
  size_t siteCount = findSites(readInstructions(object)).size();
  size_t room =
      siteCount ? (siteCount + spareSites) * longestDetour * wordBytes : 0;
  Result<Image> image = tilefuzz::link(object, space, room);
  if (!image || room == 0)
    return image;

  std::string &code = image->code;
  std::vector<uint32_t> text;
  for (size_t at = 0; at + wordBytes <= image->textSize; at += wordBytes)
    text.push_back(support::endian::read32le(&code[at]));
  size_t flagsAt = alignTo(code.size(), guest::pageBytes);
  size_t next = code.size() - room;
  auto emit = [&](uint32_t word) {
    support::endian::write32le(&code[std::exchange(next, next + wordBytes)],
                               word);
  };
  for (const Site &site : findSites(text)) {
    if (next + longestDetour * wordBytes > code.size())
      break;
    size_t at = site.index * wordBytes;
    support::endian::write32le(&code[at], encodeBranch(at, next));
    emit(0xf81f0fe0); // str x0, [sp, #-16]!
    if (site.checksMode) {
      emit(0xd53b4240); // mrs x0, SVCR
      emit(0x37000060); // tbnz x0, #0, past the next two
      emit(guest::detourTrap);
      emit(text[site.index]);
    }
    if (!site.flags.empty())
      emit(encodePageAddressToX0(next, flagsAt));
    for (unsigned flag : site.flags)
      emit(0xf9000000 | flag << 10); // str x0, [x0, #8 * flag]
    emit(0xf84107e0);                // ldr x0, [sp], #16
    emit(text[site.index]);
    emit(encodeBranch(next, at + wordBytes));
  }
  return image;
}

Executed Detours::decode(uint64_t flags) const {
  Executed executed{.outerProduct = (flags & 1) != 0};
  for (const std::string &form : forms)
    if (((flags >>= 1) & 1) != 0)
      executed.sme2.insert(form);
  return executed;
}
