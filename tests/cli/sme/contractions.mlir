// Arm's own lowerings of contractions get the features that they need, and stay
// out of streaming mode.
// RUN: tilefuzz check %s --svl=128 --vl=128,512 --json \
// RUN:   --pipeline='convert-vector-to-scf{full-unroll},convert-vector-to-llvm{enable-arm-sve enable-arm-neon enable-arm-i8mm enable-arm-bf16}' \
// RUN:   | FileCheck %s
// CHECK-COUNT-3: "verdict":"pass"{{.*}}"reference":"interpreter"

#product = {
  indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>,
                   affine_map<(m, n, k) -> (m, n)>],
  iterator_types = ["parallel", "parallel", "reduction"]
}

func.func @neon_i8(%a: vector<4x8xi8>, %b: vector<2x8xi8>, %c: vector<4x2xi32>) -> vector<4x2xi32> {
  %x = arith.extui %a : vector<4x8xi8> to vector<4x8xi32>
  %y = arith.extsi %b : vector<2x8xi8> to vector<2x8xi32>
  %r = vector.contract #product %x, %y, %c : vector<4x8xi32>, vector<2x8xi32> into vector<4x2xi32>
  return %r : vector<4x2xi32>
}

func.func @neon_bf16(%a: vector<2x4xbf16>, %b: vector<2x4xbf16>, %c: vector<2x2xf32>) -> vector<2x2xf32> {
  %r = vector.contract #product %a, %b, %c : vector<2x4xbf16>, vector<2x4xbf16> into vector<2x2xf32>
  return %r : vector<2x2xf32>
}

func.func @sve_i8(%a: vector<2x8xi8>, %b: memref<512xi8>, %c: memref<2x64xi32>) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i32
  %flat = vector.load %b[%c0] : memref<512xi8>, vector<[32]xi8>
  %rows = vector.shape_cast %flat : vector<[32]xi8> to vector<[4]x8xi8>
  %x = arith.extsi %a : vector<2x8xi8> to vector<2x8xi32>
  %y = arith.extsi %rows : vector<[4]x8xi8> to vector<[4]x8xi32>
  %sum = vector.transfer_read %c[%c0, %c0], %pad {in_bounds = [true, true]} : memref<2x64xi32>, vector<2x[4]xi32>
  %r = vector.contract #product %x, %y, %sum : vector<2x8xi32>, vector<[4]x8xi32> into vector<2x[4]xi32>
  vector.transfer_write %r, %c[%c0, %c0] {in_bounds = [true, true]} : vector<2x[4]xi32>, memref<2x64xi32>
  return
}
