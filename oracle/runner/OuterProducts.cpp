#include "oracle/runner/OuterProducts.h"

#include "oracle/guest/Protocol.h"

#include "llvm/Object/ObjectFile.h"
#include "llvm/Support/Endian.h"

using namespace llvm;
using namespace tilefuzz;

static std::vector<OuterProduct> listOuterProducts() {
  using enum ElementType;
  std::vector<OuterProduct> forms{
      {"fmopa.f32", 0x80800000, F32, F32},
      {"fmopa.f64", 0x80c00000, F64, F64},
      {"fmopa.f16", 0x81a00000, F16, F32},
      {"bfmopa.bf16", 0x81800000, BF16, F32},
      {"fmopa.f16-narrow", 0x81800008, F16, F16},
      {"bfmopa.bf16-narrow", 0x81a00008, BF16, BF16}};
  for (const auto &[prefix, rows, columns] :
       {std::tuple<std::string, bool, bool>{"s", false, false},
        {"su", false, true},
        {"us", true, false},
        {"u", true, true}}) {
    uint32_t signs = rows << 24 | columns << 21;
    forms.push_back(
        {prefix + "mopa.i8", 0xa0800000 | signs, I8, I32, rows, columns});
    forms.push_back(
        {prefix + "mopa.i16", 0xa0c00000 | signs, I16, I64, rows, columns});
  }
  for (OuterProduct form : std::vector(forms)) {
    form.name.replace(form.name.find("mopa"), 4, "mops");
    form.encoding |= 0x10;
    form.subtracts = true;
    forms.push_back(std::move(form));
  }
  return forms;
}

ArrayRef<OuterProduct> tilefuzz::getOuterProducts() {
  static const std::vector<OuterProduct> forms = listOuterProducts();
  return forms;
}

static const OuterProduct *decodeAt(StringRef text, size_t offset) {
  constexpr uint32_t opcodeBits = 0xffe00018;
  uint32_t opcode =
      support::endian::read32le(text.data() + offset) & opcodeBits;
  for (const OuterProduct &form : getOuterProducts())
    if (form.encoding == opcode)
      return &form;
  return nullptr;
}

std::vector<const OuterProduct *>
tilefuzz::findOuterProducts(StringRef object) {
  std::unique_ptr<object::ObjectFile> file = cantFail(
      object::ObjectFile::createObjectFile(MemoryBufferRef(object, "kernel")));
  std::vector<const OuterProduct *> found;
  for (const object::SectionRef &section : file->sections()) {
    StringRef text = section.isText() ? cantFail(section.getContents()) : "";
    for (size_t offset = 0; offset + 4 <= text.size(); offset += 4)
      if (const OuterProduct *form = decodeAt(text, offset))
        found.push_back(form);
  }
  return found;
}

static uint32_t encodeBranch(size_t from, size_t to) {
  return 0x14000000 | ((to - from) >> 2 & 0x3ffffff);
}

static uint32_t encodePageAddressToX0(size_t from, size_t to) {
  uint32_t pages = (to >> 12) - (from >> 12);
  return 0x90000000 | (pages & 3) << 29 | (pages >> 2 & 0x7ffff) << 5;
}

void tilefuzz::flagOuterProducts(Image &image) {
  size_t flag = alignTo(image.code.size(), guest::pageBytes);
  size_t detour = image.code.size();
  for (size_t site = 0; site + 4 <= image.textSize; site += 4) {
    if (!decodeAt(image.code, site))
      continue;
    detour -= detourBytes;
    const std::array<uint32_t, detourBytes / 4> words{
        0xf81f0fe0, // str x0, [sp, #-16]!
        encodePageAddressToX0(detour + 4, flag),
        0xf9000000, // str x0, [x0]
        0xf84107e0, // ldr x0, [sp], #16
        support::endian::read32le(&image.code[site]),
        encodeBranch(detour + 20, site + 4)};
    for (auto [index, word] : enumerate(words))
      support::endian::write32le(&image.code[detour + 4 * index], word);
    support::endian::write32le(&image.code[site], encodeBranch(site, detour));
  }
}
