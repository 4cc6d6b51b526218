// The promise of the callee is false, and only LLVM's optimizer takes it up.
func.func private @twice(%a: memref<4xi32> {llvm.noalias}, %b: memref<4xi32> {llvm.noalias}) -> i32 {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  memref.store %one, %a[%c0] : memref<4xi32>
  memref.store %two, %b[%c0] : memref<4xi32>
  %x = memref.load %a[%c0] : memref<4xi32>
  return %x : i32
}

func.func @kernel(%a: memref<4xi32>) -> i32 {
  %x = call @twice(%a, %a) : (memref<4xi32>, memref<4xi32>) -> i32
  return %x : i32
}
