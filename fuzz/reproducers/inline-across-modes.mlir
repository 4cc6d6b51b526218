module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: 1>},
    {argument = 3, values = array<i64: 1>},
    {argument = 4, values = array<i64: 1>},
    {argument = 5, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 256}],
  tilefuzz.backend_flags = [
    "-aarch64-split-sve-objects=false"],
  tilefuzz.llvm_passes = "default<O3>",
  tilefuzz.workarounds = [
    "sme-frame-vl-above-svl"]
} {
  func.func @kernel(%arg0: memref<1xf32>, %arg1: memref<1xf32>, %arg2: memref<1xf32>, %arg3: memref<4x4xf32>, %arg4: memref<4x4xf32>, %arg5: memref<1xf32>) attributes {enable_arm_streaming_ignore} {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 3.000000e+00 : f32
    %cst_0 = arith.constant 0.000000e+00 : f32
    call @outlined_6(%arg0, %c0, %c0, %c0, %arg1, %c0, %c0, %c0, %arg2, %cst, %cst_0, %c0, %c0, %arg3, %c0, %c0, %c0, %arg4, %c0, %arg5, %c0, %c0, %c0, %c0) : (memref<1xf32>, index, index, index, memref<1xf32>, index, index, index, memref<1xf32>, f32, f32, index, index, memref<4x4xf32>, index, index, index, memref<4x4xf32>, index, memref<1xf32>, index, index, index, index) -> ()
    return
  }
  func.func private @outlined_1(%arg0: memref<1xf32>, %arg1: index, %arg2: index, %arg3: index, %arg4: memref<4x4xf32>, %arg5: index) -> vector<[4]xf32> attributes {arm_new_za, arm_streaming} {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<1.000000e+00> : vector<[4]xf32>
    %cst_0 = arith.constant dense<0.000000e+00> : vector<[4]x[4]xf32>
    vector.transfer_write %cst_0, %arg4[%c0, %c0] {in_bounds = [true, true]} : vector<[4]x[4]xf32>, memref<4x4xf32>
    return %cst : vector<[4]xf32>
  }
  func.func private @outlined_2(%arg0: memref<1xf32>, %arg1: index, %arg2: index, %arg3: index, %arg4: memref<1xf32>, %arg5: index, %arg6: index, %arg7: index, %arg8: memref<1xf32>, %arg9: f32, %arg10: f32, %arg11: index, %arg12: index, %arg13: memref<4x4xf32>, %arg14: index, %arg15: index, %arg16: index, %arg17: memref<4x4xf32>, %arg18: index, %arg19: memref<1xf32>) attributes {arm_streaming} {
    %c0 = arith.constant 0 : index
    %0 = call @outlined_1(%arg0, %c0, %c0, %c0, %arg17, %c0) : (memref<1xf32>, index, index, index, memref<4x4xf32>, index) -> vector<[4]xf32>
    return
  }
  func.func private @outlined_6(%arg0: memref<1xf32>, %arg1: index, %arg2: index, %arg3: index, %arg4: memref<1xf32>, %arg5: index, %arg6: index, %arg7: index, %arg8: memref<1xf32>, %arg9: f32, %arg10: f32, %arg11: index, %arg12: index, %arg13: memref<4x4xf32>, %arg14: index, %arg15: index, %arg16: index, %arg17: memref<4x4xf32>, %arg18: index, %arg19: memref<1xf32>, %arg20: index, %arg21: index, %arg22: index, %arg23: index) attributes {arm_streaming_compatible} {
    %c0 = arith.constant 0 : index
    call @outlined_2(%arg0, %c0, %c0, %c0, %arg4, %c0, %c0, %c0, %arg8, %arg9, %arg10, %c0, %c0, %arg13, %c0, %c0, %c0, %arg17, %c0, %arg19) : (memref<1xf32>, index, index, index, memref<1xf32>, index, index, index, memref<1xf32>, f32, f32, index, index, memref<4x4xf32>, index, index, index, memref<4x4xf32>, index, memref<1xf32>) -> ()
    return
  }
}
