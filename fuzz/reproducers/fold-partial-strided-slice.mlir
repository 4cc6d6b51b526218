module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-vector-unrolling-patterns)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<f64: -0.75>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: f32) -> vector<4x1xf32> {
    %0 = vector.broadcast %arg0 : f32 to vector<2x4xf32>
    %1 = vector.extract_strided_slice %0 {offsets = [0], sizes = [1], strides = [1]} : vector<2x4xf32> to vector<1x4xf32>
    %2 = vector.transpose %1, [1, 0] : vector<1x4xf32> to vector<4x1xf32>
    return %2 : vector<4x1xf32>
  }
}
