module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [{argument = 0, shape = array<i64: 9, 9>, values = array<i64: 1>}, {argument = 1, values = array<i64: 0>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 256}],
  tilefuzz.backend_flags = [
    "-aarch64-split-sve-objects=false",
    "-reserve-regs-for-regalloc=LR"],
  tilefuzz.llvm_passes = "default<Os>",
  tilefuzz.effort = "quick",
  tilefuzz.workarounds = [
    "sme-frame-vl-above-svl",
    "za-restore-link-register"]
} {
  func.func @kernel(%arg0: memref<?x?xf64>, %arg1: index, %arg2: memref<544xf64>, %arg3: memref<1056xi32>, %arg4: memref<2080xbf16>, %arg5: memref<4128xi8>, %arg6: memref<9x9xbf16>, %arg7: memref<2080xi16>, %arg8: memref<384xbf16>, %arg9: memref<9x9xi32>, %arg10: memref<192xi32>, %arg11: memref<96xf64>, %arg12: memref<1056xf32>, %arg13: memref<5x5xf64>, %arg14: memref<9x9xi32>, %arg15: memref<9x9xf32>, %arg16: memref<9x9xi32>) attributes {arm_locally_streaming, arm_new_za} {
    %cst = arith.constant dense<1.000000e+00> : vector<[2]x[2]xf64>
    %c9 = arith.constant 9 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c5 = arith.constant 5 : index
    %c17 = arith.constant 17 : index
    %c8 = arith.constant 8 : index
    %c4 = arith.constant 4 : index
    %c11 = arith.constant 11 : index
    %c64 = arith.constant 64 : index
    %c65 = arith.constant 65 : index
    %c66 = arith.constant 66 : index
    %0 = call @outlined_3(%arg2, %c5, %c17, %arg4, %c0, %c1, %c8, %c4, %arg5, %c11, %arg3, %c9, %arg6, %arg7, %arg8, %arg9, %arg10, %c64, %arg11, %c2, %c65, %c66) : (memref<544xf64>, index, index, memref<2080xbf16>, index, index, index, index, memref<4128xi8>, index, memref<1056xi32>, index, memref<9x9xbf16>, memref<2080xi16>, memref<384xbf16>, memref<9x9xi32>, memref<192xi32>, index, memref<96xf64>, index, index, index) -> f64
    %1 = vector.create_mask %c5, %c5 : vector<[2]x[2]xi1>
    arm_sme.tile_store %cst, %arg13[%c0, %c0], %1 : memref<5x5xf64>, vector<[2]x[2]xf64>
    return
  }
  func.func private @outlined(%arg0: memref<2080xbf16>, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: memref<4128xi8>, %arg6: index, %arg7: memref<1056xi32>, %arg8: index, %arg9: memref<9x9xbf16>, %arg10: memref<2080xi16>, %arg11: memref<384xbf16>, %arg12: memref<9x9xi32>, %arg13: memref<192xi32>) attributes {arm_locally_streaming, arm_new_za} {
    %cst = arith.constant dense<1.000000e+00> : vector<[8]x[8]xbf16>
    %c1 = arith.constant 1 : index
    scf.execute_region {
      %0 = arith.muli %c1, %arg3 : index
      %1 = arith.subi %0, %arg2 : index
      %2 = arith.subi %1, %arg4 : index
      %3 = vector.load %arg0[%arg1] : memref<2080xbf16>, vector<[8]xbf16>
      %4 = arm_sme.insert_tile_slice %3, %cst[%2] layout<vertical> : vector<[8]xbf16> into vector<[8]x[8]xbf16>
      %5 = vector.create_mask %arg8, %arg8 : vector<[8]x[8]xi1>
      arm_sme.tile_store %4, %arg9[%arg1, %arg1], %5 : memref<9x9xbf16>, vector<[8]x[8]xbf16>
      scf.yield
    }
    return
  }
  func.func private @outlined_0(%arg0: memref<1056xi32>, %arg1: index, %arg2: memref<544xf64>, %arg3: vector<2xf64>, %arg4: memref<192xi32>, %arg5: index, %arg6: memref<96xf64>) attributes {arm_streaming} {
    return
  }
  func.func private @outlined_1(%arg0: memref<544xf64>, %arg1: index, %arg2: memref<1056xi32>, %arg3: memref<96xf64>, %arg4: index, %arg5: memref<192xi32>, %arg6: index) attributes {arm_streaming} {
    %cst = arith.constant dense<1.000000e+00> : vector<[2]xf64>
    scf.execute_region {
      vector.store %cst, %arg3[%arg4] : memref<96xf64>, vector<[2]xf64>
      scf.yield
    }
    return
  }
  func.func private @outlined_2(%arg0: vector<2xf64>, %arg1: memref<1056xi32>, %arg2: index, %arg3: memref<544xf64>, %arg4: memref<192xi32>, %arg5: index, %arg6: memref<96xf64>, %arg7: index, %arg8: index) -> i32 attributes {arm_new_za, arm_streaming_compatible} {
    %cst = arith.constant dense<1.000000e+00> : vector<2xf64>
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.execute_region -> i32 {
      func.call @outlined_0(%arg1, %arg2, %arg3, %cst, %arg4, %arg5, %arg6) : (memref<1056xi32>, index, memref<544xf64>, vector<2xf64>, memref<192xi32>, index, memref<96xf64>) -> ()
      func.call @outlined_1(%arg3, %arg2, %arg1, %arg6, %arg7, %arg4, %arg8) : (memref<544xf64>, index, memref<1056xi32>, memref<96xf64>, index, memref<192xi32>, index) -> ()
      scf.yield %c1_i32 : i32
    }
    return %0 : i32
  }
  func.func private @outlined_3(%arg0: memref<544xf64>, %arg1: index, %arg2: index, %arg3: memref<2080xbf16>, %arg4: index, %arg5: index, %arg6: index, %arg7: index, %arg8: memref<4128xi8>, %arg9: index, %arg10: memref<1056xi32>, %arg11: index, %arg12: memref<9x9xbf16>, %arg13: memref<2080xi16>, %arg14: memref<384xbf16>, %arg15: memref<9x9xi32>, %arg16: memref<192xi32>, %arg17: index, %arg18: memref<96xf64>, %arg19: index, %arg20: index, %arg21: index) -> f64 attributes {arm_new_za} {
    %cst = arith.constant dense<1.000000e+00> : vector<2xf64>
    %0 = scf.execute_region -> f64 {
      func.call @outlined(%arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10, %arg11, %arg12, %arg13, %arg14, %arg15, %arg16) : (memref<2080xbf16>, index, index, index, index, memref<4128xi8>, index, memref<1056xi32>, index, memref<9x9xbf16>, memref<2080xi16>, memref<384xbf16>, memref<9x9xi32>, memref<192xi32>) -> ()
      %1 = func.call @outlined_2(%cst, %arg10, %arg4, %arg0, %arg16, %arg17, %arg18, %arg19, %arg20) : (vector<2xf64>, memref<1056xi32>, index, memref<544xf64>, memref<192xi32>, index, memref<96xf64>, index, index) -> i32
      %2 = memref.load %arg0[%arg4] : memref<544xf64>
      memref.store %1, %arg16[%arg21] : memref<192xi32>
      scf.yield %2 : f64
    }
    return %0 : f64
  }
  func.func private @outlined_4() attributes {arm_new_za, arm_streaming} {
    scf.execute_region {
      scf.yield
    }
    return
  }
}
