module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(affine-loop-fusion)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 3, 5, 7, 9, 11>},
    {argument = 1, values = array<i64: 10, 20, 30, 40, 50>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%x: memref<5xi32>, %t: memref<5xi32>) {
    affine.for %i = 1 to 5 {
      %pivot = affine.load %x[1] : memref<5xi32>
      %old = affine.load %t[%i] : memref<5xi32>
      %sum = arith.addi %old, %pivot : i32
      affine.store %sum, %t[%i] : memref<5xi32>
    }
    affine.for %i = 1 to 5 {
      %v = affine.load %t[%i] : memref<5xi32>
      affine.store %v, %x[%i] : memref<5xi32>
    }
    return
  }
}
