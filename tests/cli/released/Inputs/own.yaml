format: 1
issues:
  - id: own-workaround
    reason: An entry of the user's, with a workaround that campaigns apply.
    step: llvm-backend
    workaround:
      backend-flags: ["-enable-misched=false"]
