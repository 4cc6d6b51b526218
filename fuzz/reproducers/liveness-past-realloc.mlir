module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(optimize-allocation-liveness)"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel() {
    %alloc = memref.alloc() : memref<2xf32>
    %0 = memref.realloc %alloc : memref<2xf32> to memref<1xf32>
    memref.dealloc %0 : memref<1xf32>
    return
  }
}
