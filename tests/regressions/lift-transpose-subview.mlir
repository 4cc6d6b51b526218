// Guards against a defect: arm-sme-vector-legalization introduces a memory error.
// The buffer has two rows, and only the mask keeps the read within them, so a
// subview of a whole vector's rows is out of bounds at every length.

// XFAIL: *
// FAILS-WITH: FileCheck: found memref.subview
// RUN: %{mlir-opt} "%s" --arm-sme-vector-legalization | FileCheck "%s"

// CHECK: func.func @kernel
// CHECK-NOT: memref.subview {{.*}} [%c4_vscale,

func.func @kernel(%a: memref<2x1xf32>, %b: memref<64xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %pad = arith.constant 0.0 : f32
  %mask = vector.create_mask %c2, %c1 : vector<[4]x1xi1>
  %column = vector.transfer_read %a[%c0, %c0], %pad, %mask {in_bounds = [true, true]}
      : memref<2x1xf32>, vector<[4]x1xf32>
  %row = vector.transpose %column, [1, 0] : vector<[4]x1xf32> to vector<1x[4]xf32>
  %v = vector.extract %row[0] : vector<[4]xf32> from vector<1x[4]xf32>
  vector.transfer_write %v, %b[%c0] {in_bounds = [true]} : vector<[4]xf32>, memref<64xf32>
  return
}
