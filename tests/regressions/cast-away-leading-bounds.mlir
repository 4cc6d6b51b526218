// RUN: mlir-opt %s -test-vector-to-vector-lowering=unroll -mlir-print-local-scope \
// RUN:   | not FileCheck %s --check-prefix=WRONG
// XFAIL: *
// FAILS-WITH: FileCheck: exit status 1

// test-vector-to-vector-lowering introduces a memory error:
// 'vector.transfer_write' at write at [2, 0] is outside sizes [2, 1]. The WRONG
// lines are the code that comes out now.
// WRONG: func.func @kernel(%arg0: tensor<2x1xf32>) -> tensor<2x1xf32> {
// WRONG-NEXT: %c3 = arith.constant 3 : index
// WRONG-NEXT: %c2 = arith.constant 2 : index
// WRONG-NEXT: %c1 = arith.constant 1 : index
// WRONG-NEXT: %cst = arith.constant dense<1.000000e+00> : vector<4x4xf32>
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %cst_0 = arith.constant dense<1.000000e+00> : vector<1xf32>
// WRONG-NEXT: %0 = vector.insert_strided_slice %cst_0, %cst {offsets = [3, 3], strides = [1]} : vector<1xf32> into vector<4x4xf32>
// WRONG-NEXT: %1 = vector.extract_strided_slice %0 {offsets = [0, 0], sizes = [1, 1], strides = [1, 1]} : vector<4x4xf32> to vector<1x1xf32>
// WRONG-NEXT: %2 = vector.extract %1[0] : vector<1xf32> from vector<1x1xf32>
// WRONG-NEXT: %3 = vector.transfer_write %2, %arg0[%c0, %c0] {in_bounds = [true]} : vector<1xf32>, tensor<2x1xf32>
// WRONG-NEXT: %4 = vector.extract_strided_slice %0 {offsets = [0, 1], sizes = [1, 1], strides = [1, 1]} : vector<4x4xf32> to vector<1x1xf32>
// WRONG-NEXT: %5 = vector.extract %4[0] : vector<1xf32> from vector<1x1xf32>
// WRONG-NEXT: %6 = vector.transfer_write %5, %3[%c0, %c1] : vector<1xf32>, tensor<2x1xf32>
// WRONG-NEXT: %7 = vector.extract_strided_slice %0 {offsets = [0, 2], sizes = [1, 1], strides = [1, 1]} : vector<4x4xf32> to vector<1x1xf32>
// WRONG-NEXT: %8 = vector.extract %7[0] : vector<1xf32> from vector<1x1xf32>
// WRONG-NEXT: %9 = vector.transfer_write %8, %6[%c0, %c2] : vector<1xf32>, tensor<2x1xf32>
// WRONG-NEXT: %10 = vector.extract_strided_slice %0 {offsets = [0, 3], sizes = [1, 1], strides = [1, 1]} : vector<4x4xf32> to vector<1x1xf32>
// WRONG-NEXT: %11 = vector.extract %10[0] : vector<1xf32> from vector<1x1xf32>
// WRONG-NEXT: %12 = vector.transfer_write %11, %9[%c0, %c3] : vector<1xf32>, tensor<2x1xf32>
// WRONG-NEXT: %13 = vector.extract_strided_slice %0 {offsets = [1, 0], sizes = [1, 1], strides = [1, 1]} : vector<4x4xf32> to vector<1x1xf32>
// WRONG-NEXT: %14 = vector.extract %13[0] : vector<1xf32> from vector<1x1xf32>
// WRONG-NEXT: %15 = vector.transfer_write %14, %12[%c1, %c0] {in_bounds = [true]} : vector<1xf32>, tensor<2x1xf32>
// WRONG-NEXT: %16 = vector.extract_strided_slice %0 {offsets = [1, 1], sizes = [1, 1], strides = [1, 1]} : vector<4x4xf32> to vector<1x1xf32>
// WRONG-NEXT: %17 = vector.extract %16[0] : vector<1xf32> from vector<1x1xf32>
// WRONG-NEXT: %18 = vector.transfer_write %17, %15[%c1, %c1] : vector<1xf32>, tensor<2x1xf32>
// WRONG-NEXT: %19 = vector.extract_strided_slice %0 {offsets = [1, 2], sizes = [1, 1], strides = [1, 1]} : vector<4x4xf32> to vector<1x1xf32>
// WRONG-NEXT: %20 = vector.extract %19[0] : vector<1xf32> from vector<1x1xf32>
// WRONG-NEXT: %21 = vector.transfer_write %20, %18[%c1, %c2] : vector<1xf32>, tensor<2x1xf32>
// WRONG-NEXT: %22 = vector.extract_strided_slice %0 {offsets = [1, 3], sizes = [1, 1], strides = [1, 1]} : vector<4x4xf32> to vector<1x1xf32>
// WRONG-NEXT: %23 = vector.extract %22[0] : vector<1xf32> from vector<1x1xf32>
// WRONG-NEXT: %24 = vector.transfer_write %23, %21[%c1, %c3] : vector<1xf32>, tensor<2x1xf32>
// WRONG-NEXT: %25 = vector.extract_strided_slice %0 {offsets = [2, 0], sizes = [1, 1], strides = [1, 1]} : vector<4x4xf32> to vector<1x1xf32>
// WRONG-NEXT: %26 = vector.extract %25[0] : vector<1xf32> from vector<1x1xf32>
// WRONG-NEXT: %27 = vector.transfer_write %26, %24[%c2, %c0] {in_bounds = [true]} : vector<1xf32>, tensor<2x1xf32>
// WRONG-NEXT: %28 = vector.extract_strided_slice %0 {offsets = [2, 1], sizes = [1, 1], strides = [1, 1]} : vector<4x4xf32> to vector<1x1xf32>
// WRONG-NEXT: %29 = vector.extract %28[0] : vector<1xf32> from vector<1x1xf32>
// WRONG-NEXT: %30 = vector.transfer_write %29, %27[%c2, %c1] : vector<1xf32>, tensor<2x1xf32>
// WRONG-NEXT: %31 = vector.extract_strided_slice %0 {offsets = [2, 2], sizes = [1, 1], strides = [1, 1]} : vector<4x4xf32> to vector<1x1xf32>
// WRONG-NEXT: %32 = vector.extract %31[0] : vector<1xf32> from vector<1x1xf32>
// WRONG-NEXT: %33 = vector.transfer_write %32, %30[%c2, %c2] : vector<1xf32>, tensor<2x1xf32>
// WRONG-NEXT: %34 = vector.extract_strided_slice %0 {offsets = [2, 3], sizes = [1, 1], strides = [1, 1]} : vector<4x4xf32> to vector<1x1xf32>
// WRONG-NEXT: %35 = vector.extract %34[0] : vector<1xf32> from vector<1x1xf32>
// WRONG-NEXT: %36 = vector.transfer_write %35, %33[%c2, %c3] : vector<1xf32>, tensor<2x1xf32>
// WRONG-NEXT: %37 = vector.extract_strided_slice %0 {offsets = [3, 0], sizes = [1, 1], strides = [1, 1]} : vector<4x4xf32> to vector<1x1xf32>
// WRONG-NEXT: %38 = vector.extract %37[0] : vector<1xf32> from vector<1x1xf32>
// WRONG-NEXT: %39 = vector.transfer_write %38, %36[%c3, %c0] {in_bounds = [true]} : vector<1xf32>, tensor<2x1xf32>
// WRONG-NEXT: %40 = vector.extract_strided_slice %0 {offsets = [3, 1], sizes = [1, 1], strides = [1, 1]} : vector<4x4xf32> to vector<1x1xf32>
// WRONG-NEXT: %41 = vector.extract %40[0] : vector<1xf32> from vector<1x1xf32>
// WRONG-NEXT: %42 = vector.transfer_write %41, %39[%c3, %c1] : vector<1xf32>, tensor<2x1xf32>
// WRONG-NEXT: %43 = vector.extract_strided_slice %0 {offsets = [3, 2], sizes = [1, 1], strides = [1, 1]} : vector<4x4xf32> to vector<1x1xf32>
// WRONG-NEXT: %44 = vector.extract %43[0] : vector<1xf32> from vector<1x1xf32>
// WRONG-NEXT: %45 = vector.transfer_write %44, %42[%c3, %c2] : vector<1xf32>, tensor<2x1xf32>
// WRONG-NEXT: %46 = vector.transfer_write %cst_0, %45[%c3, %c3] : vector<1xf32>, tensor<2x1xf32>
// WRONG-NEXT: return %46 : tensor<2x1xf32>
// WRONG-NEXT: }
func.func @kernel(%arg0: tensor<2x1xf32>) -> tensor<2x1xf32> {
  %cst = arith.constant dense<1.000000e+00> : vector<1x1xf32>
  %cst_0 = arith.constant dense<1.000000e+00> : vector<4x4xf32>
  %c0 = arith.constant 0 : index
  %0 = vector.insert_strided_slice %cst, %cst_0 {offsets = [3, 3], strides = [1, 1]} : vector<1x1xf32> into vector<4x4xf32>
  %1 = vector.transfer_write %0, %arg0[%c0, %c0] : vector<4x4xf32>, tensor<2x1xf32>
  return %1 : tensor<2x1xf32>
}
