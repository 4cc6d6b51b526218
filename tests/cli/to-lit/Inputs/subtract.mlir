func.func @subtract(%a: i32, %b: i32) -> i32 {
  %difference = arith.subi %a, %b : i32
  return %difference : i32
}
