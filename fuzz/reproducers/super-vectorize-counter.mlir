module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(reify-result-shapes)",
    "func.func(affine-loop-invariant-code-motion)",
    "canonicalize",
    "func.func(affine-loop-tile{cache-size=1})",
    "func.func(affine-parallelize{max-nested=1})",
    "func.func(affine-super-vectorize{virtual-vector-size=2,2 test-fastest-varying=1,0})"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1, -19774147, -1, -1, 1, 1611144057, 1, -2147483648, 622649240, -1, 1, 517215787, 0, 1, -730944537, 288462683, 1002797881, -1881464977, -543587914, -1, -1166407684, 0, 970653225, 54386509, 0, -1, -1, 1403768855, -1732358024, 1, 1669913386, 1, -1551809234, -602884748, 2077423557, 2147483647, -1931426111, 1694647468, 1, -1017671365, -1, -1, 1, 0, -2147483648, 606961403, 1314317107, 1, -2065484163, 1405134883, -2147483648, 2105530879, -1, 1792645528, 0, -1985265904, -2147483648, 616763409, -867444338, 0, -1230124620, -2080867964, 0, 1, 0, -101273295, 1029983718, 1, -1275664648, -677986723, -371954096, 0, -1348267136, 1, -712836723, 1652068420, -2147483648, 1, -2105804892, -504301803, -786240861, -1, 0>},
    {argument = 1, values = array<i64: -5, -1, -1, 3, 1, 1, -2, -2, -1, 5, -2, 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.opt_level = 3
} {
  func.func @kernel(%arg0: memref<12x12xi32>, %arg1: memref<12xi32>) {
    %c1_i32 = arith.constant 1 : i32
    %alloc = memref.alloc() : memref<12x12xi32>
    linalg.fill ins(%c1_i32 : i32) outs(%alloc : memref<12x12xi32>)
    affine.for %arg2 = 0 to 6 {
      affine.for %arg3 = 0 to 6 {
        %0 = affine.load %alloc[%arg2, %arg3] : memref<12x12xi32>
        %1 = arith.subi %0, %c1_i32 : i32
        affine.store %1, %arg0[%arg2, %arg3] : memref<12x12xi32>
      }
    }
    memref.dealloc %alloc : memref<12x12xi32>
    return
  }
}
