module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel() -> f32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant 1.000000e+00 : f32
    %0:2 = scf.while (%arg0 = %c0, %arg1 = %cst) : (index, f32) -> (index, f32) {
      %1:2 = scf.execute_region -> (index, f32) {
        %sum, %overflow = arith.addui_extended %c1, %arg0 : index, i1
        scf.yield %sum, %cst : index, f32
      }
      %2 = arith.cmpi sle, %c1, %c0 : index
      scf.condition(%2) %c1, %1#1 : index, f32
    } do {
    ^bb0(%arg0: index, %arg1: f32):
      scf.yield %arg0, %cst : index, f32
    }
    return %0#1 : f32
  }
}
