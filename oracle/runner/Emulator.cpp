#include "oracle/runner/Emulator.h"

#include "oracle/compiler/Backend.h"
#include "oracle/compiler/EntryPoint.h"
#include "oracle/support/Installation.h"

#include "mlir/IR/Builders.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAArch64.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Process.h"

using namespace llvm;
using namespace tilefuzz;

static constexpr double probeSeconds = 10;

static Expected<std::string> locateEmulator(StringRef requested) {
  std::string given = requested.empty()
                          ? sys::Process::GetEnv("TILEFUZZ_QEMU").value_or("")
                          : requested.str();
  if (!given.empty())
    return findProgram(given);
  for (const std::string &candidate :
       {getInstalledPath("qemu/bin/qemu-execve-aarch64"),
        std::string("qemu-execve-aarch64"), std::string("qemu-aarch64"),
        std::string("qemu-aarch64-static")})
    if (std::optional<std::string> path =
            expectedToOptional(findProgram(candidate)))
      return *path;
  return createStringError("qemu-aarch64 is not on PATH");
}

Expected<Emulator> tilefuzz::findEmulator(StringRef requested) {
  Expected<std::string> path = locateEmulator(requested);
  if (!path)
    return createStringError(
        "cannot find QEMU: " + toString(path.takeError()) +
        "; install it (Debian: qemu-user), name it with --qemu, or use "
        "--target host");
  std::optional<std::string> version = findVersion(*path);
  if (!version)
    return createStringError("'" + *path +
                             "' is not QEMU: it does not print its version");
  return Emulator{*path, *version};
}

