module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "canonicalize"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: i32) -> f32 {
    %cst = arith.constant -1.000000e+00 : f32
    %0 = arith.uitofp %arg0 : i32 to f32
    %1 = arith.cmpf true, %0, %cst : f32
    %2 = arith.select %1, %0, %cst : f32
    return %2 : f32
  }
}
