module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "eliminate-empty-tensors",
    "one-shot-bufferize{bufferize-function-boundaries}"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 2>},
    {argument = 1, values = array<i64: 0>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%out: memref<2xi32>, %wanted: i1) {
    %one = arith.constant 1 : i32
    %empty = tensor.empty() : tensor<2xi32>
    %ones = linalg.fill ins(%one : i32) outs(%empty : tensor<2xi32>) -> tensor<2xi32>
    scf.if %wanted {
      bufferization.materialize_in_destination %ones in restrict writable %out : (tensor<2xi32>, memref<2xi32>) -> ()
    }
    return
  }
}
