// The promise of the callee is false, and only LLVM's optimizer takes it up.
func.func private @set(%a: memref<4xi32>) attributes {llvm.readnone} {
  %c0 = arith.constant 0 : index
  %two = arith.constant 2 : i32
  memref.store %two, %a[%c0] : memref<4xi32>
  return
}

func.func @kernel(%a: memref<4xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  memref.store %one, %a[%c0] : memref<4xi32>
  call @set(%a) : (memref<4xi32>) -> ()
  %x = memref.load %a[%c0] : memref<4xi32>
  return %x : i32
}
