// Each pair of types reaches its SME instruction. K is no multiple of 2 or 4.
// RUN: tilefuzz-opt %s --tilefuzz-vectorize --tilefuzz-lower-to-sme \
// RUN:   | mlir-translate --mlir-to-llvmir \
// RUN:   | llc -O2 -mtriple=aarch64-linux-gnu -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 | FileCheck %s
// RUN: tilefuzz-opt %s --tilefuzz-vectorize='tile-rows=2 tile-columns=2' --tilefuzz-lower-to-sme \
// RUN:   | mlir-translate --mlir-to-llvmir \
// RUN:   | llc -O2 -mtriple=aarch64-linux-gnu -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 | FileCheck %s
// RUN: tilefuzz check %s --pipeline 'func.func(tilefuzz-vectorize)'
// RUN: tilefuzz check %s --pipeline 'func.func(tilefuzz-vectorize{tile-rows=2 tile-columns=2},tilefuzz-hoist-accumulators)'
// RUN: tilefuzz check %s --pipeline 'func.func(tilefuzz-vectorize{scalable=false},tilefuzz-hoist-accumulators)' --target host

// CHECK-LABEL: {{^}}single:
// CHECK: {{[[:space:]]}}fmopa za{{[0-9]}}.s, {{.*}}, z{{[0-9]+}}.s
func.func @single(%a: memref<19x7xf32>, %b: memref<7x21xf32>, %c: memref<19x21xf32>) {
  linalg.matmul
      ins(%a, %b : memref<19x7xf32>, memref<7x21xf32>) outs(%c : memref<19x21xf32>)
  return
}

// CHECK-LABEL: {{^}}double:
// CHECK: {{[[:space:]]}}fmopa za{{[0-9]}}.d, {{.*}}, z{{[0-9]+}}.d
func.func @double(%a: memref<19x7xf64>, %b: memref<7x21xf64>, %c: memref<19x21xf64>) {
  linalg.matmul
      ins(%a, %b : memref<19x7xf64>, memref<7x21xf64>) outs(%c : memref<19x21xf64>)
  return
}

// CHECK-LABEL: {{^}}half:
// CHECK: {{[[:space:]]}}fmopa za{{[0-9]}}.s, {{.*}}, z{{[0-9]+}}.h
func.func @half(%a: memref<19x7xf16>, %b: memref<7x21xf16>, %c: memref<19x21xf32>) {
  linalg.matmul
      ins(%a, %b : memref<19x7xf16>, memref<7x21xf16>) outs(%c : memref<19x21xf32>)
  return
}

// CHECK-LABEL: {{^}}bfloat:
// CHECK: {{[[:space:]]}}bfmopa za{{[0-9]}}.s, {{.*}}, z{{[0-9]+}}.h
func.func @bfloat(%a: memref<19x7xbf16>, %b: memref<7x21xbf16>, %c: memref<19x21xf32>) {
  linalg.matmul
      ins(%a, %b : memref<19x7xbf16>, memref<7x21xbf16>) outs(%c : memref<19x21xf32>)
  return
}

// CHECK-LABEL: {{^}}signed8:
// CHECK: {{[[:space:]]}}smopa za{{[0-9]}}.s, {{.*}}, z{{[0-9]+}}.b
func.func @signed8(%a: memref<19x7xi8>, %b: memref<7x21xi8>, %c: memref<19x21xi32>) {
  linalg.matmul
      ins(%a, %b : memref<19x7xi8>, memref<7x21xi8>) outs(%c : memref<19x21xi32>)
  return
}

// CHECK-LABEL: {{^}}unsigned8:
// CHECK: {{[[:space:]]}}umopa za{{[0-9]}}.s, {{.*}}, z{{[0-9]+}}.b
func.func @unsigned8(%a: memref<19x7xi8>, %b: memref<7x21xi8>, %c: memref<19x21xi32>) {
  linalg.matmul {cast = #linalg.type_fn<cast_unsigned>}
      ins(%a, %b : memref<19x7xi8>, memref<7x21xi8>) outs(%c : memref<19x21xi32>)
  return
}

// CHECK-LABEL: {{^}}signed16:
// CHECK: {{[[:space:]]}}smopa za{{[0-9]}}.d, {{.*}}, z{{[0-9]+}}.h
func.func @signed16(%a: memref<19x7xi16>, %b: memref<7x21xi16>, %c: memref<19x21xi64>) {
  linalg.matmul
      ins(%a, %b : memref<19x7xi16>, memref<7x21xi16>) outs(%c : memref<19x21xi64>)
  return
}

// CHECK-LABEL: {{^}}unsigned16:
// CHECK: {{[[:space:]]}}umopa za{{[0-9]}}.d, {{.*}}, z{{[0-9]+}}.h
func.func @unsigned16(%a: memref<19x7xi16>, %b: memref<7x21xi16>, %c: memref<19x21xi64>) {
  linalg.matmul {cast = #linalg.type_fn<cast_unsigned>}
      ins(%a, %b : memref<19x7xi16>, memref<7x21xi16>) outs(%c : memref<19x21xi64>)
  return
}

// CHECK-LABEL: {{^}}converted:
// CHECK: {{[[:space:]]}}fmopa za{{[0-9]}}.s, {{.*}}, z{{[0-9]+}}.s
func.func @converted(%a: memref<19x7xi8>, %b: memref<7x21xi8>, %c: memref<19x21xf32>) {
  linalg.matmul
      ins(%a, %b : memref<19x7xi8>, memref<7x21xi8>) outs(%c : memref<19x21xf32>)
  return
}

// CHECK-LABEL: {{^}}mixed_signs:
// CHECK: usmopa
func.func @mixed_signs(%a: memref<19x7xi16>, %b: memref<7x21xi16>, %c: memref<19x21xi64>) {
  linalg.generic {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
                  iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : memref<19x7xi16>, memref<7x21xi16>) outs(%c : memref<19x21xi64>) {
  ^bb0(%x: i16, %y: i16, %old: i64):
    %u = arith.extui %x : i16 to i64
    %s = arith.extsi %y : i16 to i64
    %product = arith.muli %s, %u : i64
    %sum = arith.addi %product, %old : i64
    linalg.yield %sum : i64
  }
  return
}
