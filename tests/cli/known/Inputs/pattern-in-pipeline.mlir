module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "buffer-deallocation-pipeline"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: -5>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.effort = "quick"
} {
  func.func @kernel(%arg0: index, %arg1: memref<1x1xf32>) -> index {
    %0 = arith.index_castui %arg0 : index to i32
    %1 = arith.index_castui %0 : i32 to index
    return %1 : index
  }
}
