// RUN: split-file %s %t
// RUN: llc -O2 -mtriple=aarch64-unknown-linux-gnu -mattr=+sve < %t/test.ll
// XFAIL: *
// FAILS-WITH: llc: Possible incorrect use of EVT::getVectorNumElements

// AArch64 backend: a truncation of a scalable vector with a rounding mode is
// unrolled, as if the vector were fixed.
//--- test.ll
define <vscale x 4 x half> @kernel(<vscale x 4 x float> %wide) strictfp {
  %narrow = call <vscale x 4 x half> @llvm.experimental.constrained.fptrunc(
      <vscale x 4 x float> %wide, metadata !"round.tonearest", metadata !"fpexcept.ignore") strictfp
  ret <vscale x 4 x half> %narrow
}
