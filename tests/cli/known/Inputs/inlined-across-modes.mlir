module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 2>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 256}],
  tilefuzz.backend_flags = [
    "-aarch64-split-sve-objects=false",
    "-reserve-regs-for-regalloc=LR"],
  tilefuzz.llvm_passes = "default<O3>",
  tilefuzz.effort = "quick",
  tilefuzz.workarounds = [
    "sme-frame-vl-above-svl",
    "za-restore-link-register"]
} {
  func.func @kernel(%arg0: memref<1xf32>, %arg1: memref<8xf32>) attributes {arm_locally_streaming, arm_new_za} {
    %c0 = arith.constant 0 : index
    call @outlined_3(%arg0, %c0, %arg1, %c0, %c0, %c0, %c0) : (memref<1xf32>, index, memref<8xf32>, index, index, index, index) -> ()
    return
  }
  func.func private @outlined(%arg0: memref<1xf32>, %arg1: index, %arg2: f32, %arg3: memref<8xf32>, %arg4: index) attributes {arm_preserves_za, arm_streaming} {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<1.000000e+00> : vector<[4]xf32>
    vector.store %cst, %arg3[%c0] : memref<8xf32>, vector<[4]xf32>
    return
  }
  func.func private @outlined_2(%arg0: memref<1xf32>, %arg1: index, %arg2: f32, %arg3: memref<8xf32>, %arg4: index, %arg5: index, %arg6: index, %arg7: index) attributes {arm_new_za, arm_streaming_compatible} {
    %c0 = arith.constant 0 : index
    call @outlined(%arg0, %c0, %arg2, %arg3, %c0) : (memref<1xf32>, index, f32, memref<8xf32>, index) -> ()
    return
  }
  func.func private @outlined_3(%arg0: memref<1xf32>, %arg1: index, %arg2: memref<8xf32>, %arg3: index, %arg4: index, %arg5: index, %arg6: index) attributes {arm_new_za} {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 1.000000e+00 : f32
    call @outlined_2(%arg0, %c0, %cst, %arg2, %c0, %c0, %c0, %c0) : (memref<1xf32>, index, f32, memref<8xf32>, index, index, index, index) -> ()
    return
  }
}
