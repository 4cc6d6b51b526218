func.func @subtract(%a: i32, %b: i32) -> i32 {
  %0 = arith.subi %a, %b : i32
  %1 = arith.subi %a, %b : i32
  %2 = arith.muli %0, %1 : i32
  return %2 : i32
}
