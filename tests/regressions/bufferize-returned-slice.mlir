// With identity layouts at function boundaries, one-shot-bufferize casts a
// returned slice to the identity layout, although its rows are as far apart as
// those of its source. The caller then reads the wrong elements.

// XFAIL: *
// FAILS-WITH: FileCheck: expected ( 1, 2, 4, 5 ), got ( 1, 2, 3, 4 )
// RUN: %{mlir-opt} "%s" --one-shot-bufferize="bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map" \
// RUN:   | mlir-opt --convert-vector-to-scf --convert-vector-to-llvm --expand-strided-metadata --lower-affine \
// RUN:       --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN:   | mlir-runner --entry-point-result=void --shared-libs=%{mlir_c_runner_utils} \
// RUN:   | FileCheck "%s"

func.func @corner(%t: tensor<?x?xi32>, %n: index) -> tensor<?x?xi32> {
  %s = tensor.extract_slice %t[0, 0] [%n, %n] [1, 1] : tensor<?x?xi32> to tensor<?x?xi32>
  return %s : tensor<?x?xi32>
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %pad = arith.constant 0 : i32
  %data = arith.constant dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>
  %t = tensor.cast %data : tensor<3x3xi32> to tensor<?x?xi32>
  %s = call @corner(%t, %c2) : (tensor<?x?xi32>, index) -> tensor<?x?xi32>
  %flat = tensor.collapse_shape %s [[0, 1]] : tensor<?x?xi32> into tensor<?xi32>
  %v = vector.transfer_read %flat[%c0], %pad {in_bounds = [true]} : tensor<?xi32>, vector<4xi32>
  // CHECK: ( 1, 2, 4, 5 )
  vector.print %v : vector<4xi32>
  return
}
