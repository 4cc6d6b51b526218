module attributes {
  tilefuzz.version = 1,
  tilefuzz.entry = "f",
  tilefuzz.schedule = [
    "convert-math-to-llvm"],
  tilefuzz.target = "host"
} {
  func.func @f(%arg0: vector<1xf32>, %arg1: vector<1xi32>) -> vector<1xf32> {
    %0 = math.fpowi %arg0, %arg1 : vector<1xf32>, vector<1xi32>
    return %0 : vector<1xf32>
  }
}