/// Runs `body` in streaming mode with x1, x2 and x3 pointing to the three
/// one-dimensional `arguments`, and returns what it left in the last.
Result<Array> EmulatorProbe::run(StringRef body, const Arguments &arguments) {
  LLVMContext llvmContext;
  Module module("probe", llvmContext);
  module.setModuleInlineAsm(formatv(R"(
    .arch armv9-a+sme
    .globl {0}
    {0}:
      ldr x1, [x0, #8]
      ldr x2, [x0, #48]
      ldr x3, [x0, #88]
      // A change of mode zeroes the callee-saved vector registers.
      sub sp, sp, #64
      .irp n, 8, 9, 10, 11, 12, 13, 14, 15
      str d\n, [sp, #8 * (\n - 8)]
      .endr
      smstart
      ptrue p0.b
      mov w12, wzr
      {1}
      smstop
      .irp n, 8, 9, 10, 11, 12, 13, 14, 15
      ldr d\n, [sp, #8 * (\n - 8)]
      .endr
      add sp, sp, #64
      ret
  )",
                                    entryPointName, body)
                                .str());
  Result<std::string> object = generateCode(module, MachineSettings{});
  if (!object)
    return object.failure();

  mlir::Builder builder(&context);
  SmallVector<mlir::Type> types(
      arguments.size(),
      mlir::MemRefType::get({mlir::ShapedType::kDynamic}, builder.getI8Type()));
  guest.load(std::move(*object));
  Result<Execution> execution =
      guest.run({builder.getFunctionType(types, {}), arguments, getLengths()},
                probeSeconds);
  if (!execution)
    return execution.failure();
  return *execution->outputs.arguments.back();
}

/// The shortest length would hide a wrong step from one segment to the next.
Lengths EmulatorProbe::getLengths() {
  Result<Abilities> abilities = guest.getAbilities();
  if (!abilities || abilities->svls.empty())
    return {};
  return {abilities->svls[std::min<size_t>(1, abilities->svls.size() - 1)], 0};
}

int64_t EmulatorProbe::countLanes(ElementType type) {
  return getLengths().svl / getBitWidth(type);
}

/// Values of both signs from -6 to 6, in an order that depends on `step`.
static tilefuzz::Argument makeProbeData(ElementType type, int64_t count,
                                        int64_t step) {
  Array array{type, {count}};
  for (int64_t index = 0; index < count; ++index)
    array.bits.push_back(encode(type, (index * step + 1) % 13 - 6));
  return tilefuzz::Argument::contiguous(std::move(array));
}

static double computeOuterProduct(const OuterProduct &form,
                                  const Arguments &arguments, int64_t row,
                                  int64_t column) {
  auto read = [&](const tilefuzz::Argument &from, int64_t index,
                  bool isUnsigned) {
    uint64_t bits = from.data.bits[index];
    return isUnsigned ? bits : toDouble(decode(form.operand, bits));
  };
  int64_t ways = getBitWidth(form.accumulator) / getBitWidth(form.operand);
  double sum = 0;
  for (int64_t way = 0; way < ways; ++way)
    sum += read(arguments[0], row * ways + way, form.unsignedRows) *
           read(arguments[1], column * ways + way, form.unsignedColumns);
  // Integers wrap.
  return toDouble(decode(
      form.accumulator, encode(form.accumulator, form.subtracts ? -sum : sum)));
}

std::optional<std::string> EmulatorProbe::check(const OuterProduct &form) {
  auto [cached, isNew] = outerProducts.try_emplace(form.encoding);
  if (!isNew)
    return cached->second;

  int64_t side = countLanes(form.accumulator);
  Arguments arguments{makeProbeData(form.operand, countLanes(form.operand), 3),
                      makeProbeData(form.operand, countLanes(form.operand), 5),
                      makeProbeData(form.accumulator, side * side, 1)};
  // Tile 0 has every Nth row of ZA, for N-byte elements.
  constexpr uint32_t columnsInZ1 = 1 << 16;
  Result<Array> tile = run(formatv(R"(
      zero {{za}
      ldr z0, [x1]
      ldr z1, [x2]
      .inst {0}
      .rept {1}
      str za[w12, 0], [x3]
      addsvl x3, x3, #1
      add w12, w12, #{2}
      .endr
  )",
                                   form.encoding | columnsInZ1, side,
                                   getByteSize(form.accumulator))
                               .str(),
                           arguments);
  if (!tile)
    return cached->second =
               "cannot run " + form.name + ": " + tile.failure().message;
  for (auto [index, bits] : enumerate(tile->bits))
    if (toDouble(decode(form.accumulator, bits)) !=
        computeOuterProduct(form, arguments, index / side, index % side))
      return cached->second = "computes " + form.name + " wrongly";
  return std::nullopt;
}

std::vector<std::string> EmulatorProbe::findUnusable() {
  std::vector<std::string> unusable;
  for (const OuterProduct &form : getOuterProducts())
    if (check(form))
      unusable.push_back(form.name);
  return unusable;
}

bool EmulatorProbe::zeroesInactiveColumnElements() {
  if (zeroesColumns)
    return *zeroesColumns;
  tilefuzz::Argument data =
      makeProbeData(ElementType::I32, countLanes(ElementType::I32), 1);
  Result<Array> column = run(R"(
      ld1w {za0v.s[w12, 0]}, p0/z, [x1]
      ptrue p1.s, vl1
      ld1w {za0v.s[w12, 0]}, p1/z, [x1]
      st1w {za0v.s[w12, 0]}, p0, [x3]
  )",
                             {data, data, data});
  zeroesColumns = column && all_of(drop_begin(column->bits),
                                   [](uint64_t bits) { return bits == 0; });
  return *zeroesColumns;
}

bool tilefuzz::zeroColumnsBeforeLoads(Module &module) {
  static const std::map<Intrinsic::ID, unsigned> elementWidths{
      {Intrinsic::aarch64_sme_ld1b_vert, 8},
      {Intrinsic::aarch64_sme_ld1h_vert, 16},
      {Intrinsic::aarch64_sme_ld1w_vert, 32},
      {Intrinsic::aarch64_sme_ld1d_vert, 64},
      {Intrinsic::aarch64_sme_ld1q_vert, 128}};
  bool found = false;
  for (Function &function : module) {
    for (Instruction &instruction : instructions(function)) {
      auto *load = dyn_cast<IntrinsicInst>(&instruction);
      if (!load || !elementWidths.contains(load->getIntrinsicID()))
        continue;
      IRBuilder<> builder(load);
      unsigned width = elementWidths.at(load->getIntrinsicID());
      // A column of 128-bit elements is written from any vector.
      bool isQuad = width == 128;
      width = std::min(width, 64U);
      auto *column =
          llvm::ScalableVectorType::get(builder.getIntNTy(width), 128 / width);
      builder.CreateIntrinsic(
          isQuad ? Intrinsic::aarch64_sme_writeq_vert
                 : Intrinsic::aarch64_sme_write_vert,
          {column},
          {load->getArgOperand(2), load->getArgOperand(3),
           Constant::getAllOnesValue(column->getWithNewBitWidth(1)),
           Constant::getNullValue(column)});
      found = true;
    }
  }
  return found;
}
