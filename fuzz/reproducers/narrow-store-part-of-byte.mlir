module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-emulate-narrow-int)"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<1> : vector<1xi4>
    %alloca = memref.alloca() : memref<2xi4>
    vector.store %cst, %alloca[%c0] : memref<2xi4>, vector<1xi4>
    return
  }
}
