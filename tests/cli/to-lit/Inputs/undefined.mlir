func.func @undefined(%a: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %quotient = arith.divsi %a, %zero : i32
  return %quotient : i32
}
