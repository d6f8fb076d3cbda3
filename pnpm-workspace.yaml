verifyDepsBeforeRun: install
allowBuilds:
  esbuild: true
