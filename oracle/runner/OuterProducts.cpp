#include "oracle/runner/OuterProducts.h"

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
      {"bfmopa.bf16-narrow", 0x81a00008, BF16, BF16},
      {"smopa.i16-2way", 0xa0800008, I16, I32},
      {"umopa.i16-2way", 0xa1800008, I16, I32, true, true}};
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

const OuterProduct *tilefuzz::findOuterProduct(uint32_t word) {
  constexpr uint32_t opcodeBits = 0xffe00018;
  for (const OuterProduct &form : getOuterProducts())
    if (form.encoding == (word & opcodeBits))
      return &form;
  return nullptr;
}
