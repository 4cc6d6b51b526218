module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map}"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 2>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2x2x2xi32>) -> (i32, tensor<2x2x2xi32>) {
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %0 = bufferization.to_buffer %arg0 read_only : tensor<2x2x2xi32> to memref<2x2x2xi32>
    %inserted = tensor.insert %c1_i32 into %arg0[%c0, %c0, %c0] : tensor<2x2x2xi32>
    %1 = memref.load %0[%c0, %c0, %c0] : memref<2x2x2xi32>
    return %1, %inserted : i32, tensor<2x2x2xi32>
  }
}
