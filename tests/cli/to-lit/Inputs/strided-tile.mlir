module attributes {
  tilefuzz.version = 1,
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1, 2, 3>},
    {argument = 1, values = array<i64: 0>}]
} {
  func.func @kernel(%a: tensor<3x3xi32>, %b: tensor<2x2xi32>) -> tensor<2x2xi32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %pad = arith.constant 0 : i32
    %slice = tensor.extract_slice %a[0, 0] [2, 2] [1, 2] : tensor<3x3xi32> to tensor<2x2xi32>
    %mask = vector.create_mask %c1, %c2 : vector<[4]x[4]xi1>
    %tile = vector.transfer_read %slice[%c0, %c0], %pad, %mask {in_bounds = [true, true]}
        : tensor<2x2xi32>, vector<[4]x[4]xi32>
    %r = vector.transfer_write %tile, %b[%c0, %c0], %mask {in_bounds = [true, true]}
        : vector<[4]x[4]xi32>, tensor<2x2xi32>
    return %r : tensor<2x2xi32>
  }
}
