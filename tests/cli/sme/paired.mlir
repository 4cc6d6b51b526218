// A two-way instruction adds its products to each other first. Here the sum
// cancels the first product, which has already swallowed the second.
// RUN: tilefuzz check %s --pipeline='' --svl=128 | FileCheck %s
// CHECK: pass
// That freedom is a few units in the last place of the larger product.
// RUN: sed 's/dense<0.1>/dense<4.0>/' %s > %t.mlir
// RUN: not tilefuzz diff %s %t.mlir --svl=128 | FileCheck %s --check-prefix=WRONG
// WRONG: mismatch

func.func @paired(%out: memref<4x4xf32>) {
  %c0 = arith.constant 0 : index
  %large = arith.constant dense<1024.0> : vector<[4]xf16>
  %small = arith.constant dense<0.1> : vector<[4]xf16>
  %cells = memref.alloca() : memref<2x64xf16>
  %c1 = arith.constant 1 : index
  vector.store %large, %cells[%c0, %c0] : memref<2x64xf16>, vector<[4]xf16>
  vector.store %small, %cells[%c1, %c0] : memref<2x64xf16>, vector<[4]xf16>
  %a = vector.load %cells[%c0, %c0] : memref<2x64xf16>, vector<[4]xf16>
  %b = vector.load %cells[%c1, %c0] : memref<2x64xf16>, vector<[4]xf16>
  %x = arith.extf %a : vector<[4]xf16> to vector<[4]xf32>
  %y = arith.extf %b : vector<[4]xf16> to vector<[4]xf32>
  %start = arith.constant dense<-1048576.0> : vector<[4]x[4]xf32>
  %first = vector.outerproduct %x, %x, %start : vector<[4]xf32>, vector<[4]xf32>
  %second = vector.outerproduct %y, %y, %first : vector<[4]xf32>, vector<[4]xf32>
  vector.transfer_write %second, %out[%c0, %c0] {in_bounds = [true, true]}
      : vector<[4]x[4]xf32>, memref<4x4xf32>
  return
}
