// RUN: clang++-22 -std=c++20 -shared -fPIC -I"$(llvm-config --includedir)" %S/Inputs/Notes.cpp -o %t.so
// RUN: tilefuzz check %s --load-dialect-plugin %t.so --pipeline cse --target host
// RUN: sed 's/notes.known/notes.other/' %s > %t.mlir
// RUN: not tilefuzz check %t.mlir --load-dialect-plugin %t.so --pipeline cse --target host 2>&1 | FileCheck %s
// CHECK: the notes dialect has no such attribute
func.func @kernel(%x: i32) -> i32 {
  %r = arith.addi %x, %x {notes.known} : i32
  return %r : i32
}
