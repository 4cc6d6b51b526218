// Bypassing the matmul must not hand the loop's view to the ops before the loop.

// RUN: tilefuzz reduce %s -o %t && FileCheck %s < %t

// CHECK-NOT: linalg.
// CHECK: scf.parallel
// CHECK: linalg.fill
// CHECK-NOT: linalg.

#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d0)>
#map2 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(scf-parallel-loop-tiling{parallel-loop-tile-sizes=3 no-min-max-bounds})"],
  tilefuzz.inputs = [
    {argument = 0, shape = array<i64: 3, 5>, values = array<i64: 3, -4, -4, 1, -1, 2, -4, 2, 4, 3, 4, 3, -3, 5, 2>},
    {argument = 1, shape = array<i64: 3, 12>, values = array<i64: -1558846601, 789470025, 236285868, -1380660233, 2147483647, -186603738, -588632984, 1975136906, -960925247, -78476354, 426782471, 1551572484, 1962383235, -1817054470, -1225949970, 1445159216, -1223979464, 2036444298, 760783580, 1192036289, 1298069909, -1292981326, -1375886515, -1123932785, -644999703, 643205056, 1172672658, 1280726025, 1417568639, -1505696001, 1954246011, -388161120, 1654942175, 594158141, 294944205, -1121976221>},
    {argument = 2, shape = array<i64: 12, 5>, values = array<i64: 2, -2, -1, 3, 2, -1, -1, 5, -2, -3, 4, -5, -2, -5, 2, 4, -2, -3, 3, 2, 4, 1, -4, 5, -2, -1, -4, 3, 4, 2, 2, -1, -1, 2, 5, 4, 2, -1, 5, 5, 2, 5, -4, -3, -3, 3, 4, 1, 3, -3, 5, 5, -5, 2, -5, 3, -5, -5, 1, 4>},
    {argument = 3, shape = array<i64: 3, 12>, values = array<i64: -41, 32, -37, 35, -5, -1, 17, 28, -30, 33, -3, 21, -13, 25, -47, 6, 44, 27, -26, -10, -40, 11, 15, -36, 23, -4, -19, 7, 45, 46, -2, -34, 43, 9, -39, -16>},
    {argument = 4, shape = array<i64: 3, 1>, values = array<i64: 15, -39, 34>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
  func.func @kernel(%arg0: memref<3x?xi32>, %arg1: memref<?x12xi32, strided<[?, 2], offset: ?>>, %arg2: memref<12x?xi32>, %arg3: memref<?x12xi32>, %arg4: memref<?x?xi32, strided<[?, 1], offset: ?>>) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1_i32 = arith.constant 1 : i32
    %dim = memref.dim %arg0, %c1 : memref<3x?xi32>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg1 : memref<?x12xi32, strided<[?, 2], offset: ?>>) outs(%arg3 : memref<?x12xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    }
    linalg.fill ins(%c1_i32 : i32) outs(%arg2 : memref<12x?xi32>)
    scf.parallel (%arg5) = (%c0) to (%dim) step (%c4) {
      %subview = memref.subview %arg2[0, %arg5] [12, %c1] [1, 1] : memref<12x?xi32> to memref<12x?xi32, strided<[?, 1], offset: ?>>
      linalg.matmul indexing_maps = [#map1, #map2, #map3] ins(%arg3, %arg4 : memref<?x12xi32>, memref<?x?xi32, strided<[?, 1], offset: ?>>) outs(%subview : memref<12x?xi32, strided<[?, 1], offset: ?>>)
      scf.reduce 
    }
    return
  }
}
