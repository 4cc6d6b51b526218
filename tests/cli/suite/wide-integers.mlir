// Elements of i128 are moved whole, by the interpreter and by compiled code.
// RUN: %{edit} --svl 128,256 | FileCheck %s

// EDIT same: %c0 => %zero
// CHECK: same: pass (run)
// EDIT not-transposed: layout<vertical> =>
// CHECK: not-transposed: mismatch
func.func @tile(%from: memref<?x?xi128>, %to: memref<?x?xi128>) {
  %c0 = arith.constant 0 : index
  %t = arm_sme.tile_load %from[%c0, %c0] layout<vertical> : memref<?x?xi128>, vector<[1]x[1]xi128>
  arm_sme.tile_store %t, %to[%c0, %c0] : memref<?x?xi128>, vector<[1]x[1]xi128>
  return
}

// EDIT computed: arith.constant 0x10000000000000005 : i128 => arith.addi %half, %other : i128
// CHECK: computed: pass (run)
// EDIT other-high-half: 0x10000000000000005 => 0x20000000000000005
// CHECK: other-high-half: mismatch
func.func @large(%m: memref<2xi128>) {
  %half = arith.constant 0x8000000000000000 : i128
  %other = arith.constant 0x8000000000000005 : i128
  %x = arith.constant 0x10000000000000005 : i128
  affine.store %x, %m[1] : memref<2xi128>
  return
}
