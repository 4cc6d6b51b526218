module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "canonicalize"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: i32) {
    %alloc = memref.alloc() : memref<2xi32>
    linalg.fill ins(%arg0 : i32) outs(%alloc : memref<2xi32>)
    %0 = memref.realloc %alloc : memref<2xi32> to memref<1xi32>
    memref.dealloc %0 : memref<1xi32>
    return
  }
}
