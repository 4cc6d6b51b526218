#set = affine_set<(d0, d1, d2) : (d2 mod 2 == 0)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-loop-permutation{permutation-map=1,0 check-validity})",
    "func.func(affine-loop-tile{tile-sizes=2,3})",
    "func.func(affine-parallelize)",
    "func.func(affine-loop-fusion)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: -1, 32767, 1, -32768, 2, -21203, 32762, -32768, -32768, 2, -24922, 0>},
    {argument = 1, values = array<i64: -2, -4, -256, -1, -5, -4, -3, 5, -3, 5, 32767, -1, 1, 5, 5, 2, 2, -7, 2, -3, -4, 21845, -1, 1, -1, -1, 2048, -2, -21846, -5, 1, -4, 4, 4, 32762, 32767, -4, -32768, 32767, 2, 2, -5, 4, 1, 1, -16, -4, 2, -129, -2, 4, -2, 2, -256, -1, 1, -32768, 4, -256, -1, -4>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.opt_level = 3
} {
  func.func @kernel(%arg0: memref<12xi16>, %arg1: memref<12x12xi16>) {
    %c1_i16 = arith.constant 1 : i16
    %c2_i16 = arith.constant 2 : i16
    %c3_i16 = arith.constant 3 : i16
    %alloc = memref.alloc() : memref<12x12xi16>
    linalg.fill ins(%c1_i16 : i16) outs(%alloc : memref<12x12xi16>)
    affine.for %arg2 = 0 to 4 {
      affine.for %arg3 = 0 to 6 {
        %0 = affine.load %arg0[%arg3] : memref<12xi16>
        %1 = arith.xori %0, %c2_i16 : i16
        affine.store %1, %arg1[%arg2 + 1, %arg3] : memref<12x12xi16>
        %2 = affine.for %arg4 = 0 to 6 iter_args(%arg5 = %c1_i16) -> (i16) {
          %6 = affine.load %arg1[%arg3 * 2, %arg4] : memref<12x12xi16>
          %7 = arith.maxsi %6, %c2_i16 : i16
          %8 = arith.maxsi %arg5, %7 : i16
          affine.yield %8 : i16
        }
        affine.store %2, %arg1[%arg2 * 2, %arg3] : memref<12x12xi16>
        %3 = affine.load %arg0[%arg2] : memref<12xi16>
        %4 = affine.load %arg0[%arg3 + 2] : memref<12xi16>
        %5 = arith.maxsi %3, %4 : i16
        affine.store %5, %arg1[%arg2, %arg3 + 1] : memref<12x12xi16>
      }
    }
    affine.for %arg2 = 0 to 2 {
      affine.for %arg3 = 1 to 6 {
        %0 = affine.load %arg1[%arg2, %arg3] : memref<12x12xi16>
        %1 = arith.muli %0, %c1_i16 : i16
        affine.store %1, %arg0[%arg3] : memref<12xi16>
        %2 = affine.load %arg0[-%arg3 + 6] : memref<12xi16>
        %3 = arith.subi %2, %c2_i16 : i16
        affine.store %3, %arg0[%arg3] : memref<12xi16>
        %4 = affine.load %arg1[%arg3, %arg3 + 1] : memref<12x12xi16>
        %5 = arith.subi %4, %c2_i16 : i16
        affine.store %5, %arg1[%arg2 + 1, %arg2] : memref<12x12xi16>
      }
    }
    affine.for %arg2 = 0 to 1 {
      affine.for %arg3 = 0 to 6 {
        affine.for %arg4 = 0 to 3 {
          affine.if #set(%arg2, %arg3, %arg4) {
            %5 = affine.load %arg1[%arg3, %arg4] : memref<12x12xi16>
            %6 = affine.load %arg1[0, %arg4] : memref<12x12xi16>
            %7 = arith.addi %5, %6 : i16
            affine.store %7, %alloc[%arg3 + 1, %arg4] : memref<12x12xi16>
          } else {
            %5 = affine.load %arg1[%arg3, 1] : memref<12x12xi16>
            %6 = affine.load %alloc[%arg2, %arg4 mod 3] : memref<12x12xi16>
            %7 = arith.addi %5, %6 : i16
            affine.store %7, %arg1[%arg3, %arg3] : memref<12x12xi16>
          }
          %0 = affine.load %arg0[0] : memref<12xi16>
          %1 = affine.load %alloc[%arg3 ceildiv 3, %arg4] : memref<12x12xi16>
          %2 = arith.addi %0, %1 : i16
          affine.store %2, %arg1[%arg3, %arg2] : memref<12x12xi16>
          %3 = affine.load %arg1[%arg3 + 1, %arg4] : memref<12x12xi16>
          %4 = arith.maxsi %3, %c3_i16 : i16
          affine.store %4, %arg0[%arg4] : memref<12xi16>
        }
      }
    }
    memref.dealloc %alloc : memref<12x12xi16>
    return
  }
}
