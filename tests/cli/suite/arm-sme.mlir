// The interpreter's ArmSME ops agree with the emulator's instructions.
// RUN: tilefuzz check %s -j1 --pipeline '' --svl 128,256 --json | FileCheck %s
// CHECK-COUNT-5: "verdict":"pass"{{.*}}"reference":"interpreter","depth":"run"

!tile = vector<[4]x[4]xi32>
!floats = vector<[4]x[4]xf32>

func.func @whole_tiles(%from: memref<8x8xi32>, %to: memref<8x8xi32>, %rows: index, %pad: i32) {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %mask = vector.create_mask %rows, %c3 : vector<[4]x[4]xi1>
  %t = arm_sme.tile_load %from[%c0, %c0], %pad, %mask : memref<8x8xi32>, !tile
  arm_sme.tile_store %t, %to[%c0, %c0] layout<vertical> : memref<8x8xi32>, !tile
  return
}

func.func @slices(%m: memref<8x8xi32>, %v: vector<[4]xi32>, %mask: vector<[4]xi1>) -> vector<[4]xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %zero = arm_sme.zero : !tile
  %a = arm_sme.insert_tile_slice %v, %zero[%c1] layout<vertical> : vector<[4]xi32> into !tile
  %b = arm_sme.load_tile_slice %m[%c2, %c0], %mask, %a, %c2 : memref<8x8xi32>, vector<[4]xi1>, !tile
  arm_sme.store_tile_slice %b, %c1, %mask, %m[%c1, %c0] layout<vertical> : memref<8x8xi32>, vector<[4]xi1>, !tile
  %r = arm_sme.extract_tile_slice %b[%c2] : vector<[4]xi32> from !tile
  return %r : vector<[4]xi32>
}

func.func @masked_product(%a: vector<[4]xf32>, %b: vector<[4]xf32>, %p: vector<[4]xi1>, %q: vector<[4]xi1>) {
  %first = arm_sme.outerproduct %b, %a : vector<[4]xf32>, vector<[4]xf32>
  %t = arm_sme.outerproduct %a, %b acc(%first) masks(%p, %q) : vector<[4]xf32>, vector<[4]xf32>
  vector.print %t : !floats
  return
}

func.func @two_way(%a: vector<[8]xf16>, %b: vector<[8]xf16>, %p: vector<[8]xi1>, %q: vector<[8]xi1>) {
  %first = arm_sme.fmopa_2way %b, %a : vector<[8]xf16>, vector<[8]xf16> into !floats
  %t = arm_sme.fmops_2way %a, %b acc(%first) masks(%p, %q) : vector<[8]xf16>, vector<[8]xf16> into !floats
  vector.print %t : !floats
  return
}

func.func @four_way(%a: vector<[8]xi16>, %b: vector<[8]xi16>, %p: vector<[8]xi1>, %q: vector<[8]xi1>) {
  %first = arm_sme.sumopa_4way %a, %b : vector<[8]xi16>, vector<[8]xi16> into vector<[2]x[2]xi64>
  %second = arm_sme.usmops_4way %a, %a acc(%first) : vector<[8]xi16>, vector<[8]xi16> into vector<[2]x[2]xi64>
  %t = arm_sme.umopa_4way %b, %a acc(%second) masks(%p, %q) : vector<[8]xi16>, vector<[8]xi16> into vector<[2]x[2]xi64>
  vector.print %t : vector<[2]x[2]xi64>
  return
}
