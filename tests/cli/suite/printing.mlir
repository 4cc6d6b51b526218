// What a program prints is an output, in the interpreter and in the guest.
// RUN: tilefuzz check %s -j1 --pipeline canonicalize --svl 128,512 --values | FileCheck %s --check-prefix=SAME
// RUN: tilefuzz check %s -j1 --pipeline cse --target host --entry numbers | FileCheck %s --check-prefix=HOST
// RUN: %{edit} --svl 256 | FileCheck %s
// HOST: @numbers: pass{{$}}

func.func private @printMemrefI32(tensor<*xi32>)
func.func private @printMemrefF64(memref<*xf64>) attributes {llvm.emit_c_interface}
func.func private @printF32(f32)
func.func private @printNewline()
func.func private @rtclock() -> f64
func.func private @setArmSVLBits(i32)

// SAME-LABEL: @numbers: pass{{$}}
// SAME-NEXT: printed:
// SAME-NEXT: ( ( 1, -2 ), ( 3, 4 ) )
// SAME-NEXT: then 1
// SAME-NEXT: 0.5
// SAME-NEXT: 1.5
// EDIT value: [3, 4] => [3, 5]
// CHECK: value: mismatch (run) what is printed (event 3) at []: expected 4, got 5
// EDIT string: "then " => "than "
// CHECK: string: mismatch (run) event 4: expected a print of "then ", got a print of "than "
// EDIT dropped: call @printF32(%f) : (f32) -> () =>
// CHECK: dropped: mismatch (run) event 7: expected a print of 1.5, got nothing more
// Only the guest can run an op of the LLVM dialect.
// EDIT in-the-guest: arith.constant 0.5 : f16 => llvm.mlir.constant(0.25 : f16) : f16
// CHECK: in-the-guest: mismatch (run) what is printed (event 6) at []: expected 0.5, got 0.25
func.func @numbers() {
  %v = arith.constant dense<[[1, -2], [3, 4]]> : vector<2x2xi8>
  %true = arith.constant true
  %h = arith.constant 0.5 : f16
  %f = arith.constant 1.5 : f32
  vector.print %v : vector<2x2xi8>
  vector.print str "then "
  vector.print %true : i1
  vector.print %h : f16
  call @printF32(%f) : (f32) -> ()
  call @printNewline() : () -> ()
  return
}

// SAME-LABEL: @arrays: pass{{$}}
// SAME: rank = 2 offset = 0 sizes = [2, 2]
// SAME-NEXT: [1, 2],
// EDIT element: [1, 2] => [1, 7] && arith.constant 0 : i32 => llvm.mlir.constant(0 : i32) : i32
// CHECK: element: mismatch (run) what is printed (event 0) at [0, 1]: expected 2, got 7
func.func @arrays(%m: memref<3xf64, strided<[2]>>) -> i32 {
  %t = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
  %any = tensor.cast %t : tensor<2x2xi32> to tensor<*xi32>
  call @printMemrefI32(%any) : (tensor<*xi32>) -> ()
  %view = memref.cast %m : memref<3xf64, strided<[2]>> to memref<*xf64>
  call @printMemrefF64(%view) : (memref<*xf64>) -> ()
  %zero = arith.constant 0 : i32
  return %zero : i32
}

// SAME-LABEL: @timed: pass{{$}}
// SAME-NEXT: 1 of 2 values may be anything
// EDIT other-time: arith.subf => arith.addf
// CHECK: other-time: pass (run)
func.func @timed(%x: i32) {
  %start = call @rtclock() : () -> f64
  vector.print %x : i32
  %end = call @rtclock() : () -> f64
  %time = arith.subf %end, %start : f64
  vector.print %time : f64
  return
}

// SAME-LABEL: @only_timed: unsupported
// SAME-NEXT: nothing is observable
func.func @only_timed() {
  %now = call @rtclock() : () -> f64
  vector.print %now : f64
  return
}

// SAME-LABEL: @in_order: pass{{$}}
// EDIT reversed-loop: vector.print %i => vector.print %back
// CHECK: reversed-loop: mismatch (run) what is printed (event 0) at []: expected 0, got 2
func.func @in_order() {
  affine.for %i = 0 to 3 {
    %back = affine.apply affine_map<(i) -> (2 - i)>(%i)
    vector.print %i : index
  }
  return
}

// SAME-LABEL: @in_parallel: pass{{$}}
// EDIT reversed-parallel: vector.print %i => vector.print %back
// CHECK: reversed-parallel: pass (run)
// EDIT shifted-parallel: vector.print %i => vector.print %back && 2 - i => 3 - i
// CHECK: shifted-parallel: mismatch (run) a print of 0 is missing from events 0 to 2
func.func @in_parallel() {
  scf.forall (%i) in (3) {
    %back = affine.apply affine_map<(i) -> (2 - i)>(%i)
    vector.print %i : index
  }
  return
}

// SAME-LABEL: @print_lanes: pass{{$}}
// SAME-NEXT: printed:
// SAME-NEXT: {{^ *}}4{{$}}
func.func @print_lanes() {
  %n = arm_sme.streaming_vl <word>
  vector.print %n : index
  return
}

// SAME-LABEL: @set_length: pass{{$}}
// SAME-NEXT: printed:
// SAME-NEXT: {{^ *}}32{{$}}
func.func @set_length() {
  %bits = arith.constant 1024 : i32
  call @setArmSVLBits(%bits) : (i32) -> ()
  call @print_lanes() : () -> ()
  return
}
