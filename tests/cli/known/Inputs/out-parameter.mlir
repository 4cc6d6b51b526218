module attributes {tilefuzz.version = 1, tilefuzz.schedule = ["buffer-results-to-out-params"]} {
  func.func @kernel(%from: memref<2xf32>, %to: memref<2xf32>) {
    %same = call @pass_on(%from) : (memref<2xf32>) -> memref<2xf32>
    memref.copy %same, %to : memref<2xf32> to memref<2xf32>
    return
  }
  func.func private @pass_on(%buffer: memref<2xf32>) -> memref<2xf32> {
    return %buffer : memref<2xf32>
  }
}
