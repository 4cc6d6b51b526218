module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(affine-loop-fusion)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 2, 3, 4, 5>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func private @clear_second(%b: memref<?xi32>) {
    %c1 = arith.constant 1 : index
    %zero = arith.constant 0 : i32
    memref.store %zero, %b[%c1] : memref<?xi32>
    return
  }
  func.func @kernel(%x: memref<4xi32>, %t: memref<4xi32>, %y: memref<4xi32>) {
    %any = memref.cast %t : memref<4xi32> to memref<?xi32>
    affine.for %i = 0 to 4 {
      %v = affine.load %x[%i] : memref<4xi32>
      %w = arith.muli %v, %v : i32
      affine.store %w, %t[%i] : memref<4xi32>
    }
    func.call @clear_second(%any) : (memref<?xi32>) -> ()
    affine.for %i = 0 to 4 {
      %v = affine.load %t[%i] : memref<4xi32>
      affine.store %v, %y[%i] : memref<4xi32>
    }
    return
  }
}
