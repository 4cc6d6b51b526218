# The upstream defects that the default campaign meets. docs/triage.md describes
# the format; tests/regressions has an XFAIL test for each entry.
format: 1
issues:
  - id: sme-frame-vl-above-svl
    reason: >
      A locally streaming function with scalable stack slots overruns its frame
      when the SVE length exceeds the streaming length.
    versions: ["22"]
    step: llvm-backend
    workaround:
      backend-flags: ["-aarch64-split-sve-objects=false"]
