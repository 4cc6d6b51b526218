module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: f32) -> f32 {
    %cst = arith.constant 0.000000e+00 : f32
    %0 = call @add(%cst, %arg0) : (f32, f32) -> f32
    return %0 : f32
  }
  func.func private @add(%arg0: f32, %arg1: f32) -> f32 attributes {arm_streaming} {
    %0 = arith.addf %arg0, %arg1 : f32
    return %0 : f32
  }
}
