// RUN: mlir-opt %s -convert-vector-to-llvm | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: llvm.shufflevector

// convert-vector-to-llvm: a broadcast to vector<[1]xi64> sets only the first
// lane, and leaves the others poison.
// CHECK: llvm.shufflevector
func.func @kernel(%x: i64) -> vector<[1]xi64> {
  %0 = vector.broadcast %x : i64 to vector<[1]xi64>
  return %0 : vector<[1]xi64>
}
