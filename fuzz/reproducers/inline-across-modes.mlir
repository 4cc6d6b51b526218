module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: 2>},
    {argument = 3, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 256}],
  tilefuzz.backend_flags = [
    "-aarch64-split-sve-objects=false",
    "-reserve-regs-for-regalloc=LR"],
  tilefuzz.llvm_passes = "default<O1>",
  tilefuzz.workarounds = [
    "sme-frame-vl-above-svl",
    "za-restore-link-register"]
} {
  func.func @kernel(%arg0: memref<1xf32>, %arg1: memref<1xi32>, %arg2: memref<16xf32>, %arg3: memref<16xi32>) attributes {enable_arm_streaming_ignore} {
    %c0 = arith.constant 0 : index
    call @outlined_5(%arg1, %c0, %arg0, %c0, %arg2, %arg3, %c0) : (memref<1xi32>, index, memref<1xf32>, index, memref<16xf32>, memref<16xi32>, index) -> ()
    return
  }
  func.func private @outlined_4(%arg0: memref<1xf32>, %arg1: index, %arg2: index, %arg3: i32, %arg4: memref<16xf32>, %arg5: memref<16xi32>, %arg6: index) attributes {arm_streaming} {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<1.000000e+00> : vector<[8]xf32>
    vector.store %cst, %arg4[%c0] : memref<16xf32>, vector<[8]xf32>
    return
  }
  func.func private @outlined_5(%arg0: memref<1xi32>, %arg1: index, %arg2: memref<1xf32>, %arg3: index, %arg4: memref<16xf32>, %arg5: memref<16xi32>, %arg6: index) attributes {arm_new_za, arm_streaming_compatible} {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    call @outlined_4(%arg2, %c0, %c0, %c1_i32, %arg4, %arg5, %c0) : (memref<1xf32>, index, index, i32, memref<16xf32>, memref<16xi32>, index) -> ()
    return
  }
}
