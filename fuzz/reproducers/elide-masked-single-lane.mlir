module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "canonicalize"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: -578607466>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: vector<1xi32>) -> i16 {
    %cst = arith.constant dense<0> : vector<1xi32>
    %0 = arith.cmpi sgt, %arg0, %cst : vector<1xi32>
    %1 = vector.mask %0 { vector.reduction <add>, %arg0 : vector<1xi32> into i32 } : vector<1xi1> -> i32
    %2 = arith.trunci %1 overflow<nuw> : i32 to i16
    return %2 : i16
  }
}
