module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel() -> i32 attributes {arm_new_za} {
    %0 = call @leaf() : () -> i32
    return %0 : i32
  }
  func.func private @leaf() -> i32 attributes {arm_new_za} {
    %c1_i32 = arith.constant 1 : i32
    "arm_sme.intr.zero"() <{tile_mask = 1 : i32}> : () -> ()
    return %c1_i32 : i32
  }
}
