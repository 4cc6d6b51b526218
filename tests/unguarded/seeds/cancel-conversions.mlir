// RUN: mlir-opt %s --unguarded-cancel-conversions

func.func @round_trip(%x: i16) -> i16 {
  %f = arith.sitofp %x : i16 to f32
  %r = arith.fptosi %f : f32 to i16
  return %r : i16
}
